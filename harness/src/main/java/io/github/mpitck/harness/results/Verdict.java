package io.github.mpitck.harness.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a run says about a rule. */
public enum Verdict {
  /** A check of it ran, and none failed. */
  HOLDS,
  VIOLATED,
  OBSERVED,
  UNSUPPORTED,
  NOT_APPLICABLE,
  UNTESTED;

  /** Whether the run learnt anything about the rule. */
  public boolean isTested() {
    return this != NOT_APPLICABLE && this != UNTESTED;
  }

  /** Whether it stands against the library. */
  public boolean isAdverse() {
    return this == VIOLATED || this == UNSUPPORTED;
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
