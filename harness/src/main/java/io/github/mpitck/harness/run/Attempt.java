package io.github.mpitck.harness.run;

import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.job.Job.Report;
import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.protocol.Event.Ending;
import io.github.mpitck.harness.results.Fault;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.test.Measurement;
import java.time.Duration;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drives one test through a job: it serves the ranks' syncs, and watches for a hang or a crash. */
final class Attempt {
  /** A test that keeps making calls has still hung after this many time-outs. */
  private static final int TIMEOUTS_IN_ALL = 30;

  /** How long ranks get to leave a test that one of them has left. */
  private static final Duration GRACE = Duration.ofMillis(200);

  private final Catalogue catalogue;
  private final Crew crew;
  private final RunOptions options;
  private final Precedents precedents;
  private final Prospect prospect;

  /** Whether a gate expects the test to go wrong every time. */
  private final boolean foregone;

  private final Transcript transcript = new Transcript();
  private final NavigableMap<Integer, Event.Arrived> atSync = new TreeMap<>();
  private final Postmortem postmortem;
  private boolean abandoned;

  // Started only once a tick passes in silence, which few tests last long enough for.
  private @Nullable Stopwatch sinceStart;
  private @Nullable Stopwatch sinceProgress;
  private long progress;

  /** What the prospect names is not waited for in full. */
  Attempt(Catalogue catalogue, Crew crew, RunContext run, Prospect prospect) {
    this.catalogue = catalogue;
    this.crew = crew;
    this.prospect = prospect;
    foregone =
        run.forecast().purpose().isGate()
            && !prospect.always().isEmpty()
            && prospect.sometimes().isEmpty();
    options = run.options();
    precedents = run.precedents();
    postmortem = new Postmortem(crew, transcript, atSync.keySet());
  }

  Transcript run(TestCase test) throws InterruptedException {
    long start = System.nanoTime();
    crew.job.takeOutput();
    crew.tellAll(
        new Command.Run(
            test.sweep().testClass().getName(),
            test.sweep().origin().id(),
            test.index(),
            test.seedIn(options.seed()),
            options.patience(),
            foregone ? precedents.tokenPatience() : precedents.briefPatience(),
            overdueRules(test)));
    boolean going = true;
    while (going && transcript.endings.size() < crew.size()) {
      Report report = crew.next();
      going = report == null ? keepWaiting(test) : handle(report);
    }
    transcript.survived = going;
    if (going && sinceProgress != null) {
      precedents.sawPause(sinceProgress.read());
    }
    if (transcript.evidence == null && !transcript.ranToItsEnd()) {
      postmortem.keepEvidence();
    }
    transcript.millis = (System.nanoTime() - start) / 1_000_000;
    return transcript;
  }

  private List<String> overdueRules(TestCase test) {
    Sweep sweep = test.sweep();
    // A rerun on endpoints is charged to a rule of its own, but waits under the original ones.
    Stream<String> expected =
        sweep.origin().equals(sweep) || prospect.isClean()
            ? prospect.faults().map(Fault::rule).filter(rule -> !rule.isEmpty())
            : sweep.origin().rules().stream();
    return Stream.concat(precedents.overdueRules().stream(), expected).toList();
  }

  private boolean handle(Report report) throws InterruptedException {
    int rank = crew.introduction(report.from()).rank();
    switch (report.event()) {
      case Event.Arrived arrived -> arrive(rank, arrived);
      case Event.Violated violated -> {
        if (transcript.violations.isEmpty()) {
          postmortem.keepEvidence(rank, violated.calls());
        }
        transcript.add(rank, violated);
      }
      case Event.Measured(String rule, Measurement measurement) ->
          transcript.observations.add(
              new TestResult.Observation(rule, Measurement.OUTCOME, measurement));
      case Event.Observed(String rule, String outcome) ->
          transcript.observations.add(new TestResult.Observation(rule, outcome));
      case Event.Done done -> {
        transcript.endings.putIfAbsent(rank, done);
        if (done.ending() != Ending.FINISHED) {
          abandon();
        }
      }
      default -> {
        postmortem.crash(rank, !prospect.mayEndAs(Outcome.CRASH));
        return false;
      }
    }
    return true;
  }

  private void arrive(int rank, Event.Arrived arrived) {
    atSync.put(rank, arrived);
    if (abandoned || atSync.size() < crew.size()) {
      return;
    }
    if (atSync.values().stream().anyMatch(other -> other.last() != arrived.last())) {
      // Only a library that misled the ranks, or a faulty test, sends them different ways.
      transcript.mismatchedSyncs = true;
      abandon();
      return;
    }
    crew.tellAll(new Command.Release(atSync.values().stream().map(Event.Arrived::text).toList()));
    atSync.clear();
  }

  private void abandon() {
    if (!abandoned) {
      abandoned = true;
      crew.tellAll(new Command.Abandon());
    }
  }

  /** How long the ranks may stay where they are. */
  private Duration limit(TestCase test) {
    if (prospect.mayEndAs(Outcome.HANG)) {
      return foregone ? precedents.tokenTimeout() : precedents.briefTimeout();
    }
    return Judge.excusesHang(catalogue, test.sweep().origin(), postmortem.stakes())
        ? precedents.briefTimeout()
        : precedents.timeout(postmortem.stuckProcedures());
  }

  private boolean keepWaiting(TestCase test) {
    if (sinceStart == null) {
      sinceStart = crew.stopwatch();
    }
    long now = crew.progress();
    if (sinceProgress == null || now != progress) {
      if (sinceProgress != null) {
        precedents.sawPause(sinceProgress.read());
      }
      progress = now;
      sinceProgress = crew.stopwatch();
    }
    Duration stalled = sinceProgress.read();
    if (abandoned && stalled.compareTo(GRACE) > 0) {
      return false;
    }
    Duration limit = limit(test);
    if (stalled.compareTo(limit) > 0) {
      postmortem.hang("no call returned for %.1f s".formatted(stalled.toMillis() / 1000.0));
      return false;
    }
    Duration inAll = sinceStart.read();
    Duration unit = prospect.mayEndAs(Outcome.HANG) ? limit : options.timeout();
    if (inAll.compareTo(unit.multipliedBy(TIMEOUTS_IN_ALL)) > 0) {
      postmortem.hang("the test had not ended after " + inAll.toSeconds() + " s");
      return false;
    }
    return true;
  }
}
