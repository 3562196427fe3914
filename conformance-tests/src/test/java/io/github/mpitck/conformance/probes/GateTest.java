package io.github.mpitck.conformance.probes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.gate.Gate;
import io.github.mpitck.harness.gate.Gate.Mode;
import io.github.mpitck.harness.job.ThreadJob;
import io.github.mpitck.harness.plan.TestPlan;
import io.github.mpitck.harness.results.GateResult.Item;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.run.Provenance;
import io.github.mpitck.harness.run.RunListener;
import io.github.mpitck.harness.run.RunOptions;
import io.github.mpitck.harness.run.TestExecutor;
import io.github.mpitck.harness.test.Expect;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A gate over a library whose faults each test stages. */
final class GateTest {
  private static final String ONE = "probes.one";
  private static final String TWO = "probes.two";

  private enum Conduct {
    RIGHT,
    BREAKS_ONE,
    BREAKS_TWO,
    LACKS,
    HANGS,
    LEAKS
  }

  /** By the number of the case. */
  private static volatile IntFunction<Conduct> conduct;

  private static final AtomicInteger RUNS = new AtomicInteger();

  static final class Staged {
    @MpiTest(rules = {ONE, TWO})
    void grid(Rank me, @Ints({0, 1, 2}) int row, @Ints({0, 1, 2, 3}) int column) {
      if (me.is(0)) {
        RUNS.incrementAndGet();
        behave(me, conduct.apply(4 * row + column));
      }
    }

    @MpiTest(rules = ONE)
    void sound(Rank me, @Ints({0, 1, 2}) int row) {
      me.check(ONE, () -> true, Expect.yes("yes", "no"));
    }

    private static void behave(Rank me, Conduct now) {
      me.check(
          ONE,
          () ->
              switch (now) {
                case LACKS -> throw new UnsupportedException("MPI_Nothing");

                case HANGS -> me.receive(1, 1, 0).run() == null;
                case LEAKS -> me.receive(1, 1, 0).start() != null;
                default -> now != Conduct.BREAKS_ONE;
              },
          Expect.yes("yes", "no"));
      me.check(TWO, () -> now != Conduct.BREAKS_TWO, Expect.yes("yes", "no"));
    }
  }

  private static final Suite SUITE =
      Suite.of(
          new Catalogue(
              Catalogue.parse(
                  "probes",
                  new ByteArrayInputStream(
                      """
                      - {id: probes.one, section: "1", statement: s}
                      - {id: probes.two, section: "1", statement: s}
                      """
                          .getBytes(UTF_8)))),
          List.of(Staged.class));

  @TempDir Path directory;
  private Path file;
  private RunOptions options =
      new RunOptions(1, Duration.ofMillis(300), ThreadLevel.FUNNELED, false);

  @BeforeEach
  void nameTheFile() {
    file = directory.resolve("known.yaml");
  }

  private Results run(Mode mode, IntFunction<Conduct> staged, String... only) throws Exception {
    conduct = staged;
    RUNS.set(0);
    var executor =
        new TestExecutor(
            SUITE.catalogue(),
            ThreadJob.launcher(new ReferenceAdapter(Personality.DEFAULT)),
            options,
            new RunListener() {});
    return Gate.open(file, SUITE, mode)
        .run(
            executor,
            TestPlan.select(SUITE, List.of(only), false, false),
            new Provenance("", List.of()));
  }

  private static IntFunction<Conduct> in(Conduct fault, Integer... cases) {
    return number -> List.of(cases).contains(number) ? fault : Conduct.RIGHT;
  }

  private static List<String> described(List<Item> items) {
    return items.stream()
        .map(item -> item.test().replace("probes/", "") + " " + item.outcome() + " " + item.rules())
        .toList();
  }

  private String entries() throws IOException {
    return Files.readString(file).replaceFirst("# Known.*\n\n", "");
  }

