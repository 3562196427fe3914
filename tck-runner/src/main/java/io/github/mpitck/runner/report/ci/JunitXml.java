package io.github.mpitck.runner.report.ci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.runner.report.Conclusion;
import io.github.mpitck.runner.report.Failures;
import io.github.mpitck.runner.report.Text;
import io.github.mpitck.runner.report.ci.CiView.Mark;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** {@code junit.xml}, in the subset of the format that both Jenkins and GitLab read. */
public final class JunitXml {
  /** GitLab refuses a file of 30 MB, so later failures have only their message. */
  private static final int FAILURES_IN_FULL = 1000;

  private static final int MESSAGE_LIMIT = 300;
  private static final int DETAILS_LIMIT = 8000;
  private final CiView view;
  private final XMLStreamWriter xml;
  private int inFull;

  private JunitXml(CiView view, XMLStreamWriter xml) {
    this.view = view;
    this.xml = xml;
  }

  /** The file for a run. */
  public static byte[] of(Results results) {
    var text = new StringWriter();
    try {
      new JunitXml(
              new CiView(results), XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
          .document(results);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text.toString().getBytes(UTF_8);
  }

  private void document(Results results) throws XMLStreamException {
    List<TestResult> tests = view.tests();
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

  private void testCase(TestResult test) throws XMLStreamException {
    open("testcase", test.id(), test.millis());
    // Jenkins takes what is before the last dot for a package, and so lists the areas.
    attribute("classname", Failures.sweep(test.id()).replace('.', '_').replace('/', '.'));
    Mark mark = view.mark(test);
    if (mark != Mark.NONE) {
      String message = Text.shortened(Text.oneLine(view.message(test)), MESSAGE_LIMIT);
      xml.writeStartElement(mark.name().toLowerCase(Locale.ROOT));
      attribute("message", message);
      if (mark != Mark.SKIPPED) {
        attribute("type", test.outcome());
        // GitLab shows this text, and not the attribute.
        boolean full = inFull++ < FAILURES_IN_FULL;
        xml.writeCharacters(
            Text.printable(full ? Text.shortened(view.details(test), DETAILS_LIMIT) : message));
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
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
    return tests.stream().filter(test -> view.mark(test) == mark).count();
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, Text.printable(value.toString()));
  }
}
