package io.github.mpitck.conformance.mutants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.conformance.fuzz.Finding;
import io.github.mpitck.conformance.fuzz.Fuzzer;
import io.github.mpitck.conformance.fuzz.Servant;
import io.github.mpitck.conformance.fuzz.Specimen;
import io.github.mpitck.conformance.fuzz.Steering;
import io.github.mpitck.harness.job.ThreadJob;
import io.github.mpitck.harness.run.Dialogue;
import io.github.mpitck.harness.run.RunOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The fuzzer alone catches faults that it was told nothing about. */
final class FuzzMutantsTest {
  private static final List<Mutant> MUTANTS =
      Stream.concat(CancelMutants.ALL.stream(), MatchingMutants.ALL.stream()).toList();

  /** Far more programs than any of the faults below needs. */
  private static final int ENOUGH = 20_000;

  private static Dialogue ranksOf(Mutant mutant, long seed) {
    var options = new RunOptions(seed, Duration.ofSeconds(2), ThreadLevel.FUNNELED, false);
    return new Dialogue(ThreadJob.launcher(mutant.adapter()), options, Servant.class);
  }

  private static Mutant described(String words) {
    return MUTANTS.stream().filter(m -> m.description().contains(words)).findFirst().orElseThrow();
  }

  @Test
  void aFailureIsShrunkToAFewLines() throws InterruptedException {
    try (Dialogue ranks = ranksOf(described("says cancelled, but has left"), 1)) {
      var fuzzer = new Fuzzer(ranks, new Steering(), 1, false);
      Finding found = fuzzer.search(() -> fuzzer.programs() > ENOUGH).orElseThrow();
      var smallest = (Specimen.OfProgram) fuzzer.shrink(found, () -> false).specimen();
      assertThat(smallest.draft().ranks().stream().flatMap(List::stream))
          .hasSizeLessThanOrEqualTo(6)
          .anyMatch(line -> line.startsWith("cancel"));
    }
  }

  @Test
  void aKnownFaultIsSteeredAround() throws InterruptedException {
    Mutant mutant = described("says cancelled, but has left");
    var steering = new Steering();
    steering.avoidFault(mutant.rule(), "cancel/some-test");
    try (Dialogue ranks = ranksOf(mutant, 1)) {
      var fuzzer = new Fuzzer(ranks, steering, 1, false);
      assertThat(fuzzer.search(() -> fuzzer.programs() > 300)).isEmpty();
    }
    assertThat(steering.omissions()).containsExactly("cancelled sends");
  }

  /** A measurement, which takes minutes: {@code -Dfuzz.seed=1}. */
  @Test
  @EnabledIfSystemProperty(named = "fuzz.seed", matches = "\\d+")
  void nineInTenAreCaughtWithinTenSeconds() throws InterruptedException {
    long seed = Long.getLong("fuzz.seed");
    long budget = 1000 * Long.getLong("fuzz.seconds", 10);
    var missed = new ArrayList<Mutant>();
    for (Mutant mutant : MUTANTS) {
      try (Dialogue ranks = ranksOf(mutant, seed)) {
        var fuzzer = new Fuzzer(ranks, new Steering(), seed, true);
        long start = System.nanoTime();
        LongSupplier millis = () -> (System.nanoTime() - start) / 1_000_000;
        Optional<Finding> found = fuzzer.search(() -> millis.getAsLong() > budget);
        boolean caught = found.isPresent() && millis.getAsLong() <= budget;
        System.out.printf(
            "%s %5d ms %6d programs  %s%n",
            caught ? "caught" : "MISSED", millis.getAsLong(), fuzzer.programs(), mutant);
        if (!caught) {
          missed.add(mutant);
        }
      }
    }
    assertThat(missed).hasSizeLessThanOrEqualTo(MUTANTS.size() / 10);
  }
}
