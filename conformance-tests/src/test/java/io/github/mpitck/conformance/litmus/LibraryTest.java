package io.github.mpitck.conformance.litmus;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.conformance.fuzz.Fuzzer;
import io.github.mpitck.conformance.fuzz.Servant;
import io.github.mpitck.conformance.fuzz.Steering;
import io.github.mpitck.conformance.litmus.run.Trials;
import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.job.ThreadJob;
import io.github.mpitck.harness.run.Dialogue;
import io.github.mpitck.harness.run.RunOptions;
import io.github.mpitck.model.litmus.semantics.Answer;
import io.github.mpitck.model.litmus.semantics.Execution;
import io.github.mpitck.model.litmus.semantics.FinalState;
import io.github.mpitck.model.litmus.semantics.Model;
import io.github.mpitck.model.litmus.semantics.Wording;
import io.github.mpitck.model.litmus.syntax.Parser;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The model and the reference were written apart, and each is a check on the other. */
final class LibraryTest {
  /** Far more runs than the rarest outcome needs. The test ends once it has seen them all. */
  private static final int MOST_RUNS = Integer.getInteger("runs", 5_000);

  private static final int PROGRAMS_EACH = Integer.getInteger("programs", 150);

  private static final List<Answer> ANSWERS =
      Library.names().stream().map(name -> Model.check(Parser.parse(Library.text(name)))).toList();

  private static Dialogue ranksOf(Personality personality) {
    return new Dialogue(
        ThreadJob.launcher(new ReferenceAdapter(personality)),
        RunOptions.withSeed(1),
        Servant.class);
  }

  @Test
  void everyFileIsListed() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources"))) {
      assertThat(files.map(f -> f.getFileName().toString()).filter(f -> f.endsWith(".litmus")))
          .hasSizeGreaterThanOrEqualTo(30)
          .containsExactlyInAnyOrderElementsOf(
              Library.names().stream().map(name -> name + ".litmus").toList());
    }
  }

  @Test
  void theModelAgreesWithEveryClaim() {
    for (Answer answer : ANSWERS) {
      assertThat(answer.program().claims())
          .as(answer.program().source())
          .isNotEmpty()
          .allMatch(answer::agreesWith);
    }
  }

  @Test
  void stepsNameRulesOfTheCatalogue() {
    Catalogue catalogue = Catalogue.standard();
    assertThat(
            ANSWERS.stream()
                .flatMap(answer -> answer.endings().values().stream())
                .flatMap(execution -> execution.steps().stream())
                .map(Execution.Entry::rule)
                .filter(rule -> !rule.isEmpty())
                .distinct())
        .hasSizeGreaterThan(20)
        .allMatch(rule -> catalogue.find(rule).isPresent());
  }

  @Test
  void thePersonalitiesReachEveryOutcomeAndNoOther() throws InterruptedException {
    List<Dialogue> personalities = Personality.all().stream().map(LibraryTest::ranksOf).toList();
    var missed = new ArrayList<String>();
    try {
      for (Answer answer : ANSWERS) {
        var trials = new Trials(answer);
        var unseen = new HashSet<>(answer.endings().keySet());
        for (int run = 0; run < MOST_RUNS && !unseen.isEmpty(); run++) {
          Dialogue ranks = personalities.get(run % personalities.size());
          FinalState state = trials.run(ranks, run / personalities.size());
          ranks.rest();
          assertThat(answer.allows(state)).as(answer.program().source()).isTrue();
          unseen.remove(state);
        }
        var wording = new Wording(answer.program());
        unseen.forEach(state -> missed.add(answer.program().source() + wording.line(state)));
      }
    } finally {
      personalities.forEach(Dialogue::close);
    }
    assertThat(missed).isEmpty();
  }

  @Test
  void noPersonalityLeavesTheModelOnRandomPrograms() throws InterruptedException {
    long seed = Long.getLong("seed", 1);
    for (Personality personality : Personality.all()) {
      try (Dialogue ranks = ranksOf(personality)) {
        var fuzzer = new Fuzzer(ranks, new Steering(), seed++, true);
        assertThat(fuzzer.search(() -> fuzzer.programs() >= PROGRAMS_EACH))
            .as(personality.name())
            .isEmpty();
      }
    }
  }
}
