package io.github.mpitck.runner.report.html;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.Evidence;
import io.github.mpitck.harness.results.TestResult.Observation;
import io.github.mpitck.harness.results.TestResult.Violation;
import io.github.mpitck.runner.report.Failures;

/** All that is known about one test, as it is shown when it is opened. */
final class TestDetails {
  private final Failures failures;

  TestDetails(Failures failures) {
    this.failures = failures;
  }

  /** Nothing for a test that passed and has no more to say. */
  Html of(TestResult test) {
    return Html.of(
        "{}{}",
        test.violations().isEmpty() ? fact("Message", test.message()) : Html.NONE,
        Html.of(
            "{}{}{}",
            Html.each(test.violations(), v -> Html.of("{}{}", rule(v.rule()), violation(v))),
            Html.each(test.observations(), TestDetails::observation),
            test.outcome().isAdverse() ? aftermath(test) : Html.NONE));
  }

  /** The example of a group, whose rule stands above it already. */
  Html of(Failures.Group group) {
    TestResult test = group.example();
    RuleResult rule = group.rule();
    return Html.of(
        "{}{}{}{}",
        rule == null ? Html.NONE : fact("Source", source(rule)),
        group.violations().isEmpty()
            ? fact("Seen", test.message())
            : violation(group.violations().getFirst()),
        fact("Test", Html.of("<code>{}</code> {}", test.id(), Html.badge(test.outcome()))),
        aftermath(test));
  }

  private Html rule(String id) {
    return fact(
        "Rule",
        Html.of(
            "<code>{}</code>{}",
            id,
            failures
                .rule(id)
                .map(rule -> Html.of(", {}<br>{}", source(rule), rule.statement()))
                .orElse(Html.NONE)));
  }

  static Html source(RuleResult rule) {
    return Html.of(
        "{}{}",
        Html.source(rule),
        Html.unlessBlank("; deprecated since {}, but still required", rule.deprecated()));
  }

  private static Html violation(Violation violation) {
    return Html.of(
        "{}{}",
        fact("Expected", violation.expected()),
        fact(
            "Seen",
            Html.of(
                "<mark>{}</mark> <small>on rank {}{}</small>",
                violation.seen(),
                violation.rank(),
                Html.unlessBlank(", at {}", violation.where()))));
  }

  private static Html observation(Observation observation) {
    return fact(
        "Observed", Html.of("<code>{}</code>: {}", observation.rule(), observation.outcome()));
  }

  private Html aftermath(TestResult test) {
    Evidence evidence = test.evidence();
    return Html.of(
        "{}{}{}",
        fact("Gate", failures.excuse(test).orElse("")),
        failures
            .rerun(test)
            .map(command -> fact("Rerun", Html.of("<code class=\"command\">{}</code>", command)))
            .orElse(Html.NONE),
        evidence == null ? Html.NONE : evidence(test, evidence));
  }

  private static Html evidence(TestResult test, Evidence evidence) {
    boolean checkFailed = test.outcome() == Outcome.FAIL && !test.violations().isEmpty();
    int failedRank = checkFailed ? test.violations().getFirst().rank() : Timeline.NOBODY;
    return Html.of(
        "{}{}{}",
        new CallDiagram(evidence.ranks(), failedRank).html(),
        Html.each(evidence.ranks(), rank -> log("Crash of rank " + rank.rank(), rank.crashLog())),
        log("Output", evidence.output()));
  }

  private static Html log(String label, String text) {
    return text.isBlank() ? Html.NONE : fact(label, Html.of("<pre>{}</pre>", text));
  }

  /** A labelled line, or nothing if there is no value. */
  static Html fact(String label, Object value) {
    return value.toString().isBlank()
        ? Html.NONE
        : Html.of("<dl><dt>{}</dt><dd>{}</dd></dl>", label, value);
  }
}
