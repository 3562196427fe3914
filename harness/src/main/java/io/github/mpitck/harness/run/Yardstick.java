package io.github.mpitck.harness.run;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.discovery.TestCase;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What one implementation is judged by.
 *
 * @param version the version of the standard
 * @param ownChoices whether it is the reference, which alone is bound by the project's choices
 * @param proposals the letters of the extensions that it has
 * @param lacks the procedures of the standard that it does not have, if it has an understudy
 */
record Yardstick(
    Catalogue catalogue,
    MpiVersion version,
    boolean ownChoices,
    String proposals,
    Set<String> lacks) {
  /** Whether each test gets a communicator of its own, so leaves no message for the next. */
  boolean isolatesTests() {
    return !lacks.contains("MPI_Comm_dup") && !lacks.contains("MPI_Comm_free");
  }

  boolean binds(String rule) {
    return exemption(catalogue.get(rule)).isEmpty();
  }

  /** Why a rule does not bind the implementation, if it does not. */
  Optional<String> exemption(Rule rule) {
    if (rule.since().isAfter(version)) {
      return Optional.of("it needs MPI " + rule.since());
    } else if (rule.level() == Level.EXTENSION && !proposals.contains(rule.proposal())) {
      return Optional.of("the library does not have extension " + rule.proposal());
    } else if (rule.own() && !ownChoices) {
      return Optional.of("it is this project's own choice, and binds only the reference");
    }
    return Optional.empty();
  }

  /** Why a test does not apply: none of its rules binds, or its procedures came later. */
  Optional<String> exemption(TestCase test) {
    Sweep sweep = test.sweep();
    MpiVersion since = sweep.since(test.index());
    if (since.isAfter(version)) {
      return Optional.of("it needs MPI " + since);
    }
    return exemption(sweep.rules()).or(() -> exemption(sweep.origin().rules()));
  }

  private Optional<String> exemption(List<String> rules) {
    return rules.stream().anyMatch(this::binds)
        ? Optional.empty()
        : rules.stream()
            .map(catalogue::get)
            .min(Comparator.comparing(Rule::since))
            .flatMap(this::exemption);
  }
}
