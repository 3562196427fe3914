package io.github.mpitck.harness.test;

import io.github.mpitck.api.UnsupportedException;
import java.util.function.Supplier;

/** For the procedures that only experiments call. No verdict covers them. */
public final class OutOfScope {
  private OutOfScope() {}

  /**
   * Makes a call. If the library lacks it, the test does not apply, rather than being unsupported.
   */
  public static <T> T call(Supplier<T> procedure) {
    try {
      return procedure.get();
    } catch (UnsupportedException e) {
      throw new NotApplicable("the library does not have " + e.getMessage());
    }
  }
}
