package io.github.mpitck.runner.report.coverage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.runner.report.Sections;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The coverage of the standard's sections. */
final class CoverageTest {
  private static final String RULES =
      """
      - {id: a.one, section: "13.2", statement: S}
      - {id: a.two, section: "13.3", statement: S}
      - {id: a.passing, section: 14.5.2, statement: S}
      - {id: a.annex, section: A, level: extension, statement: S}
      """;
  private static final String MORE_RULES =
      """
      - {id: b.one, section: "5.2", statement: S}
      - {id: b.two, section: "5.2", statement: S, untestable: U}
      - {id: b.three, section: "5.3", statement: S, untestable: U}
      - {id: b.deep, section: 5.1.2.9, statement: S}
      """;

  private static Stream<Rule> parse(String area, String yaml) {
    return Catalogue.parse(area, new ByteArrayInputStream(yaml.getBytes(UTF_8))).stream();
  }

  @ParameterizedTest
  @CsvSource({
    "13, covered",
    "13.1, informative",
    "14.5.2, partly covered",
    "14.5, partly covered",
    "14.2, not covered",
    "5.2, partly covered",
    "5.3, not covered",
    "5.1.2, covered",
    "5.1, partly covered",
    "A, not covered"
  })
  void statusFollowsFromTheRules(String number, String status) {
    Coverage coverage =
        Coverage.of(
            new Catalogue(Stream.concat(parse("a", RULES), parse("b", MORE_RULES)).toList()));
    assertThat(Sections.all().stream().filter(section -> section.number().equals(number)))
        .map(section -> coverage.status(section).toString())
        .containsExactly(status);
  }

  @Test
  void everyRuleCitesASectionThatExists() {
    assertThat(Catalogue.standard().rules())
        .filteredOn(rule -> rule.level() != Level.EXTENSION)
        .allMatch(rule -> Sections.url(rule.section()).isPresent());
  }

  @Test
  void pageIsCurrent() throws IOException {
    assertThat(Path.of("../docs/coverage.md"))
        .as("docs/coverage.md is stale; run: ./mpi-tck coverage > docs/coverage.md")
        .hasContent(CoveragePage.of(Coverage.of(Catalogue.standard())));
  }
}
