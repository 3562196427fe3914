package io.github.mpitck.harness.gate;

import io.github.mpitck.harness.results.Fault;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Brings entries up to date with what was seen, and changes no more of them than it must. */
final class Revision {
  private static final Comparator<Entry> ORDER =
      Comparator.comparing((Entry entry) -> TestIndex.sweepOf(entry.patterns().getFirst()))
          .thenComparing(entry -> entry.fault().rule())
          .thenComparing(entry -> entry.fault().outcome())
          .thenComparing(entry -> entry.patterns().getFirst());

  private final List<Entry> old;
  private final TestIndex index;
  private final Sightings seen;
  private final Expectations before;

  /** What the entries so far account for. */
  private final Set<Case> covered = new HashSet<>();

  private final Set<Subject> racy = new HashSet<>();

  private record Case(String test, Fault fault) {
    Subject subject() {
      return new Subject(TestIndex.sweepOf(test), fault.rule());
    }
  }

  /** A race that has shown in one test of a sweep can show in any, so it is marked for them all. */
  private record Subject(String sweep, String rule) {}

  /** What entries that can be written as one have in common. */
  private record Kind(String sweep, Entry bare) {}

  private Revision(List<Entry> old, TestIndex index, Sightings seen) {
    this.old = old;
    this.index = index;
    this.seen = seen;
    before = new Expectations(old, index);
  }

  /** The entries that follow from the old ones and what was seen since, sorted. */
  static List<Entry> of(List<Entry> old, TestIndex index, Sightings seen) {
    return new Revision(old, index, seen).entries();
  }

  private List<Entry> entries() {
    var entries = new ArrayList<Entry>();
    // That an intermittent fault was not seen proves nothing.
    old.stream().filter(Entry::intermittent).forEach(entry -> keep(entry, entries));
    uncovered()
        .filter(c -> !seen.isSteady(c.test(), c.fault()))
        .forEach(c -> racy.add(c.subject()));
    old.stream()
        .filter(entry -> !entry.intermittent())
        .map(this::narrowed)
        .forEach(entry -> keep(entry, entries));

    Stream<Case> unexplored =
        seen.neverReached().stream()
            .filter(test -> before.of(test).isEmpty())
            .map(test -> new Case(test, Entry.UNEXPLORED));
    var added = new LinkedHashMap<Kind, Set<String>>();
    Stream.concat(uncovered(), unexplored)
        .forEach(c -> added.computeIfAbsent(kindOf(c), _ -> new TreeSet<>()).add(c.test()));
    added.forEach(
        (kind, tests) ->
            entries.add(
                kind.bare()
                    .about(
                        kind.bare().intermittent()
                            ? List.of(kind.sweep())
                            : index.patternsFor(tests))));
    return merged(entries);
  }

  private void keep(Entry entry, List<Entry> entries) {
    if (!entry.patterns().isEmpty()) {
      entries.add(entry);
      index.matching(entry).forEach(test -> covered.add(new Case(test, entry.fault())));
    }
  }

  private Stream<Case> uncovered() {
    return seen.faults().entrySet().stream()
        .flatMap(test -> test.getValue().stream().map(fault -> new Case(test.getKey(), fault)))
        .filter(c -> !covered.contains(c));
  }

  /** An entry without the tests that have run and no longer go wrong like that every time. */
  private Entry narrowed(Entry entry) {
    var patterns = new ArrayList<String>();
    var survivors = new HashSet<String>();
    for (String pattern : entry.patterns()) {
      List<String> tests = index.matching(pattern, entry.fault().rule());
      List<String> still =
          tests.stream().filter(test -> stands(new Case(test, entry.fault()))).toList();
      if (still.size() == tests.size()) {
        patterns.add(pattern);
      } else {
        survivors.addAll(still);
      }
    }
    patterns.addAll(index.patternsFor(survivors));
    return entry.about(patterns);
  }

  private boolean stands(Case c) {
    return !seen.hasRun(c.test())
        || (seen.isSteady(c.test(), c.fault()) && !racy.contains(c.subject()));
  }

  /** A new entry inherits what was written about the same rule in the same tests. */
  private Kind kindOf(Case c) {
    Subject subject = c.subject();
    boolean intermittent = c.fault().outcome().isAdverse() && racy.contains(subject);
    List<String> tests = intermittent ? index.matching(subject.sweep(), "") : List.of(c.test());
    Notes notes =
        Notes.of(
            tests.stream()
                .flatMap(test -> before.of(test).stream())
                .filter(entry -> entry.fault().rule().equals(subject.rule()))
                .map(Entry::notes)
                .toList());
    return new Kind(subject.sweep(), new Entry(List.of(), c.fault(), intermittent, notes));
  }

  private static List<Entry> merged(List<Entry> entries) {
    var patterns = new LinkedHashMap<Kind, Set<String>>();
    for (Entry entry : entries) {
      var kind =
          new Kind(TestIndex.sweepOf(Collections.min(entry.patterns())), entry.about(List.of()));
      patterns.computeIfAbsent(kind, _ -> new TreeSet<>()).addAll(entry.patterns());
    }
    return patterns.entrySet().stream()
        .map(kind -> kind.getKey().bare().about(List.copyOf(kind.getValue())))
        .sorted(ORDER)
        .toList();
  }
}
