package io.github.mpitck.runner.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.results.RuleResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The contents of MPI 5.0, and where each section is in the Forum's online edition. */
public final class Sections {
  /**
   * A chapter or a part of one.
   *
   * @param number as the PDF has it
   * @param informative whether it is an introduction, an example or history, and requires nothing
   */
  public record Section(String number, String title, String url, boolean informative) {
    /** The number of its chapter. */
    public String chapter() {
      return chapterOf(number);
    }
  }

  private static final String PAGES = "https://www.mpi-forum.org/docs/mpi-5.0/mpi50-report/node";
  private static final Map<String, Section> BY_NUMBER = load();

  private Sections() {}

  /** All of them, in the standard's order. */
  public static List<Section> all() {
    return List.copyOf(BY_NUMBER.values());
  }

  /** The address of a section such as 3.8.4; none for anything else, like an extension's label. */
  public static Optional<String> url(String section) {
    return Optional.ofNullable(BY_NUMBER.get(section)).map(Section::url);
  }

  /** The address of a rule's section. The label of a proposal may look like that of an annex. */
  public static Optional<String> url(RuleResult rule) {
    return rule.level() == Level.EXTENSION ? Optional.empty() : url(rule.section());
  }

  /** Where a rule comes from, as in "section 3.8.4" or "extension A7". */
  public static String source(RuleResult rule) {
    return (rule.level() == Level.EXTENSION ? "extension " : "section ") + rule.section();
  }

  /** The 3 of 3.8.4. */
  public static String chapterOf(String section) {
    int dot = section.indexOf('.');
    return dot < 0 ? section : section.substring(0, dot);
  }

  private static Map<String, Section> load() {
    try (InputStream in = Sections.class.getResourceAsStream("sections.tsv")) {
      var sections = new LinkedHashMap<String, Section>();
      new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(line -> line.split("\t", -1))
          .map(f -> new Section(f[0], f[3], PAGES + f[1] + ".htm", f[2].equals("informative")))
          .forEach(section -> sections.put(section.number(), section));
      return sections;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
