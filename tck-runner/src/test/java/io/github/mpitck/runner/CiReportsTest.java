package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Verdict;
import io.github.mpitck.runner.report.ci.JunitXml;
import io.github.mpitck.runner.report.ci.PullRequestSummary;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

/** {@code junit.xml} and {@code summary.md}. */
final class CiReportsTest {
  private static final String TOTALS = "concat(/*/@tests, ' ', /*/@failures, ' ', /*/@errors)";

  private final Sample sample = new Sample().rule("cancel.a", Verdict.VIOLATED);

  private String junit(String path) throws XPathExpressionException {
    var xml = new InputSource(new ByteArrayInputStream(JunitXml.of(sample.results())));
    return XPathFactory.newInstance().newXPath().evaluate(path, xml);
  }

  private String mark(String test) throws XPathExpressionException {
    return junit("name(/testsuites/testsuite/testcase[@name='" + test + "']/*)");
  }

  private String summary() {
    return PullRequestSummary.of(sample.results());
  }

  private void gate(boolean updated) {
    sample
        .test("cancel/known", "cancel.a", Outcome.FAIL)
        .test("cancel/new", "cancel.a", Outcome.FAIL)
        .test("cancel/fixed", "cancel.a", Outcome.PASS);
    sample.gate =
        new GateResult(
            "known.yaml",
            updated,
            List.of(Sample.item("cancel/new", "")),
            List.of(Sample.item("cancel/known", "a fix is planned")),
            List.of(Sample.item("cancel/fixed", "")),
            List.of(Sample.item("cancel/gone", "")));
  }

  @Test
  void eachOutcomeHasItsMark() throws XPathExpressionException {
    var marks = new ArrayList<String>();
    for (Outcome outcome : Outcome.values()) {
      sample.test("cancel/sweep/as=" + outcome, "cancel.a", outcome);
      marks.add(outcome + ":" + mark("cancel/sweep/as=" + outcome));
    }
    assertThat(String.join(" ", marks))
        .isEqualTo(
            "pass: fail:failure hang:error crash:error observed: unsupported:failure"
                + " not-applicable:skipped skipped:skipped");
    assertThat(junit(TOTALS)).isEqualTo("8 2 2");
    assertThat(junit("concat(//testcase/@classname, ' ', //testcase/@time)"))
        .isEqualTo("cancel.sweep 1.500");
    assertThat(junit("//failure"))
        .contains("What cancel.a says.", "node84.htm", "the right thing", "the wrong thing")
        .contains("MPI_Probe(", "--only cancel/sweep/as=fail");
  }

  @Test
  void underAGateOnlyWhatIsNewFails() throws XPathExpressionException {
    gate(false);
    assertThat(junit(TOTALS)).isEqualTo("3 1 0");
    assertThat(mark("cancel/new")).isEqualTo("failure");
    assertThat(junit("//skipped/@message")).startsWith("known: a fix is planned");
    assertThat(summary())
        .containsSubsequence(
            "1 new, 1 known, 1 fixed",
            "### New failures",
            "--only cancel/new",
            "### Fixed",
            "cancel/fixed",
            "cancel/gone");
  }

  @Test
  void whatWasJustWrittenToTheGateDoesNotFail() throws XPathExpressionException {
    gate(true);
    assertThat(junit(TOTALS)).isEqualTo("3 0 0");
    assertThat(summary()).contains("### Known", "a fix is planned").doesNotContain("### New");
  }

  @Test
  void runThatIsEmptyOrCutShortIsNotGreen() throws XPathExpressionException {
    assertThat(mark("run/complete")).isEqualTo("error");
    sample.test("cancel/a", "cancel.a", Outcome.PASS);
    assertThat(junit(TOTALS)).isEqualTo("1 0 0");
    sample.stopped = "it was interrupted";
    assertThat(junit("//error")).contains("it was interrupted");
    assertThat(summary()).contains("has no verdict", "it was interrupted");
  }

  @Test
  void failureInFinalizeIsOneTest() throws XPathExpressionException {
    sample.test("cancel/a", "cancel.a", Outcome.PASS).jobFailures.addAll(List.of("one", "two"));
    assertThat(junit(TOTALS)).isEqualTo("2 1 0");
    assertThat(junit("//testcase[@name='job/finalize']")).contains("one", "two");
  }

  @Test
  void extensionHasItsOwnVerdictAndNoLinkToTheStandard() {
    Sample other =
        new Sample()
            .rule("cancel.a", Verdict.HOLDS)
            .rule("endpoints.a", Verdict.VIOLATED)
            .test("cancel/a", "cancel.a", Outcome.PASS)
            .test("endpoints/a", "endpoints.a", Outcome.FAIL);
    assertThat(PullRequestSummary.of(other.results()))
        .contains(
            "broke no rule", "do not bear on conformance: 1 violated", "(extension A, 1 test)");
  }

  @Test
  void textOfALibraryStaysText() throws XPathExpressionException {
    sample.library = Sample.HOSTILE;
    sample.test("cancel/a", "cancel.a", Outcome.FAIL, Sample.HOSTILE);
    assertThat(junit("//failure")).contains("<img src=x onerror=alert(1)>\" ]]>", "?[2J ? ? ? é");
    assertThat(summary()).contains("\\<img").doesNotContain("@all", "\u001b", " `x`", " | ");
  }

  @Test
  void summaryFitsInAComment() {
    for (int i = 0; i < 500; i++) {
      sample.rule("cancel.r" + i, Verdict.VIOLATED);
      sample.test("cancel/t" + i, "cancel.r" + i, Outcome.FAIL, "*".repeat(5000));
    }
    assertThat(summary()).hasSizeLessThan(65_536).contains("more in `report.html`", "Not tested");
  }
}
