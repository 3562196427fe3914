package io.github.mpitck.harness.gate;

import io.github.mpitck.harness.discovery.Selector;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.inventory.CProcedure;
import io.github.mpitck.harness.inventory.InventoryTests;
import io.github.mpitck.harness.results.GateResult;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Every test that an entry can name. It turns patterns into ids, and ids into patterns. */
final class TestIndex {
  private static final Pattern PARAMETERS = Pattern.compile("/[^/]*=.*");

  private final TreeMap<String, List<String>> rulesByTest = new TreeMap<>();

  TestIndex(Suite suite) {
    suite.tests().forEach(test -> rulesByTest.put(test.id(), test.sweep().rules()));
    CProcedure.all()
        .forEach(procedure -> rulesByTest.put(procedure.testId(), InventoryTests.RULES));
    rulesByTest.put(GateResult.FINALIZE, List.of());
  }

  /** A test's id or a pattern, less its parameters. */
  static String sweepOf(String test) {
    return PARAMETERS.matcher(test).replaceFirst("");
  }

  /** Whether a pattern leaves open which sweep it is about. */
  static boolean spansSweeps(String pattern) {
    String sweep = sweepOf(pattern);
    return !sweep.contains("/") || !new Selector(sweep).stem().equals(sweep);
  }

  /** The tests that an entry names and that can go wrong as it says. */
  Set<String> matching(Entry entry) {
    return entry.patterns().stream()
        .flatMap(pattern -> matching(pattern, entry.fault().rule()).stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The tests that match a pattern and check a rule, if one is given. */
  List<String> matching(String pattern, String rule) {
    var selector = new Selector(pattern);
    String stem = selector.stem();
    return rulesByTest.subMap(stem, stem + Character.MAX_VALUE).entrySet().stream()
        .filter(test -> rule.isEmpty() || test.getValue().contains(rule))
        .map(Map.Entry::getKey)
        .filter(test -> selector.matches(test, List.of()))
        .toList();
  }

  /** Few patterns that match exactly these tests. */
  List<String> patternsFor(Set<String> tests) {
    var patterns = new TreeSet<String>();
    var covered = new HashSet<String>();
    for (String test : new TreeSet<>(tests)) {
      if (!covered.contains(test)) {
        String pattern = widened(test, tests);
        patterns.add(pattern);
        covered.addAll(matching(pattern, ""));
      }
    }
    return List.copyOf(patterns);
  }

  /** Frees each parameter of a test in turn, if that takes in only wanted tests. */
  private String widened(String test, Set<String> wanted) {
    String[] parts = test.split("/", -1);
    for (int i = parts.length - 1; parts[i].contains("="); i--) {
      String fixed = parts[i];
      parts[i] = fixed.substring(0, fixed.indexOf('=')) + "=*";
      if (!wanted.containsAll(matching(String.join("/", parts), ""))) {
        parts[i] = fixed;
      }
    }
    return String.join("/", parts).replaceFirst("(/[^/]*=\\*)+$", "");
  }
}
