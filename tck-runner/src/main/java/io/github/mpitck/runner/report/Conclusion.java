package io.github.mpitck.runner.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.Shard;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The verdict of a run in words. Every report takes them from here. */
public final class Conclusion {
  /** What a run shows about conformance. */
  public enum Standing {
    BROKEN,
    /** Nothing of the standard failed, but the run was cut short or tested none of it. */
    UNDECIDED,
    UNBROKEN
  }

  private final Results results;

  /** The conclusion from these results. */
  public Conclusion(Results results) {
    this.results = results;
  }

  /** Whether the library conforms, as far as the run can tell. */
  public Standing standing() {
    if (results.breaksStandard()) {
      return Standing.BROKEN;
    }
    boolean ranAny = results.standardTests().stream().anyMatch(test -> test.outcome().hasRun());
    return ranAny && results.stopped().isEmpty() ? Standing.UNBROKEN : Standing.UNDECIDED;
  }

  /** The library's name and version. */
  public String library() {
    return (results.implementation().name() + " " + results.implementation().version()).strip();
  }

  /** The version of the standard that the library was judged by. */
  public String standard() {
    return results.standard().isEmpty()
        ? results.implementation().mpiVersion()
        : results.standard();
  }

  /** The verdict on conformance, without a full stop. */
  public String headline() {
    String claimed = results.implementation().mpiVersion();
    return library()
        + switch (standing()) {
          case BROKEN -> " does not conform to MPI " + standard();
          case UNDECIDED -> " has no verdict on MPI " + standard();
          case UNBROKEN -> " broke no rule of MPI " + standard() + " that was tested";
        }
        + (claimed.equals(standard()) ? "" : " (it claims " + claimed + ")");
  }

  /** How many of the standard's rules have each verdict. */
  public String rules() {
    return "Rules: " + counts(results.standardRules()) + ".";
  }

  /** What the verdict covers. */
  public String scope() {
    String areas =
        results.standardTests().stream().map(TestResult::area).distinct().collect(joining(", "));
    String tested;
    if (!results.scope().isEmpty()) {
      tested = "only " + String.join(", ", results.scope());
    } else {
      tested = areas.isEmpty() ? "nothing" : "the areas " + areas;
    }
    Shard shard = results.shard();
    return "Scope: %s%s; the rest of the standard was not tested."
        .formatted(
            tested, shard == null || shard.count() == 1 ? "" : ", in shard " + shard + " alone");
  }

  /** Why tests are missing, if any are. */
  public Optional<String> incomplete() {
    return Optional.of(results.stopped())
        .filter(why -> !why.isEmpty())
        .map(why -> "Incomplete: " + why + (why.endsWith(".") ? "" : "."));
  }

  /** The extensions' own verdict, if any of their tests was selected. */
  public Optional<String> extensions() {
    List<TestResult> tests = results.extensionTests();
    if (tests.isEmpty()) {
      return results.extensionsLeftOut() == 0
          ? Optional.empty()
          : Optional.of(
              "Extensions were not tested: --extensions adds %s."
                  .formatted(Text.count(results.extensionsLeftOut(), "test")));
    }
    long failed = tests.stream().filter(test -> test.outcome().isAdverse()).count();
    return Optional.of(
        "Extensions, which do not bear on conformance: %s%s."
            .formatted(
                counts(results.extensionRules()),
                failed == 0 ? "" : "; " + Text.count(failed, "test") + " failed"));
  }

  /** How the run compares with the known violations, if it was gated. */
  public Optional<String> gate() {
    GateResult gate = results.gate();
    if (gate == null) {
      return Optional.empty();
    }
    int unmatched = gate.unmatched().size();
    long skipped =
        results.tests().stream().filter(test -> test.outcome() == Outcome.SKIPPED).count();
    return Optional.of(
        "Against %s: %d new, %d known, %d fixed%s%s%s."
            .formatted(
                gate.file(),
                gate.fresh().size(),
                gate.known().size(),
                gate.fixed().size(),
                unmatched == 0 ? "" : ", " + unmatched + " matching no test",
                skipped == 0 ? "" : ", " + Text.count(skipped, "test") + " skipped",
                gate.updated() ? "; the file was then updated" : ""));
  }

  /** What repeats the run's random choices, and what it cost. */
  public String seedAndTime() {
    return String.format(
        Locale.ROOT, "Seed %d, %.1f s.", results.seed(), results.millis() / 1000.0);
  }

  /** All of it as one paragraph. */
  @Override
  public String toString() {
    return Stream.of(
            Stream.of(headline() + ".", rules(), scope()),
            extensions().stream(),
            gate().stream(),
            Stream.of(seedAndTime()),
            incomplete().stream())
        .flatMap(sentences -> sentences)
        .collect(joining(" "));
  }

  private static String counts(List<RuleResult> rules) {
    Map<Verdict, Long> counts =
        rules.stream()
            .collect(groupingBy(RuleResult::verdict, TreeMap::new, Collectors.counting()));
    return counts.isEmpty()
        ? "none"
        : counts.entrySet().stream()
            .map(
                count ->
                    count.getValue()
                        + " "
                        + (count.getKey() == Verdict.HOLDS && count.getValue() > 1
                            ? "hold"
                            : count.getKey()))
            .collect(joining(", "));
  }
}
