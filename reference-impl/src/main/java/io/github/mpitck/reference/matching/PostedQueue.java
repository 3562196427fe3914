package io.github.mpitck.reference.matching;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The receives that wait for a message. A message goes to the earliest that it matches (§3.5). */
public final class PostedQueue<R> {
  private record Posting(Envelope pattern, long order) {}

  private final Buckets<R> byPattern = new Buckets<>();
  private final Map<R, Posting> postings = new HashMap<>();
  private long posted;

  /** Adds a receive behind all others. */
  public void add(Envelope pattern, R receive) {
    byPattern.add(pattern, receive);
    postings.put(receive, new Posting(pattern, posted++));
  }

  /** Removes and returns the earliest receive that matches a message, if there is one. */
  public @Nullable R take(Envelope message) {
    R earliest = null;
    for (Envelope pattern : message.matchedBy()) {
      R candidate = byPattern.first(pattern);
      if (candidate != null && (earliest == null || order(candidate) < order(earliest))) {
        earliest = candidate;
      }
    }
    if (earliest != null) {
      remove(earliest);
    }
    return earliest;
  }

  /** Removes a receive, and tells whether it was still waiting. */
  public boolean remove(R receive) {
    Posting posting = postings.remove(receive);
    if (posting == null) {
      return false;
    }
    byPattern.remove(posting.pattern(), receive);
    return true;
  }

  /** The patterns of the waiting receives, earliest first. */
  public List<Envelope> patterns() {
    return postings.values().stream()
        .sorted(Comparator.comparingLong(Posting::order))
        .map(Posting::pattern)
        .toList();
  }

  private long order(R receive) {
    return requireNonNull(postings.get(receive)).order();
  }
}
