package io.github.mpitck.harness.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.job.Launcher;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.results.Implementation;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.spi.AdapterException;
import io.github.mpitck.spi.Extensions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs tests on an implementation. Jobs live across tests, since a launch costs a thousand times
 * what a test does. An instance serves one run.
 */
public final class TestExecutor {
  /** The reason for stopping that {@code --fail-fast} gives. */
  public static final String FAILED_FAST = "stopped at the first failure";

  /** After this many lost jobs the rest of a sweep is skipped. */
  private static final int JOBS_PER_SWEEP = 2;

  private final Catalogue catalogue;
  private final RunOptions options;
  private final RunListener listener;
  private final Jobs jobs;
  private final Precedents precedents;
  private final Map<String, TestResult> results = new HashMap<>();
  private final Map<String, TestCase> lastPassByRule = new HashMap<>();
  private final Set<String> jobFailures = new LinkedHashSet<>();
  private final Map<Hosting, TestCase> lastByHosting = new EnumMap<>(Hosting.class);
  private final boolean ownChoices;
  private Yardstick yardstick;
  private String stopped = "";

  /** What makes two failures in a sweep the same failure. */
  private record Symptom(Outcome outcome, Set<String> rules) {}

  private record Trial(TestResult result, Transcript transcript, boolean suspect) {
    Symptom symptom() {
      return new Symptom(result.outcome(), result.violatedRules());
    }

    boolean failed() {
      return result.outcome().isFailure();
    }

    /** Whether it failed in a job that another test may have damaged. */
    boolean isDoubtful() {
      return failed() && suspect;
    }

    /** Whether it only needed a rescue, after which the library did all the rest right. */
    boolean recovered() {
      return transcript.ranToItsEnd()
          && transcript.overdueRules.equals(result.violatedRules())
          && !result.violations().isEmpty();
    }

    boolean costItsJob() {
      return !transcript.survived && (failed() || transcript.disaster != null);
    }
  }

  /** An executor for the implementation that a launcher starts. */
  public TestExecutor(
      Catalogue catalogue, Launcher launcher, RunOptions options, RunListener listener) {
    this.catalogue = catalogue;
    this.options = options;
    this.listener = listener;
    jobs = new Jobs(launcher, options, this::endedBadly);
    precedents = new Precedents(options);
    ownChoices = launcher.extensions() == Extensions.AS_THE_REFERENCE;
    yardstick = new Yardstick(catalogue, MpiVersion.LATEST, ownChoices, "");
  }

  /**
   * Runs the tests. If the thread is interrupted, or a later job cannot be started, the results say
   * so and keep all that was found until then.
   *
   * @param scope the selectors that chose the tests, for the results
   * @param remarks how the implementation is started, for the results
   * @throws AdapterException if the first job cannot be started
   * @throws InterruptedException if the thread is interrupted before it has
   */
  public Results run(List<TestCase> tests, List<String> scope, List<String> remarks)
      throws InterruptedException {
    long start = System.nanoTime();
    try (jobs) {
      List<List<TestCase>> sweeps = inRunningOrder(tests);
      // One rank alone would not show that the launcher and the library belong together.
      Sweep opening = sweeps.getFirst().getFirst().sweep();
      Crew first =
          jobs.with(
              new JobShape(Math.max(2, opening.ranks()), opening.threads(), Hosting.ORDINARY));
      Event.Ready ready = first.introduction(first.member(0));
      yardstick = new Yardstick(catalogue, ready.version(), ownChoices, ready.proposals());
      var implementation = Implementation.of(ready.library(), ready.version(), ready.provided());
      listener.started(implementation, tests.size());
      runAll(sweeps);
      List<TestResult> all = tests.stream().map(this::resultOf).toList();
      return new Results(
          Results.SCHEMA,
          options.seed(),
          (System.nanoTime() - start) / 1_000_000,
          implementation,
          ready.version().toString(),
          scope,
          null,
          "",
          Stream.concat(remarks.stream(), ready.remarks().stream()).toList(),
          stopped,
          0,
          List.copyOf(jobFailures),
          null,
          null,
          all,
          Verdicts.of(yardstick, all));
    }
  }

  /**
   * By job shape, ordinary pairs first. Erroneous tests come last, where they can damage no correct
   * one.
   */
  private static List<List<TestCase>> inRunningOrder(List<TestCase> tests) {
    Map<Sweep, List<TestCase>> bySweep =
        tests.stream()
            .collect(groupingBy(TestCase::sweep, LinkedHashMap::new, Collectors.toList()));
    return bySweep.keySet().stream()
        .sorted(
            Comparator.comparing((Sweep s) -> s.shape().hosting())
                .thenComparing(s -> s.ranks() != 2)
                .thenComparingInt(Sweep::ranks)
                .thenComparing(Sweep::threads)
                .thenComparing(Sweep::erroneous))
        .map(sweep -> requireNonNull(bySweep.get(sweep)))
        .toList();
  }

