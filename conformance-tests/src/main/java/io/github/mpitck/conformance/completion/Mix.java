package io.github.mpitck.conformance.completion;

import java.util.List;
import java.util.stream.IntStream;

/** The patterns with which lists of any length are filled. Each begins with an active request. */
enum Mix {
  RECEIVES(Kind.RECEIVE),
  ACTIVE(Kind.PERSISTENT_RECEIVE, Kind.SSEND, Kind.RECEIVE, Kind.PERSISTENT_SSEND, Kind.RECEIVE),
  WITH_IDLE(
      Kind.RECEIVE,
      Kind.NULL,
      Kind.UNSTARTED_RECEIVE,
      Kind.PERSISTENT_RECEIVE,
      Kind.FINISHED_RECEIVE,
      Kind.SSEND,
      Kind.RECEIVE,
      Kind.FINISHED_SEND,
      Kind.PERSISTENT_SSEND,
      Kind.UNSTARTED_SEND,
      Kind.RECEIVE);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Kind> pattern;

  Mix(Kind... pattern) {
    this.pattern = List.of(pattern);
  }

  /** The pattern runs from the back, so that short lists too have idle handles in front. */
  List<Kind> of(int length) {
    return IntStream.range(0, length)
        .mapToObj(i -> pattern.get(i % pattern.size()))
        .toList()
        .reversed();
  }
}
