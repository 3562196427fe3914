package io.github.mpitck.reference.request;

import org.jspecify.annotations.Nullable;

/** One communication that has started. */
public interface Operation {
  /** How it ended, or null while it goes on. */
  @Nullable Outcome outcome();

  /** Marks it for cancellation. */
  void cancel();

  /** An operation that ended as it started, and so cannot be cancelled. */
  static Operation finished(Outcome outcome) {
    return new Operation() {
      @Override
      public Outcome outcome() {
        return outcome;
      }

      @Override
      public void cancel() {}
    };
  }
}