  @Test
  void anUpdateWritesFewPatternsAndTheGateIsThenGreen() throws Exception {
    IntFunction<Conduct> faults = in(Conduct.BREAKS_ONE, 0, 1, 2, 3, 7, 11, 5);
    assertThat(run(Mode.UPDATE, faults).anyUnexpected()).isFalse();
    String written = entries();
    assertThat(written)
        .isEqualTo(
            """
            - test:
                - probes/grid/row=*/column=3
                - probes/grid/row=0
                - probes/grid/row=1/column=1
              rule: probes.one
              outcome: fail
            """);

    Results gated = run(Mode.CHECK, faults);
    assertThat(gated.anyUnexpected()).isFalse();
    assertThat(gated.breaksStandard()).isTrue();
    assertThat(gated.gate().known()).hasSize(7);
    run(Mode.UPDATE, faults);
    assertThat(entries()).isEqualTo(written);
  }

  @Test
  void anyOtherFailureOfAKnownTestIsNew() throws Exception {
    run(Mode.UPDATE, in(Conduct.BREAKS_ONE, 0, 1, 2, 3));
    List<Conduct> now =
        List.of(
            Conduct.BREAKS_TWO, Conduct.LACKS, Conduct.HANGS, Conduct.RIGHT, Conduct.BREAKS_ONE);
    Results gated =
        run(Mode.CHECK, number -> number < now.size() ? now.get(number) : Conduct.RIGHT);

    assertThat(gated.anyUnexpected()).isTrue();
    assertThat(described(gated.gate().fresh()))
        .containsExactly(
            "grid/row=0/column=0 fail [probes.two]",
            "grid/row=0/column=1 unsupported []",
            "grid/row=0/column=2 hang [probes.one]",
            "grid/row=1/column=0 fail [probes.one]");
    assertThat(described(gated.gate().fixed()))
        .containsExactly(
            "grid/row=0/column=0 fail [probes.one]", "grid/row=0/column=3 fail [probes.one]");
  }

  @Test
  void anUpdateKeepsWhatPeopleWroteAndWhatDidNotRun() throws Exception {
    Files.writeString(
        file,
        """
        # Ours.

        - {test: probes/gone, outcome: fail}
        # Since 2.1.
        - test: probes/grid
          rule: probes.one
          outcome: fail  # It varies by compiler.
          reason: "it: is #hard"
          ticket: 0012
        """);
    Results updated = run(Mode.UPDATE, in(Conduct.HANGS, 0), "probes/grid/row=0");

    assertThat(described(updated.gate().unmatched())).containsExactly("gone fail []");
    String notes =
        """
        # Since 2.1.
        # It varies by compiler.
        - test:%s
          rule: probes.one
          outcome: %s
          reason: "it: is #hard"
          ticket: 0012
        """;
    assertThat(entries())
        .isEqualTo(
            String.join(
                "\n",
                "# Ours.\n",
                "- test: probes/gone\n  outcome: fail\n",
                notes.formatted("\n    - probes/grid/row=1\n    - probes/grid/row=2", "fail"),
                notes.formatted(" probes/grid/row=0/column=0", "hang")));
  }

  @Test
  void aRaceIsMarkedForItsSweepAndHidesNoOtherRule() throws Exception {
    var turn = new AtomicInteger();
    run(
        Mode.UPDATE,
        number ->
            number != 5
                ? Conduct.RIGHT
                : turn.getAndIncrement() % 2 == 0 ? Conduct.BREAKS_ONE : Conduct.HANGS);
    String written = entries();
    assertThat(written).contains("test: probes/grid\n", "intermittent: true");

    assertThat(run(Mode.CHECK, in(Conduct.HANGS, 9)).anyUnexpected()).isFalse();
    assertThat(run(Mode.CHECK, in(Conduct.BREAKS_ONE, 2)).anyUnexpected()).isFalse();
    assertThat(run(Mode.CHECK, in(Conduct.BREAKS_TWO, 5)).anyUnexpected()).isTrue();
    assertThat(run(Mode.UPDATE, in(Conduct.RIGHT)).gate().fixed()).isEmpty();
    assertThat(entries()).isEqualTo(written);
  }

  @Test
  void knownHangsHideNothingBehindThem() throws Exception {
    run(Mode.UPDATE, in(Conduct.HANGS, 0, 1, 2, 3));
    Results gated =
        run(
            Mode.CHECK,
            number ->
                number < 4 ? Conduct.HANGS : number == 11 ? Conduct.BREAKS_TWO : Conduct.RIGHT);
    assertThat(gated.gate().known()).hasSize(4);
    assertThat(described(gated.gate().fresh()))
        .containsExactly("grid/row=2/column=3 fail [probes.two]");
  }

