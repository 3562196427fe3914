package io.github.mpitck.reference.matching;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The messages that arrived before their receive. Each is filed under all four patterns that match
 * it, so a search costs the same with or without wildcards, however many wait.
 */
public final class UnexpectedQueue<M> {
  private final Buckets<M> byPattern = new Buckets<>();
  private final Map<M, Envelope> envelopes = new LinkedHashMap<>();

  /** Adds a message behind all others. */
  public void add(Envelope envelope, M message) {
    envelopes.put(message, envelope);
    for (Envelope pattern : envelope.matchedBy()) {
      byPattern.add(pattern, message);
    }
  }

  /** The earliest message that matches, if there is one. */
  public @Nullable M first(Envelope pattern) {
    return byPattern.first(pattern);
  }

  /** Removes a message, and tells whether it was still waiting. */
  public boolean remove(M message) {
    Envelope envelope = envelopes.remove(message);
    if (envelope == null) {
      return false;
    }
    for (Envelope pattern : envelope.matchedBy()) {
      byPattern.remove(pattern, message);
    }
    return true;
  }

  /** The envelopes of the waiting messages, earliest first. */
  public List<Envelope> envelopes() {
    return List.copyOf(envelopes.values());
  }
}
