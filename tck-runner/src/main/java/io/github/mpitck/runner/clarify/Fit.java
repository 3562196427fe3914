package io.github.mpitck.runner.clarify;

import io.github.mpitck.harness.catalogue.Reading;
import java.util.Comparator;
import java.util.List;

/** How a library stands to a reading. The worst fit to any of its rules counts. */
enum Fit {
  FITS,
  UNKNOWN,
  DEPARTS;

  static Fit of(Library library, Reading reading) {
    if (reading.addition() && reading.rules().isEmpty()) {
      return DEPARTS;
    }
    return reading.rules().stream()
        .map(rule -> of(library.on(rule), reading, rule))
        .max(Comparator.naturalOrder())
        .orElse(FITS);
  }

  private static Fit of(Behaviour behaviour, Reading reading, String rule) {
    if (!behaviour.isKnown()) {
      return reading.addition() && behaviour.isOutOfReach() ? DEPARTS : UNKNOWN;
    }
    List<String> permitted = reading.sees().get(rule);
    if (permitted == null) {
      return behaviour.isViolated() ? DEPARTS : FITS;
    } else if (permitted.isEmpty()) {
      return UNKNOWN;
    }
    return behaviour.staysWithin(permitted) ? FITS : DEPARTS;
  }

  /** The libraries that stand so to a reading. */
  List<Library> among(Survey survey, Reading reading) {
    return survey.libraries().stream().filter(library -> of(library, reading) == this).toList();
  }
}
