package io.github.mpitck.reference.matching;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/** First-in, first-out queues by envelope, from which any member can leave in constant time. */
final class Buckets<T> {
  private final Map<Envelope, SequencedSet<T>> buckets = new HashMap<>();

  void add(Envelope envelope, T member) {
    buckets.computeIfAbsent(envelope, _ -> new LinkedHashSet<>()).add(member);
  }

  @Nullable T first(Envelope envelope) {
    SequencedSet<T> bucket = buckets.get(envelope);
    return bucket == null ? null : bucket.getFirst();
  }

  void remove(Envelope envelope, T member) {
    SequencedSet<T> bucket = requireNonNull(buckets.get(envelope));
    bucket.remove(member);
    if (bucket.isEmpty()) {
      buckets.remove(envelope);
    }
  }
}