  @Test
  void manyHangsAreSampledUntilTheSampleChanges() throws Exception {
    run(Mode.UPDATE, _ -> Conduct.HANGS);
    Results sampled = run(Mode.CHECK, _ -> Conduct.HANGS);
    assertThat(RUNS).hasValue(1);
    assertThat(sampled.tests()).filteredOn(test -> test.outcome() == Outcome.SKIPPED).hasSize(11);

    Results mended = run(Mode.CHECK, number -> number == 0 ? Conduct.RIGHT : Conduct.HANGS);
    assertThat(mended.gate().fixed()).hasSize(1);
    assertThat(mended.gate().known()).hasSize(11);
    assertThat(
            run(Mode.CHECK_EXHAUSTIVELY, number -> number == 7 ? Conduct.BREAKS_TWO : Conduct.HANGS)
                .gate()
                .fresh())
        .hasSize(1);
  }

  @Test
  void unexploredTestsRunOnceTheirSweepStopsHanging() throws Exception {
    Files.writeString(
        file,
        """
        - {test: probes/grid/row=0, rule: probes.one, outcome: hang}
        - {test: [probes/grid/row=1, probes/grid/row=2], outcome: skipped}
        """);
    assertThat(run(Mode.CHECK, _ -> Conduct.HANGS).anyUnexpected()).isFalse();
    assertThat(RUNS).hasValue(4);
    assertThat(run(Mode.CHECK, in(Conduct.HANGS, 9)).anyUnexpected()).isFalse();
    assertThat(run(Mode.CHECK, in(Conduct.BREAKS_TWO, 9)).anyUnexpected()).isTrue();
  }

  @Test
  void anExpectedHangDoesNotWaitForTheTimeOut() throws Exception {
    Files.writeString(
        file, "- {test: probes/grid/row=0/column=0, rule: probes.one, outcome: hang}");
    options = new RunOptions(1, Duration.ofSeconds(8), ThreadLevel.FUNNELED, false);
    Results gated = run(Mode.CHECK, in(Conduct.HANGS, 0));
    assertThat(gated.anyUnexpected()).isFalse();
    assertThat(gated.tests().getFirst().message()).startsWith("no call returned for 0.");
  }

  @Test
  void failFastPassesOverWhatIsKnown() throws Exception {
    run(Mode.UPDATE, in(Conduct.BREAKS_ONE, 0));
    options = new RunOptions(1, options.timeout(), ThreadLevel.FUNNELED, true);
    assertThat(run(Mode.CHECK, in(Conduct.BREAKS_ONE, 0)).stopped()).isEmpty();
    Results gated = run(Mode.CHECK, in(Conduct.BREAKS_ONE, 0, 2, 4));
    assertThat(gated.stopped()).isEqualTo(TestExecutor.FAILED_FAST);
    assertThat(described(gated.gate().fresh()))
        .containsExactly("grid/row=0/column=2 fail [probes.one]");
  }

  @Test
  void aFailureOfFinalizeIsGatedToo() throws Exception {
    run(Mode.UPDATE, in(Conduct.RIGHT));
    assertThat(entries()).isEqualTo("[]\n");
    assertThat(described(run(Mode.CHECK, in(Conduct.LEAKS, 3)).gate().fresh()))
        .containsExactly("job/finalize fail []");
    run(Mode.UPDATE, in(Conduct.LEAKS, 3));
    assertThat(run(Mode.CHECK, in(Conduct.LEAKS, 3)).anyUnexpected()).isFalse();
    assertThat(run(Mode.CHECK, in(Conduct.RIGHT), "probes/sound").gate().fixed()).isEmpty();
    assertThat(run(Mode.CHECK, in(Conduct.RIGHT)).gate().fixed()).hasSize(1);
  }

  @Test
  void jobsSideBySideFindTheSame() throws Exception {
    IntFunction<Conduct> faults = in(Conduct.BREAKS_ONE, 1, 6);
    run(Mode.UPDATE, faults);
    options = new RunOptions(1, options.timeout(), ThreadLevel.FUNNELED, false, null, 3);
    Results gated = run(Mode.CHECK, faults);
    assertThat(gated.gate().known()).hasSize(2);
    assertThat(gated.tests()).filteredOn(test -> test.outcome() == Outcome.PASS).hasSize(13);
  }
}
