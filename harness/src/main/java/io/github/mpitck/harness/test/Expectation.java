package io.github.mpitck.harness.test;

import java.util.Optional;

/** What a check expects of a value. {@link Expect} makes the usual ones. */
@FunctionalInterface
public interface Expectation<T> {
  /** What was expected and what was seen instead, both in words for the report. */
  record Mismatch(String expected, String seen) {}

  /** How the value differs from what is expected, if it does. It may call MPI to find out. */
  Optional<Mismatch> mismatch(T actual);

  /** Whether the value is as expected. It judges nothing: a test may branch on it. */
  default boolean isMetBy(T actual) {
    return mismatch(actual).isEmpty();
  }
}
