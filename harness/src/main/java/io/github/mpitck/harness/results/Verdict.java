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

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
