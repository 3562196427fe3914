package io.github.mpitck.harness.catalogue;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a rule counts. */
public enum Level {
  /** The text requires it. */
  MUST,
  /** The text permits several outcomes. The kit records which, and fails any other. */
  ALLOWED,
  /** The text is unclear or contradicts itself. It is recorded, and never judged. */
  DISPUTED,
  /** A proposal or vendor extension, which never changes whether a library conforms. */
  EXTENSION;

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
