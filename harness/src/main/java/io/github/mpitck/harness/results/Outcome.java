package io.github.mpitck.harness.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a test ended. */
public enum Outcome {
  PASS,
  FAIL,
  HANG,
  CRASH,
  /** It only recorded what the library did, where the standard leaves that open. */
  OBSERVED,
  /** It needs a required procedure that the implementation lacks. */
  UNSUPPORTED,
  /** It needs a later version of the standard, or something optional. */
  NOT_APPLICABLE,
  SKIPPED;

  /** Whether the library did something wrong. */
  public boolean isFailure() {
    return this == FAIL || this == HANG || this == CRASH;
  }

  /** Whether the test got to say anything about the library. */
  public boolean hasRun() {
    return this != SKIPPED && this != NOT_APPLICABLE;
  }

  /** Whether it stands against conformance. */
  public boolean isAdverse() {
    return isFailure() || this == UNSUPPORTED;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