  private void runAll(List<List<TestCase>> sweeps) {
    try {
      for (List<TestCase> sweep : sweeps) {
        if (stopped.isEmpty()) {
          runSweep(sweep);
        }
      }
      jobs.finish();
    } catch (InterruptedException _) {
      stopped = "the run was interrupted";
    } catch (AdapterException e) {
      stopped = "a job could not be started: " + e.getMessage();
    }
  }

  private void runSweep(List<TestCase> sweep) throws InterruptedException {
    jobs.discardIfFailed();
    var confirmed = new HashSet<Symptom>();
    var repeats = new ArrayList<TestCase>();
    int jobsLost = 0;
    for (TestCase test : sweep) {
      Optional<String> exemption = yardstick.exemption(test);
      if (exemption.isPresent()) {
        record(Judge.notRun(test, Outcome.NOT_APPLICABLE, exemption.get()));
      } else if (jobsLost >= JOBS_PER_SWEEP) {
        record(
            Judge.notRun(
                test, Outcome.SKIPPED, "two tests of this sweep already ended their jobs"));
      } else if (stopped.isEmpty()) {
        listener.running(test);
        Trial trial = trial(test);
        if (trial.isDoubtful() && !confirmed.contains(trial.symptom())) {
          jobs.discard();
          trial = retrial(test, trial.result());
        }
        if (trial.failed()) {
          confirmed.add(trial.symptom());
          precedents.learn(trial.transcript());
        } else {
          repeats.clear();
          trial.result().checked().forEach(rule -> lastPassByRule.put(rule, test));
        }
        if (trial.isDoubtful() && !trial.recovered()) {
          repeats.add(test);
        }
        jobsLost += trial.costItsJob() ? 1 : 0;
        record(trial.result());
      }
    }
    spotCheck(repeats);
  }

  /**
   * A sweep's repeats of a confirmed failure would cost a launch each. But if no test has passed
   * since, they may all be lasting damage. So unless the job can still pass a test of the same
   * rule, they are rerun from the last until one fails again.
   */
  private void spotCheck(List<TestCase> repeats) throws InterruptedException {
    if (repeats.isEmpty() || stillPassesAnotherTest(repeats.getLast())) {
      return;
    }
    for (TestCase test : repeats.reversed()) {
      jobs.discardIfFailed();
      Trial trial = retrial(test, resultOf(test));
      results.put(test.id(), trial.result());
      if (trial.failed()) {
        return;
      }
    }
  }

  private boolean stillPassesAnotherTest(TestCase failed) throws InterruptedException {
    Optional<TestCase> witness =
        resultOf(failed).violatedRules().stream()
            .flatMap(rule -> Stream.ofNullable(lastPassByRule.get(rule)))
            .filter(test -> test.sweep().shape().equals(failed.sweep().shape()))
            .findFirst();
    return witness.isPresent() && jobs.isSuspect() && !trial(witness.get()).failed();
  }

  /** Runs a test again that failed where others may have been to blame. This result counts. */
  private Trial retrial(TestCase test, TestResult doubted) throws InterruptedException {
    Trial trial = trial(test);
    String note =
        "a job that earlier tests may have damaged gave "
            + doubted.outcome()
            + ": "
            + doubted.message();
    return trial.failed()
        ? trial
        : new Trial(trial.result().noting(note), trial.transcript(), false);
  }

  private Trial trial(TestCase test) throws InterruptedException {
    JobShape shape = test.sweep().shape();
    Crew crew;
    try {
      crew = jobs.with(shape);
    } catch (AdapterException e) {
      if (!shape.hosting().hasEndpoints()) {
        throw e;
      }
      // Ordinary jobs start, so it is the extension that has failed.
      return new Trial(
          Restatement.failure(test, "the endpoints could not be made: " + e.getMessage()),
          new Transcript(),
          false);
    }
    lastByHosting.put(shape.hosting(), test);
    boolean suspect = jobs.isSuspect();
    Transcript transcript = new Attempt(catalogue, crew, options, precedents).run(test);
    TestResult result = Judge.result(yardstick, test, transcript);
    if (!transcript.survived || shape.hosting() == Hosting.PRISTINE) {
      jobs.discard();
    } else if (test.sweep().erroneous()
        || result.outcome().isFailure()
        || !transcript.ranToItsEnd()) {
      jobs.markSuspect(result.outcome().isFailure());
    }
    return new Trial(result, transcript, suspect);
  }

  /** What goes wrong with endpoints as the ranks must not count against the standard. */
  private void endedBadly(JobShape shape, String what) {
    TestCase last = lastByHosting.get(shape.hosting());
    if (shape.hosting().hasEndpoints() && last != null) {
      results.put(last.id(), Restatement.failure(last, "at the end of its job, " + what));
    } else {
      jobFailures.add(what);
    }
  }

  private void record(TestResult result) {
    results.put(result.id(), result);
    listener.finished(result);
    if (options.failFast() && result.outcome().isAdverse()) {
      stopped = FAILED_FAST;
    }
  }

  private TestResult resultOf(TestCase test) {
    TestResult result = results.get(test.id());
    return result != null
        ? result
        : Judge.notRun(test, Outcome.SKIPPED, stopped.lines().findFirst().orElse(""));
  }
}
