package io.github.mpitck.harness.run;

import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.results.JobFailure;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What a run has found so far. All its jobs write here, and its listener hears one at a time. */
final class Ledger {
  private final RunListener listener;
  private final Forecast forecast;
  private final boolean failFast;
  private final Map<String, TestResult> results = new HashMap<>();
  private final Set<String> jobFailures = new LinkedHashSet<>();
  private String stopped = "";

  Ledger(RunListener listener, Forecast forecast, boolean failFast) {
    this.listener = listener;
    this.forecast = forecast;
    this.failFast = failFast;
  }

  synchronized void running(TestCase test) {
    listener.running(test);
  }

  synchronized void record(TestResult result) {
    listener.finished(result, forecast.isNews(result));
    revise(result);
  }

  /** Replaces the result of a test. */
  synchronized void revise(TestResult result) {
    results.put(result.id(), result);
    stopIfNews(result);
  }

  synchronized void recordJobFailure(String description) {
    jobFailures.add(description);
    stopIfNews(JobFailure.asTest(description));
  }

  private void stopIfNews(TestResult result) {
    if (failFast && forecast.isNews(result)) {
      stop(TestExecutor.FAILED_FAST);
    }
  }

  /** Ends the run. The first reason counts. */
  synchronized void stop(String why) {
    stopped = stopped.isEmpty() ? why : stopped;
  }

  synchronized String stopped() {
    return stopped;
  }

  synchronized boolean isStopped() {
    return !stopped.isEmpty();
  }

  synchronized List<String> jobFailures() {
    return List.copyOf(jobFailures);
  }

  /** The result of a test, or what is made of the reason why the run did not reach it. */
  synchronized TestResult resultOf(String id, Function<String, TestResult> skipped) {
    TestResult result = results.get(id);
    return result != null ? result : skipped.apply(stopped.lines().findFirst().orElse(""));
  }

  TestResult resultOf(TestCase test) {
    return resultOf(test.id(), why -> Judge.notRun(test, Outcome.SKIPPED, why));
  }
}
