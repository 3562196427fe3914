package io.github.mpitck.harness.run;

import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.job.Launcher;
import io.github.mpitck.harness.results.Fault;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.spi.AdapterException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;

/** Runs one sweep after another, in one job at a time, and blames no test for another's damage. */
final class Lane implements AutoCloseable {
  private final RunContext run;
  private final Forecast forecast;
  private final Ledger ledger;
  private final Jobs jobs;
  private final Launcher launcher;
  private final Map<String, TestCase> lastPassByRule = new HashMap<>();
  private final Map<Hosting, TestCase> lastByHosting = new EnumMap<>(Hosting.class);

  /** Whether the job has seen a failure that is being diagnosed. */
  private boolean spent;

  Lane(Launcher launcher, RunContext run) {
    this.run = run;
    this.launcher = launcher;
    forecast = run.forecast();
    ledger = run.ledger();
    jobs = new Jobs(launcher, run, this::endedBadly);
  }

  /** Starts the job that the first tests will use. */
  Crew open(JobShape shape) throws InterruptedException {
    return jobs.with(shape);
  }

  /** Takes sweeps from the queue until it is empty or the run has stopped. */
  void work(Yardstick yardstick, Queue<Batch> queue) {
    try (var prerequisites = new Prerequisites(launcher, yardstick, run.options())) {
      work(yardstick, prerequisites, queue);
    }
  }

  private void work(Yardstick yardstick, Prerequisites prerequisites, Queue<Batch> queue) {
    stopOnTrouble(
        () -> {
          boolean afterRiskless = false;
          for (Batch batch = queue.poll();
              batch != null && !ledger.isStopped();
              batch = queue.poll()) {
            if (afterRiskless && batch.risk() != Batch.Risk.NONE && forecast.purpose().isGate()) {
              // The last chance to see MPI_Finalize in a job that nothing has damaged.
              jobs.finish();
            }
            afterRiskless = batch.risk() == Batch.Risk.NONE;
            runSweep(yardstick, prerequisites, batch.tests());
          }
          jobs.finish();
        });
  }

  private interface Step {
    void run() throws InterruptedException;
  }

  private void stopOnTrouble(Step step) {
    try {
      step.run();
    } catch (InterruptedException _) {
      ledger.stop(TestExecutor.INTERRUPTED);
    } catch (AdapterException e) {
      ledger.stop("a job could not be started: " + e.getMessage());
    }
  }

  /** Finalizes a job that has run no test, unless one that has was finalized. */
  void ensureFinalized(JobShape shape) {
    if (!jobs.hasFinalized() && !ledger.isStopped()) {
      stopOnTrouble(
          () -> {
            jobs.with(shape);
            jobs.finish();
          });
    }
  }

  private void runSweep(Yardstick yardstick, Prerequisites prerequisites, List<TestCase> sweep)
      throws InterruptedException {
    if (spent) {
      jobs.discardIfFailed();
      spent = false;
    }
    var confirmed = new HashSet<Set<Fault>>();
    var repeats = new ArrayList<TestCase>();
    var losses = new Losses(run);
    for (TestCase test : sweep) {
      Optional<String> exemption = yardstick.exemption(test);
      Optional<String> unmet =
          exemption.isPresent() || ledger.isStopped()
              ? Optional.empty()
              : prerequisites.unmet(test);
      Optional<TestResult> notRun =
          exemption
              .map(why -> Judge.notRun(test, Outcome.NOT_APPLICABLE, why))
              .or(() -> unmet.map(why -> Judge.notRun(test, Outcome.UNSUPPORTED, why)))
              .or(() -> losses.excuse(test).map(why -> Judge.notRun(test, Outcome.SKIPPED, why)));
      if (notRun.isPresent()) {
        ledger.record(notRun.get());
      } else if (!ledger.isStopped()) {
        ledger.running(test);
        Trial trial = settle(yardstick, test, confirmed);
        if (!trial.failed()) {
          repeats.clear();
          trial.result().checked().forEach(rule -> lastPassByRule.put(rule, test));
        } else if (needsDiagnosis(trial) && trial.suspect() && !trial.recovered()) {
          repeats.add(test);
        }
        losses.note(trial);
        ledger.record(trial.result());
      }
    }
    spotCheck(yardstick, repeats);
  }

