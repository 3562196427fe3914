package io.github.mpitck.harness.run;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.inventory.CProcedure;
import io.github.mpitck.harness.inventory.InventoryTests;
import io.github.mpitck.harness.job.Launcher;
import io.github.mpitck.harness.plan.TestPlan;
import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.results.Implementation;
import io.github.mpitck.harness.results.Inventory;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.spi.Extensions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs tests on an implementation. Jobs live across tests, since a launch costs a thousand times
 * what a test does.
 */
public final class TestExecutor {
  /** The reason for stopping that {@code --fail-fast} gives. */
  public static final String FAILED_FAST = "stopped at the first new failure";

  /** The reason for stopping that an interrupt gives. */
  public static final String INTERRUPTED = "the run was interrupted";

  private final Catalogue catalogue;
  private final Launcher launcher;
  private final RunOptions options;
  private final RunListener listener;

  /** An executor for the implementation that a launcher starts. */
  public TestExecutor(
      Catalogue catalogue, Launcher launcher, RunOptions options, RunListener listener) {
    this.catalogue = catalogue;
    this.launcher = launcher;
    this.options = options;
    this.listener = listener;
  }

  /** Runs tests of which nothing is known. The selectors that chose them are for the results. */
  public Results run(List<TestCase> tests, List<String> scope, List<String> remarks)
      throws InterruptedException {
    return run(TestPlan.of(tests, scope), Forecast.NONE, new Provenance("", remarks));
  }

  /**
   * Runs the tests. If the thread is interrupted, or a later job cannot be started, the results say
   * so and keep all that was found until then.
   *
   * @throws io.github.mpitck.spi.AdapterException if the first job cannot be started
   * @throws InterruptedException if the thread is interrupted before it has
   */
  public Results run(TestPlan plan, Forecast forecast, Provenance provenance)
      throws InterruptedException {
    long start = System.nanoTime();
    var run = new RunContext(options, plan.tests(), forecast, listener);
    Ledger ledger = run.ledger();
    List<Batch> batches = Batch.inRunningOrder(plan.tests(), forecast);
    try (var lane = new Lane(launcher, run)) {
      JobShape opening = opening(batches);
      Crew first = lane.open(opening);
      Event.Ready ready = first.introduction(first.member(0));
      Set<String> lacks =
          launcher.understudy().isEmpty()
              ? Set.of()
              : Set.copyOf(
                  first.askForProcedures(0, new Command.ListLacking(), options.launchLimit()));
      var yardstick =
          new Yardstick(
              launcher.hasSymbols() || !plan.procedures().isEmpty()
                  ? InventoryTests.addRules(catalogue)
                  : catalogue,
              Objects.requireNonNullElse(options.standard(), ready.version()),
              launcher.extensions() == Extensions.AS_THE_REFERENCE,
              ready.proposals(),
              lacks);
      var implementation =
          Implementation.of(
              ready.library(),
              lacks.contains("MPI_Get_version") ? null : ready.version(),
              ready.provided());
      listener.started(implementation, yardstick.version(), plan.ids().size());
      Inventory inventory = takeInventory(plan.procedures(), first, yardstick.version(), ledger);
      runSideBySide(lane, yardstick, batches, run);
      if (forecast.purpose() != Forecast.Purpose.DIAGNOSE) {
        lane.ensureFinalized(opening);
      }

      var all = new ArrayList<TestResult>();
      plan.tests().forEach(test -> all.add(ledger.resultOf(test)));
      plan.procedures()
          .forEach(
              procedure ->
                  all.add(
                      ledger.resultOf(
                          procedure.testId(),
                          why -> InventoryTests.notRun(procedure, Outcome.SKIPPED, why))));
      return new Results(
          Results.SCHEMA,
          options.seed(),
          (System.nanoTime() - start) / 1_000_000,
          implementation,
          yardstick.version().toString(),
          plan.scope(),
          plan.shard(),
          provenance.rerun(),
          Stream.concat(provenance.remarks().stream(), ready.remarks().stream()).toList(),
          ledger.stopped(),
          plan.extensionsLeftOut(),
          ledger.jobFailures(),
          null,
          inventory,
          List.copyOf(all),
          Verdicts.of(yardstick, all));
    }
  }

  /** Runs tests once more. The listener hears only that a round has begun. */
  public Results repeat(int round, TestPlan plan, Forecast forecast) throws InterruptedException {
    listener.repeating(round);
    return new TestExecutor(catalogue, launcher, options, new RunListener() {})
        .run(plan, forecast, new Provenance("", List.of()));
  }

  /** One rank alone would not show that the launcher and the library belong together. */
  private static JobShape opening(List<Batch> batches) {
    if (batches.isEmpty()) {
      return new JobShape(2, ThreadLevel.SINGLE, Hosting.ORDINARY);
    }
    Sweep sweep = batches.getFirst().sweep();
    return new JobShape(Math.max(2, sweep.ranks()), sweep.threads(), Hosting.ORDINARY);
  }

  private @Nullable Inventory takeInventory(
      List<CProcedure> procedures, Crew crew, MpiVersion version, Ledger ledger)
      throws InterruptedException {
    if (procedures.isEmpty() || !launcher.hasSymbols()) {
      String why = "only a native library exports C procedures";
      procedures.forEach(p -> ledger.record(InventoryTests.notRun(p, Outcome.NOT_APPLICABLE, why)));
      return null;
    }
    Event.LookedUp answer =
        crew.lookUp(
            procedures.stream().flatMap(p -> Stream.of(p.name(), p.twin())).toList(),
            options.launchLimit());
    var tests = new InventoryTests(version, answer.standardAbi(), Set.copyOf(answer.absent()));
    procedures.forEach(procedure -> ledger.record(tests.judge(procedure)));
    return tests.sumUp(procedures);
  }

  /** The first lane has this thread. The others get one each, and none is left on return. */
  private void runSideBySide(Lane first, Yardstick yardstick, List<Batch> batches, RunContext run) {
    var queue = new ConcurrentLinkedQueue<>(batches);
    var others = new ArrayList<Future<?>>();
    try (ExecutorService threads = Executors.newCachedThreadPool()) {
      try {
        for (int i = 1; i < Math.min(options.jobs(), batches.size()); i++) {
          others.add(
              threads.submit(
                  () -> {
                    try (var lane = new Lane(launcher, run)) {
                      lane.work(yardstick, queue);
                    }
                  }));
        }
        first.work(yardstick, queue);
        for (Future<?> other : others) {
          if (!run.ledger().stopped().equals(INTERRUPTED)) {
            other.get();
          }
        }
      } catch (InterruptedException _) {
        run.ledger().stop(INTERRUPTED);
      } catch (ExecutionException e) {
        throw new IllegalStateException(e.getCause());
      } finally {
        threads.shutdownNow();
      }
    }
  }
}
