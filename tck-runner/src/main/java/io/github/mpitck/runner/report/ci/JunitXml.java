package io.github.mpitck.runner.report.ci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.RankTrace;
import io.github.mpitck.harness.results.TestResult.Violation;
import io.github.mpitck.runner.report.Conclusion;
import io.github.mpitck.runner.report.Failures;
import io.github.mpitck.runner.report.Sections;
import io.github.mpitck.runner.report.Text;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** {@code junit.xml}, in the subset of the format that both Jenkins and GitLab read. */
public final class JunitXml {
  /** GitLab refuses a file of 30 MB, so later failures have only their message. */
  private static final int FAILURES_IN_FULL = 1000;

  private static final int MESSAGE_LIMIT = 300;
  private static final int DETAILS_LIMIT = 8000;
  private static final int CALLS_SHOWN = 10;

  private enum Mark {
    NONE,
    FAILURE,
    ERROR,
    SKIPPED
  }

  private final Failures failures;
  private final XMLStreamWriter xml;
  private int inFull;

  private JunitXml(Failures failures, XMLStreamWriter xml) {
    this.failures = failures;
    this.xml = xml;
  }

  /** The file for a run. */
  public static byte[] of(Results results) {
    var text = new StringWriter();
    try {
      new JunitXml(
              new Failures(results),
              XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
          .document(results);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text.toString().getBytes(UTF_8);
  }

  private void document(Results results) throws XMLStreamException {
    List<TestResult> tests =
        Stream.concat(failures.tests().stream(), shortfall(results).stream()).toList();
    xml.writeStartDocument("UTF-8", "1.0");
    open("testsuites", "mpi-tck: " + new Conclusion(results).library(), results.millis());
    totals(tests);
    Map<String, List<TestResult>> areas =
        tests.stream().collect(groupingBy(TestResult::area, LinkedHashMap::new, toList()));
    for (Map.Entry<String, List<TestResult>> area : areas.entrySet()) {
      List<TestResult> members = area.getValue();
      open("testsuite", area.getKey(), members.stream().mapToLong(TestResult::millis).sum());
      totals(members);
      attribute("skipped", count(members, Mark.SKIPPED));
      for (TestResult test : members) {
        testCase(test);
      }
      xml.writeCharacters("\n");
      xml.writeEndElement();
    }
    xml.writeCharacters("\n");
    xml.writeEndElement();
    xml.writeCharacters("\n");
    xml.close();
  }

  /** A run that was cut short, or ran nothing, must not look green. */
  private Optional<TestResult> shortfall(Results results) {
    boolean ranAny = results.tests().stream().anyMatch(test -> test.outcome().hasRun());
    boolean red = failures.tests().stream().anyMatch(failures::isUnexpected);
    return new Conclusion(results)
        .incomplete()
        .or(() -> ranAny ? Optional.empty() : Optional.of("No test ran."))
        .map(why -> Failures.standIn("run/complete", red ? Outcome.SKIPPED : Outcome.CRASH, why));
  }

  private void testCase(TestResult test) throws XMLStreamException {
    open("testcase", test.id(), test.millis());
    // Jenkins takes what is before the last dot for a package, and so lists the areas.
    attribute("classname", Failures.sweep(test.id()).replace('.', '_').replace('/', '.'));
    Mark mark = mark(test);
    if (mark != Mark.NONE) {
      String message = Text.shortened(Text.oneLine(message(test)), MESSAGE_LIMIT);
      xml.writeStartElement(mark.name().toLowerCase(Locale.ROOT));
      attribute("message", message);
      if (mark != Mark.SKIPPED) {
        attribute("type", test.outcome());
        // GitLab shows this text, and not the attribute.
        boolean full = inFull++ < FAILURES_IN_FULL;
        xml.writeCharacters(
            Text.printable(full ? Text.shortened(details(test), DETAILS_LIMIT) : message));
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private Mark mark(TestResult test) {
    if (failures.isUnexpected(test)) {
      boolean endedJob = test.outcome() == Outcome.HANG || test.outcome() == Outcome.CRASH;
      return endedJob ? Mark.ERROR : Mark.FAILURE;
    }
    return test.outcome().isAdverse() || !test.outcome().hasRun() ? Mark.SKIPPED : Mark.NONE;
  }

  private String message(TestResult test) {
    String what = test.message().isEmpty() ? test.outcome().toString() : test.message();
    return failures.excuse(test).map(excuse -> excuse + "; " + what).orElse(what);
  }

  private String details(TestResult test) {
    var lines = new StringJoiner("\n");
    if (test.violations().isEmpty()) {
      lines.add(message(test));
    }
    for (Violation violation : test.violations()) {
      lines.add("violated: " + violation.rule() + ", on rank " + violation.rank());
      failures
          .rule(violation.rule())
          .ifPresent(
              rule -> {
                lines.add("rule:     " + rule.statement());
                lines.add(
                    "source:   " + Sections.source(rule) + " " + Sections.url(rule).orElse(""));
              });
      lines.add("expected: " + violation.expected()).add("seen:     " + violation.seen());
    }
    failures.rerun(test).ifPresent(command -> lines.add("rerun:    " + command));
    if (test.evidence() != null) {
      for (RankTrace rank : test.evidence().ranks()) {
        lines.add("last calls of rank " + rank.rank() + ":");
        rank.calls().stream()
            .skip(Math.max(0, rank.calls().size() - CALLS_SHOWN))
            .forEach(call -> lines.add("  " + call));
        if (!rank.stuckIn().isEmpty()) {
          lines.add("  " + rank.stuckIn() + " did not return");
        }
        rank.crashLog().lines().forEach(line -> lines.add("  " + line));
      }
    }
    return lines.toString();
  }

  private void open(String element, String name, long millis) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    attribute("name", name);
    attribute("time", BigDecimal.valueOf(millis, 3).toPlainString());
  }

  private void totals(List<TestResult> tests) throws XMLStreamException {
    attribute("tests", tests.size());
    attribute("failures", count(tests, Mark.FAILURE));
    attribute("errors", count(tests, Mark.ERROR));
  }

  private long count(List<TestResult> tests, Mark mark) {
    return tests.stream().filter(test -> mark(test) == mark).count();
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, Text.printable(value.toString()));
  }
}
