package io.github.mpitck.harness.gate;

import io.github.mpitck.harness.results.Fault;
import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.GateResult.Item;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.run.Forecast;
import io.github.mpitck.harness.run.Prospect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The entries of a file, test by test. */
final class Expectations {
  private final Map<String, List<Entry>> byTest = new HashMap<>();
  private final List<Item> unmatched = new ArrayList<>();

  Expectations(List<Entry> entries, TestIndex index) {
    var fatalBySweep = new HashMap<String, Set<Entry>>();
    var unexplored = new HashSet<String>();
    for (Entry entry : entries) {
      // Without its patterns, which are many, it is cheap to compare.
      Entry bare = entry.about(List.of());
      for (String pattern : entry.patterns()) {
        List<String> tests = index.matching(pattern, entry.fault().rule());
        if (tests.isEmpty()) {
          unmatched.add(item(pattern, entry));
        }
        for (String test : tests) {
          add(test, bare);
          if (entry.fault().equals(Entry.UNEXPLORED)) {
            unexplored.add(test);
          } else if (entry.fault().endsJob()) {
            fatalBySweep
                .computeIfAbsent(TestIndex.sweepOf(test), _ -> new LinkedHashSet<>())
                .add(bare);
          }
        }
      }
    }
    // A test that was never reached may well end its job as its neighbours do.
    for (String test : unexplored) {
      fatalBySweep
          .getOrDefault(TestIndex.sweepOf(test), Set.of())
          .forEach(entry -> add(test, entry.asIntermittent()));
    }
  }

  /** Of two entries for one fault the first counts, unless only the second is intermittent. */
  private void add(String test, Entry entry) {
    List<Entry> known = byTest.computeIfAbsent(test, _ -> new ArrayList<>());
    known.removeIf(
        other ->
            other.fault().equals(entry.fault()) && entry.intermittent() && !other.intermittent());
    if (known.stream().noneMatch(other -> other.fault().equals(entry.fault()))) {
      known.add(entry);
    }
  }

  /** The entries for a test, one for each fault, without their patterns. */
  List<Entry> of(String test) {
    return byTest.getOrDefault(test, List.of());
  }

  Forecast forecast(Forecast.Purpose purpose) {
    var prospects = new HashMap<String, Prospect>();
    byTest.forEach(
        (test, entries) ->
            prospects.put(
                test,
                new Prospect(
                    faults(entries, false),
                    faults(entries, true),
                    entries.stream().anyMatch(entry -> entry.fault().equals(Entry.UNEXPLORED)))));
    return new Forecast(purpose, prospects);
  }

  private static Set<Fault> faults(List<Entry> entries, boolean intermittent) {
    return entries.stream()
        .filter(entry -> entry.intermittent() == intermittent)
        .map(Entry::fault)
        .filter(fault -> fault.outcome().isAdverse())
        .collect(Collectors.toSet());
  }

  /** Sorts what a run found into new, known and fixed. */
  GateResult compare(Results results, String file, boolean updated) {
    var fresh = new LinkedHashSet<Item>();
    var known = new LinkedHashSet<Item>();
    var fixed = new ArrayList<Item>();
    for (TestResult result : Sightings.testsOf(results)) {
      var unexpected = new ArrayList<>(Fault.of(result));
      for (Entry entry : of(result.id())) {
        if (unexpected.remove(entry.fault())) {
          known.add(item(result.id(), entry));
        } else if (isFixed(entry, result)) {
          fixed.add(item(result.id(), entry));
        }
      }
      if (!unexpected.isEmpty()) {
        fresh.add(new Item(result.id(), result.outcome(), rules(unexpected), false, "", ""));
      }
    }
    return new GateResult(
        file, updated, List.copyOf(fresh), List.copyOf(known), fixed, List.copyOf(unmatched));
  }

  /** A test that goes wrong in another way may never have got as far as the old fault. */
  private static boolean isFixed(Entry entry, TestResult result) {
    String rule = entry.fault().rule();
    boolean holds = result.checked().contains(rule) && !result.violatedRules().contains(rule);
    return !entry.intermittent()
        && entry.fault().outcome().isAdverse()
        && result.outcome().hasRun()
        && (holds || !result.outcome().isAdverse());
  }

  private static Item item(String test, Entry entry) {
    return new Item(
        test,
        entry.fault().outcome(),
        rules(List.of(entry.fault())),
        entry.intermittent(),
        entry.notes().reason(),
        entry.notes().ticket());
  }

  private static List<String> rules(List<Fault> faults) {
    return faults.stream().map(Fault::rule).filter(rule -> !rule.isEmpty()).toList();
  }
}
