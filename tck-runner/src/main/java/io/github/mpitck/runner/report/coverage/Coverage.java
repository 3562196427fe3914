package io.github.mpitck.runner.report.coverage;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.runner.report.Sections;
import io.github.mpitck.runner.report.Sections.Section;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** How far some rules reach into each section of the standard. */
public final class Coverage {
  /** How much of a section is tested. */
  public enum Status {
    COVERED,
    PARTLY_COVERED,
    NOT_COVERED,
    /** It requires nothing, and no rule cites it. */
    INFORMATIVE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  private record Citation(String area, String section, boolean tested) {
    String chapter() {
      return Sections.chapterOf(section);
    }
  }

  private static final List<Section> SECTIONS = Sections.all();

  private final Map<String, List<Citation>> citations;
  private final Map<String, String> homeChapters = new HashMap<>();
  private final Map<String, Status> statuses = new HashMap<>();

  private Coverage(List<Citation> all) {
    citations = all.stream().collect(groupingBy(citation -> listed(citation.section())));
    all.stream()
        .collect(
            groupingBy(Citation::area, groupingBy(Citation::chapter, TreeMap::new, counting())))
        .forEach(
            (area, chapters) ->
                homeChapters.put(
                    area,
                    Collections.max(chapters.entrySet(), Map.Entry.comparingByValue()).getKey()));
    Map<String, List<Section>> children =
        SECTIONS.stream().collect(groupingBy(section -> parent(section.number())));
    for (Section section : SECTIONS.reversed()) {
      statuses.put(
          section.number(), judge(section, children.getOrDefault(section.number(), List.of())));
    }
  }

  /** What the kit can test. */
  public static Coverage of(Catalogue catalogue) {
    return new Coverage(
        catalogue.rules().stream()
            .filter(rule -> rule.level() != Level.EXTENSION)
            .map(rule -> new Citation(rule.area(), rule.section(), rule.untestable().isEmpty()))
            .toList());
  }

  /** What one run did test. */
  public static Coverage of(Results results) {
    return new Coverage(
        results.standardRules().stream()
            .map(rule -> new Citation(rule.area(), rule.section(), rule.verdict().isTested()))
            .toList());
  }

  public Status status(Section section) {
    return statuses.getOrDefault(section.number(), Status.NOT_COVERED);
  }

  /** The chapters and annexes. */
  public static List<Section> chapters() {
    return SECTIONS.stream().filter(section -> parent(section.number()).isEmpty()).toList();
  }

  /** The sections of a chapter, at every depth. */
  public static List<Section> within(Section chapter) {
    return SECTIONS.stream()
        .filter(section -> section.number().startsWith(chapter.number() + "."))
        .toList();
  }

  /** The chapters that no rule cites. */
  public List<Section> chaptersWithoutRules() {
    return untestedChapters(false);
  }

  /** The chapters that have rules, of which none was tested. */
  public List<Section> chaptersLeftOut() {
    return untestedChapters(true);
  }

  /** Whether some area is about a chapter, and does not just cite it in passing. */
  public boolean hasArea(Section chapter) {
    return homeChapters.containsValue(chapter.number());
  }

  /** The numbers of the sections of a chapter of which a rule is tested. */
  public List<String> testedIn(Section chapter) {
    return SECTIONS.stream()
        .filter(section -> section.chapter().equals(chapter.number()))
        .map(Section::number)
        .filter(n -> citations.getOrDefault(n, List.of()).stream().anyMatch(Citation::tested))
        .toList();
  }

  /** The chapters that have a status. */
  public List<Section> chaptersThatAre(Status status) {
    return chapters().stream().filter(chapter -> status(chapter) == status).toList();
  }

  /** The numbers and titles of some sections, as part of a sentence. */
  public static String named(List<Section> sections) {
    return sections.stream().map(s -> s.title() + " (" + s.number() + ")").collect(joining("; "));
  }

  private List<Section> untestedChapters(boolean cited) {
    List<String> citedChapters = citations.keySet().stream().map(Sections::chapterOf).toList();
    return chaptersThatAre(Status.NOT_COVERED).stream()
        .filter(chapter -> citedChapters.contains(chapter.number()) == cited)
        .toList();
  }

  private Status judge(Section section, List<Section> children) {
    var parts = EnumSet.noneOf(Status.class);
    children.forEach(child -> parts.add(status(child)));
    parts.remove(Status.INFORMATIVE);
    List<Citation> own = citations.getOrDefault(section.number(), List.of());
    if (!own.isEmpty()) {
      parts.add(judge(own));
    }
    if (parts.isEmpty()) {
      return section.informative() ? Status.INFORMATIVE : Status.NOT_COVERED;
    }
    return parts.size() == 1 ? parts.iterator().next() : Status.PARTLY_COVERED;
  }

  /** An area cites other chapters than its own only in passing, which does not cover them. */
  private Status judge(List<Citation> own) {
    if (own.stream().noneMatch(Citation::tested)) {
      return Status.NOT_COVERED;
    }
    return own.stream().allMatch(Citation::tested)
            && own.stream().anyMatch(c -> c.chapter().equals(homeChapters.get(c.area())))
        ? Status.COVERED
        : Status.PARTLY_COVERED;
  }

  /** The section itself, or the nearest one above it that the table of contents has. */
  private static String listed(String section) {
    String number = section;
    while (!number.isEmpty() && Sections.url(number).isEmpty()) {
      number = parent(number);
    }
    return number;
  }

  private static String parent(String number) {
    return number.substring(0, Math.max(0, number.lastIndexOf('.')));
  }
}
