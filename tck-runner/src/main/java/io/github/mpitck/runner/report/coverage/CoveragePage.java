package io.github.mpitck.runner.report.coverage;

import io.github.mpitck.runner.report.Markdown;
import io.github.mpitck.runner.report.Sections.Section;
import java.util.List;

/** The coverage of every section in Markdown. It has no counts, so few new rules change it. */
public final class CoveragePage {
  private CoveragePage() {}

  /** The page. */
  public static String of(Coverage coverage) {
    var page =
        new StringBuilder(
            """
            # Coverage of MPI 5.0

            A verdict says nothing about a section that is not covered. This page is made from the sections
            that the rules cite, by `./mpi-tck coverage > docs/coverage.md`.

            | Status | Meaning |
            |---|---|
            | covered | It has rules from an area about its chapter, each with a test, and its subsections are covered. That does not prove that every sentence has a rule. |
            | partly covered | One of its rules cannot be tested, or only areas about other chapters cite it, or only some of its subsections are covered. |
            | not covered | No rule of it is tested. |
            | informative | An introduction, an example or history, which no rule cites. |

            ## Chapters

            """);
    table(page, coverage, Coverage.chapters());
    for (Section chapter : Coverage.chapters()) {
      List<Section> sections = Coverage.within(chapter);
      if (!sections.isEmpty()) {
        page.append("\n## %s %s\n\n".formatted(chapter.number(), Markdown.text(chapter.title())));
        table(page, coverage, sections);
      }
    }
    return page.toString();
  }

  private static void table(StringBuilder page, Coverage coverage, List<Section> sections) {
    page.append(Markdown.header("lll", "Section", "Title", "Status"));
    for (Section section : sections) {
      page.append(
          Markdown.row(
              Markdown.section(section.number()),
              Markdown.text(section.title()),
              coverage.status(section)));
    }
  }
}
