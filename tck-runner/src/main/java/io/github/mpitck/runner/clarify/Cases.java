package io.github.mpitck.runner.clarify;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says which tests of a rule had an outcome, by the parameters in their ids. */
final class Cases {
  /** A longer condition is harder to read than a count. */
  private static final int MAX_LENGTH = 120;

  private static final String TEST = "test";

  private Cases() {}

  /**
   * As in " (mode=ready or standard, bytes=4)" if that picks out exactly these cases, and otherwise
   * as in " (3 of 8 cases, all with peer=self)". Empty if they are all.
   */
  static String describe(Set<String> some, Set<String> all) {
    if (some.size() == all.size()) {
      return "";
    }
    List<Map<String, String>> others =
        all.stream().filter(id -> !some.contains(id)).map(Cases::parameters).toList();
    Map<String, Set<String>> condition =
        shared(all.stream().filter(some::contains).map(Cases::parameters).toList());
    long strays = matches(condition, others);
    for (String name : List.copyOf(condition.keySet())) {
      var shorter = new LinkedHashMap<>(condition);
      shorter.remove(name);
      if (matches(shorter, others) == strays) {
        condition = shorter;
      }
    }
    if (strays == 0 && words(condition).length() <= MAX_LENGTH) {
      return " (" + words(condition) + ")";
    }
    condition.values().removeIf(values -> values.size() > 1);
    return " (%d of %d cases%s)"
        .formatted(
            some.size(), all.size(), condition.isEmpty() ? "" : ", all with " + words(condition));
  }

  private static String words(Map<String, Set<String>> condition) {
    return condition.entrySet().stream()
        .map(entry -> entry.getKey() + "=" + String.join(" or ", entry.getValue()))
        .collect(joining(", "));
  }

  /** The parameters that all the cases have, with the values that they take. */
  private static Map<String, Set<String>> shared(List<Map<String, String>> cases) {
    var values = new LinkedHashMap<String, Set<String>>();
    for (Map<String, String> parameters : cases) {
      parameters.forEach(
          (name, value) -> values.computeIfAbsent(name, _ -> new LinkedHashSet<>()).add(value));
    }
    cases.forEach(parameters -> values.keySet().retainAll(parameters.keySet()));
    return values;
  }

  private static long matches(Map<String, Set<String>> condition, List<Map<String, String>> cases) {
    return cases.stream()
        .filter(
            parameters ->
                condition.entrySet().stream()
                    .allMatch(term -> term.getValue().contains(parameters.get(term.getKey()))))
        .count();
  }

  /** An id is the area, the test's name and then name=value pairs, with slashes between. */
  private static Map<String, String> parameters(String id) {
    var parameters = new LinkedHashMap<String, String>();
    for (String part : id.substring(id.indexOf('/') + 1).split("/", -1)) {
      int equals = part.indexOf('=');
      if (equals < 0) {
        parameters.merge(TEST, part, (first, next) -> first + "/" + next);
      } else {
        parameters.put(part.substring(0, equals), part.substring(equals + 1));
      }
    }
    return parameters;
  }
}