  /** Runs a test, and again if a new kind of failure may be due to its job or to a short wait. */
  private Trial settle(Yardstick yardstick, TestCase test, Set<Set<Fault>> confirmed)
      throws InterruptedException {
    Prospect prospect = forecast.of(test.id());
    Trial trial = trial(yardstick, test, prospect);
    if (needsDiagnosis(trial)
        && !confirmed.contains(trial.symptom())
        && (trial.suspect() || (trial.wasHurried(prospect) && forecast.isNews(trial.result())))) {
      jobs.discard();
      trial = retrial(yardstick, test, trial.result());
    }
    if (needsDiagnosis(trial)) {
      spent = true;
      confirmed.add(trial.symptom());
      run.precedents().learn(trial.transcript());
    }
    return trial;
  }

  /** A gate takes a failure that was diagnosed when its file was made for what it was then. */
  private boolean needsDiagnosis(Trial trial) {
    return trial.failed() && (!forecast.purpose().isGate() || forecast.isNews(trial.result()));
  }

  /**
   * A sweep's repeats of a confirmed failure would cost a launch each. But if no test has passed
   * since, they may all be lasting damage. So unless the job can still pass a test of the same
   * rule, they are rerun from the last until one fails again.
   */
  private void spotCheck(Yardstick yardstick, List<TestCase> repeats) throws InterruptedException {
    if (repeats.isEmpty() || stillPassesAnotherTest(yardstick, repeats.getLast())) {
      return;
    }
    for (TestCase test : repeats.reversed()) {
      jobs.discardIfFailed();
      Trial trial = retrial(yardstick, test, ledger.resultOf(test));
      ledger.revise(trial.result());
      if (trial.failed()) {
        spent |= needsDiagnosis(trial);
        return;
      }
    }
  }

  private boolean stillPassesAnotherTest(Yardstick yardstick, TestCase failed)
      throws InterruptedException {
    Optional<TestCase> witness =
        ledger.resultOf(failed).violatedRules().stream()
            .flatMap(rule -> Stream.ofNullable(lastPassByRule.get(rule)))
            .filter(test -> test.sweep().shape().equals(failed.sweep().shape()))
            .findFirst();
    return witness.isPresent()
        && jobs.isSuspect()
        && !trial(yardstick, witness.get(), Prospect.CLEAN).failed();
  }

  /** Runs a test again whose failure may not have been its own. This result counts. */
  private Trial retrial(Yardstick yardstick, TestCase test, TestResult doubted)
      throws InterruptedException {
    // Only what is expected may rest on a short wait.
    Trial trial =
        trial(yardstick, test, forecast.isNews(doubted) ? Prospect.CLEAN : forecast.of(test.id()));
    String note =
        "a job that earlier tests may have damaged gave "
            + doubted.outcome()
            + ": "
            + doubted.message();
    // The message of an unsupported test is the list of what it lacks.
    return trial.result().outcome().isAdverse()
        ? trial
        : new Trial(trial.result().noting(note), trial.transcript(), false);
  }

  private Trial trial(Yardstick yardstick, TestCase test, Prospect prospect)
      throws InterruptedException {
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
    Transcript transcript = new Attempt(yardstick.catalogue(), crew, run, prospect).run(test);
    TestResult result = Judge.result(yardstick, test, transcript);
    boolean mayLeaveMessages = test.sweep().erroneous() || !transcript.ranToItsEnd();
    if (!transcript.survived
        || shape.hosting() == Hosting.PRISTINE
        || (mayLeaveMessages && !yardstick.isolatesTests())) {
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
      ledger.revise(Restatement.failure(last, "at the end of its job, " + what));
    } else {
      ledger.recordJobFailure(what);
    }
  }

  @Override
  public void close() {
    jobs.close();
  }
}
