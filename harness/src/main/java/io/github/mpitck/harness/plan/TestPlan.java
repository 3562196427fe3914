package io.github.mpitck.harness.plan;

import io.github.mpitck.harness.discovery.Selector;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.inventory.CProcedure;
import io.github.mpitck.harness.inventory.InventoryTests;
import io.github.mpitck.harness.results.Shard;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tests of one run.
 *
 * @param procedures those that the inventory looks for
 * @param scope the selectors that chose them; none for the whole suite
 * @param extensionsLeftOut how many tests the selectors match that have to be asked for
 */
public record TestPlan(
    List<TestCase> tests,
    List<CProcedure> procedures,
    List<String> scope,
    @Nullable Shard shard,
    int extensionsLeftOut) {
  /** Just these tests. */
  public static TestPlan of(List<TestCase> tests, List<String> scope) {
    return new TestPlan(tests, List.of(), scope, null, 0);
  }

  /**
   * The tests that selectors choose. An extension or the inventory that is not asked for is left
   * out, unless a selector names it.
   *
   * @throws IllegalArgumentException if a selector matches nothing
   */
  public static TestPlan select(
      Suite suite, List<String> scope, boolean withExtensions, boolean withInventory) {
    var matched = new HashSet<TestCase>(scope.isEmpty() ? suite.tests() : List.of());
    var named = new HashSet<TestCase>();
    var procedures = new HashSet<CProcedure>();
    boolean needed =
        withInventory
            || scope.stream().anyMatch(text -> new Selector(text).isIn(InventoryTests.AREA));
    List<CProcedure> everyProcedure = needed ? CProcedure.all() : List.of();
    for (String text : scope) {
      var selector = new Selector(text);
      List<CProcedure> found =
          everyProcedure.stream()
              .filter(_ -> withInventory || selector.isIn(InventoryTests.AREA))
              .filter(procedure -> selector.matches(procedure.testId(), InventoryTests.RULES))
              .toList();
      List<TestCase> tests =
          found.isEmpty() ? suite.select(List.of(text)) : suite.matching(selector);
      procedures.addAll(found);
      matched.addAll(tests);
      if (tests.stream().allMatch(test -> suite.isExtension(test.sweep()))) {
        named.addAll(tests);
      }
    }
    List<TestCase> tests =
        suite.tests().stream()
            .filter(matched::contains)
            .filter(t -> withExtensions || named.contains(t) || !suite.isExtension(t.sweep()))
            .toList();
    return new TestPlan(
        tests,
        everyProcedure.stream().filter(p -> scope.isEmpty() || procedures.contains(p)).toList(),
        scope,
        null,
        matched.size() - tests.size());
  }

  /** The ids of the tests, the inventory's included. */
  public List<String> ids() {
    return Stream.concat(
            tests.stream().map(TestCase::id), procedures.stream().map(CProcedure::testId))
        .toList();
  }

  /** Only those of its tests that have these ids, which become its scope if any are left out. */
  public TestPlan narrowedTo(Set<String> ids) {
    List<String> kept = ids().stream().filter(ids::contains).toList();
    return kept.size() == tests.size() + procedures.size()
        ? this
        : new TestPlan(
            tests.stream().filter(test -> ids.contains(test.id())).toList(),
            procedures.stream().filter(procedure -> ids.contains(procedure.testId())).toList(),
            kept,
            shard,
            extensionsLeftOut);
  }

  /** The size of its largest job. */
  public int ranks() {
    return tests.stream().mapToInt(test -> test.sweep().ranks()).max().orElse(2);
  }

  /**
   * One part of this plan. Whole sweeps are dealt out, the longest first, each to the part that has
   * the fewest tests so far.
   */
  public TestPlan part(Shard part) {
    var sizes = new TreeMap<String, Integer>();
    tests.forEach(test -> sizes.merge(test.sweep().id(), 1, Integer::sum));
    procedures.forEach(_ -> sizes.merge(InventoryTests.SWEEP, 1, Integer::sum));
    int[] loads = new int[Math.min(part.count(), sizes.size())];
    var mine = new HashSet<String>();
    for (Map.Entry<String, Integer> sweep :
        sizes.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .toList()) {
      int lightest = 0;
      for (int i = 1; i < loads.length; i++) {
        lightest = loads[i] < loads[lightest] ? i : lightest;
      }
      loads[lightest] += sweep.getValue();
      if (lightest + 1 == part.index()) {
        mine.add(sweep.getKey());
      }
    }
    return new TestPlan(
        tests.stream().filter(test -> mine.contains(test.sweep().id())).toList(),
        mine.contains(InventoryTests.SWEEP) ? procedures : List.of(),
        scope,
        part,
        extensionsLeftOut);
  }
}
