package io.github.mpitck.runner.clarify;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.runner.report.Markdown;
import io.github.mpitck.runner.report.Run;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What several libraries did, rule by rule. */
public final class Survey {
  /** From this many libraries on, all but one count as nearly all. */
  private static final int ENOUGH_FOR_AN_EXCEPTION = 4;

  private final List<Library> libraries;
  private final Map<String, RuleResult> rules = new LinkedHashMap<>();

  /** Runs of libraries with one name are told apart by their labels. */
  public Survey(List<Run> runs) {
    Map<String, List<Run>> byName = runs.stream().collect(groupingBy(Run::library));
    libraries =
        runs.stream()
            .map(
                run ->
                    new Library(
                        byName.getOrDefault(run.library(), List.of()).size() == 1
                            ? run.library()
                            : run.library() + " (" + run.label() + ")",
                        run))
            .toList();
    runs.forEach(run -> run.results().rules().forEach(rule -> rules.putIfAbsent(rule.id(), rule)));
  }

  /** The allowed and disputed rules on which two libraries did different things in one test. */
  public List<RuleResult> differences() {
    return rules.values().stream()
        .filter(rule -> rule.level() == Level.ALLOWED || rule.level() == Level.DISPUTED)
        .filter(rule -> !dividingTests(rule.id()).isEmpty())
        .toList();
  }

  /** The required rules that so many libraries break that the text may be what is wrong. */
  public List<RuleResult> widelyBroken() {
    return rules.values().stream()
        .filter(rule -> rule.level() == Level.MUST)
        .filter(rule -> isNearlyAll(breakers(rule.id()).size(), witnesses(rule.id()).size()))
        .toList();
  }

  /** As in "7 of 8". */
  public String shareOfBreakers(String rule) {
    return breakers(rule).size() + " of " + witnesses(rule).size();
  }

  /** The names of some libraries in Markdown, or a word for them all if they are many. */
  String names(List<Library> some) {
    return some.size() > 2 && some.size() == libraries.size() ? "all " + some.size() : titles(some);
  }

  /** The names of all, in Markdown. */
  String roll() {
    return titles(libraries);
  }

  private static String titles(List<Library> some) {
    return some.stream().map(Library::title).collect(joining(", "));
  }

  List<Library> libraries() {
    return libraries;
  }

  /** Only a test that both ran can divide two libraries, so a narrower run is no difference. */
  List<String> dividingTests(String rule) {
    var variants = new LinkedHashMap<String, Set<Set<String>>>();
    for (Library library : libraries) {
      library
          .on(rule)
          .byTest()
          .forEach((test, seen) -> variants.computeIfAbsent(test, _ -> new HashSet<>()).add(seen));
    }
    return variants.entrySet().stream()
        .filter(entry -> entry.getValue().size() > 1)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Who does what, in Markdown. Libraries that did the same share a row. */
  String table(String rule) {
    return table(library -> library.on(rule).inWords());
  }

  /** The same for one test. */
  String table(String rule, String test) {
    return table(library -> library.on(rule).in(test).inWords());
  }

  private String table(Function<Library, List<String>> deeds) {
    var table = new StringBuilder(Markdown.header("ll", "Library", "What it does"));
    libraries.stream()
        .collect(groupingBy(deeds, LinkedHashMap::new, toList()))
        .forEach(
            (words, alike) ->
                table.append(
                    Markdown.row(
                        names(alike),
                        words.stream().map(Markdown::text).collect(joining("<br>")))));
    return table.toString();
  }

  private List<Library> witnesses(String rule) {
    return libraries.stream()
        .filter(library -> !library.isReference() && library.on(rule).isKnown())
        .toList();
  }

  private List<Library> breakers(String rule) {
    return witnesses(rule).stream().filter(library -> library.on(rule).isViolated()).toList();
  }

  private static boolean isNearlyAll(int some, int all) {
    int exceptions = all < ENOUGH_FOR_AN_EXCEPTION ? 0 : Math.max(1, all / 5);
    return some >= 2 && all - some <= exceptions;
  }
}
