package io.github.mpitck.conformance.probes;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.job.ThreadJob;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.Verdict;
import io.github.mpitck.harness.run.RunListener;
import io.github.mpitck.harness.run.RunOptions;
import io.github.mpitck.harness.run.TestExecutor;
import io.github.mpitck.harness.test.Expect;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the executor judges what happens in a test. The tests that it runs here stage each case. */
final class ExecutorTest {
  private static final String MUST = "probes.must";
  private static final String OTHER = "probes.other";
  private static final String ALLOWED = "probes.allowed";
  private static final String DISPUTED = "probes.disputed";
  private static final String FUTURE = "probes.future";

  private static final Catalogue RULES =
      new Catalogue(
          Catalogue.parse(
              "probes",
              new ByteArrayInputStream(
                  """
                  - {id: probes.must, section: "1", statement: s}
                  - {id: probes.other, section: "1", statement: s}
                  - {id: probes.allowed, section: "1", statement: s, level: allowed, outcomes: [left, right]}
                  - {id: probes.disputed, section: "1", statement: s, level: disputed, question: q}
                  - {id: probes.future, section: "1", statement: s, since: "9.0"}
                  """
                      .getBytes(UTF_8))));

  /** The libraries that a staged test has damaged. */
  private static final Set<Mpi> DAMAGED =
      Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));

  static final class Staged {
    private static void expect(Rank me, String rule, boolean holds) {
      me.check(rule, () -> holds, Expect.yes("yes", "no"));
    }

    private static void hang(Rank me) {
      if (me.is(0)) {
        me.receive(1, 1, 0).run();
      }
    }

    @MpiTest(rules = {MUST, OTHER})
    void checksOnlyOneRule(Rank me) {
      expect(me, MUST, true);
    }

    @MpiTest(rules = MUST)
    void checksAnUndeclaredRule(Rank me) {
      expect(me, OTHER, true);
    }

    @MpiTest(rules = ALLOWED)
    void observes(Rank me, boolean inside) {
      me.observe(ALLOWED, () -> inside ? "left" : "middle");
    }

    @MpiTest(rules = DISPUTED)
    void hangsOnADisputedRule(Rank me) {
      me.check(DISPUTED, () -> hang(me));
    }

    @MpiTest(rules = FUTURE)
    void needsALaterVersion(Rank me) {
      expect(me, FUTURE, false);
    }

    @MpiTest(rules = {MUST, OTHER})
    void hangsInACheck(Rank me, @Ints({1, 2, 3}) int round) {
      me.check(OTHER, () -> hang(me));
    }

    @MpiTest(rules = {MUST, OTHER})
    void hangsOutsideAnyCheck(Rank me) {
      hang(me);
    }

    @MpiTest(rules = MUST)
    void pollsWithNewStatuses(Rank me, Mpi mpi) {
      me.poll(() -> mpi.iprobe(0, 0, me.comm(), mpi.newStatus()));
    }

    @MpiTest(rules = MUST)
    void failsOutsideAnyCheck(Rank me) {
      me.send(1, 1, me.is(0) ? 99 : PROC_NULL, 0).run();
    }

    @MpiTest(rules = MUST, greedy = true)
    void runsOutOfResources(Rank me) {
      failsOutsideAnyCheck(me);
    }

    @MpiTest(rules = MUST)
    void cleansUpWithItsPeersHelp(Rank me) {
      if (me.is(1)) {
        me.afterTest(
            () ->
                IntStream.range(0, 20)
                    .forEach(
                        _ -> me.send(1, 1, 0, 0).as(Mode.SYNCHRONOUS).start().cancel().await()));
      }
      expect(me, MUST, true);
    }

    @MpiTest(rules = MUST)
    void lacksAProcedure(Rank me) {
      if (me.is(0)) {
        throw new UnsupportedException("MPI_Nothing");
      }
    }

    @MpiTest(rules = MUST)
    void damagesItsSuccessors(Rank me, Mpi mpi, @Ints({0, 1, 2}) int place) {
      if (place == 0) {
        DAMAGED.add(mpi);
      }
      expect(me, MUST, !DAMAGED.contains(mpi));
    }

    @MpiTest(rules = {MUST, OTHER})
    void damagesAnotherRule(Rank me, Mpi mpi, boolean successor) {
      expect(me, successor ? OTHER : MUST, successor && !DAMAGED.contains(mpi));
      DAMAGED.add(mpi);
    }

    @MpiTest(rules = MUST, erroneous = true)
    void lacksAProcedureUnlessDamaged(Rank me, Mpi mpi, boolean successor) {
      expect(me, MUST, !DAMAGED.contains(mpi));
      DAMAGED.add(mpi);
      if (successor) {
        lacksAProcedure(me);
      }
    }

    @MpiTest(rules = MUST)
    void leaks(Rank me) {
      me.receive(1, ANY_SOURCE, 0).start();
      expect(me, MUST, true);
    }

    @MpiTest(rules = MUST)
    void writesPastItsBuffer(Rank me) {
      me.guarded(4).after().set(JAVA_BYTE, 0, (byte) 0);
    }
  }

  private static Results run(String test) throws InterruptedException {
    Suite suite = Suite.of(RULES, List.of(Staged.class));
    var options = new RunOptions(1, Duration.ofMillis(500), ThreadLevel.FUNNELED, false);
    return new TestExecutor(
            RULES,
            ThreadJob.launcher(new ReferenceAdapter(Personality.DEFAULT)),
            options,
            new RunListener() {})
        .run(suite.select(List.of("probes/" + test)), List.of(), List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "checks-only-one-rule       | pass              | must holds",
        "checks-an-undeclared-rule  | fail              | ''",
        "observes/inside=true       | observed          | allowed observed",
        "observes/inside=false      | fail              | allowed violated",
        "hangs-on-a-disputed-rule   | observed          | disputed observed",
        "needs-a-later-version      | not-applicable    | ''",
        "hangs-in-a-check           | hang hang skipped | other violated",
        "hangs-outside-any-check    | hang              | must violated",
        "fails-outside-any-check    | fail              | ''",
        "runs-out-of-resources      | observed          | ''",
        "cleans-up-with-its-peers-help | pass            | must holds",
        "lacks-a-procedure            | unsupported       | must unsupported",
        "damages-its-successors     | fail pass pass    | must violated",
        "damages-another-rule       | fail pass         | must violated other holds",
        "writes-past-its-buffer     | fail              | ''"
      })
  void outcomesAndVerdicts(String test, String outcomes, String verdicts)
      throws InterruptedException {
    Results results = run(test);
    assertThat(results.tests().stream().map(t -> t.outcome().toString()).collect(joining(" ")))
        .isEqualTo(outcomes);
    assertThat(
            results.rules().stream()
                .filter(rule -> rule.verdict() != Verdict.UNTESTED && !rule.id().equals(FUTURE))
                .map(rule -> rule.id().substring("probes.".length()) + " " + rule.verdict())
                .collect(joining(" ")))
        .isEqualTo(verdicts);
  }

  @Test
  void aRerunAddsNothingToWhatATestLacks() throws InterruptedException {
    assertThat(run("lacks-a-procedure-unless-damaged").tests().getLast().message())
        .endsWith("MPI_Nothing");
  }

  @Test
  void aHangNamesTheCall() throws InterruptedException {
    assertThat(run("hangs-outside-any-check").tests().getFirst().message())
        .contains("rank 0 in MPI_Wait(&request1");
  }

  @Test
  void pollingIsNoProgress() throws InterruptedException {
    assertThat(run("polls-with-new-statuses").tests().getFirst().message())
        .startsWith("no call returned");
  }

  @Test
  void aFailureInFinalizeIsNotLost() throws InterruptedException {
    Results results = run("leaks");
    assertThat(results.jobFailures()).singleElement().asString().contains("1 unfreed MPI_Request");
    assertThat(results.anyAdverse()).isTrue();
  }
}
