package io.github.mpitck.harness.reproduce.c;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The variables of one rank, and their names. */
final class Variables {
  /** So many of one kind become an array, which a loop can index. */
  private static final int POOL = 7;

  private static final Pattern TOKEN = Pattern.compile("\1(\\d+)\2");

  private final List<Variable> all = new ArrayList<>();
  private final Map<Variable, String> names = new HashMap<>();

  /** A variable as C declares it. */
  record Declaration(String type, String name, int length) {}

  Variable scalar(String type, String stem) {
    return array(type, stem, Variable.SCALAR);
  }

  Variable array(String type, String stem, int length) {
    var variable = new Variable(all.size(), type, stem, length);
    all.add(variable);
    return variable;
  }

  /** Those that a text mentions, in order. */
  Stream<Variable> in(String text) {
    return TOKEN.matcher(text).results().map(token -> all.get(Integer.parseInt(token.group(1))));
  }

  /** Names the variables that the whole text mentions, and gives their declarations. */
  List<Declaration> name(String text) {
    var groups = new LinkedHashMap<String, List<Variable>>();
    in(text)
        .map(variable -> variable.home == null ? variable : variable.home)
        .distinct()
        .forEach(v -> groups.computeIfAbsent(stemOf(v), _ -> new ArrayList<>()).add(v));
    var declarations = new ArrayList<Declaration>();
    groups.forEach(
        (stem, group) -> {
          Variable first = group.getFirst();
          boolean pooled = group.size() >= POOL && first.length == Variable.SCALAR;
          if (pooled) {
            declarations.add(new Declaration(first.type, stem + "_", group.size()));
          }
          for (int i = 0; i < group.size(); i++) {
            String name =
                pooled ? stem + "_[" + i + "]" : group.size() == 1 ? stem : stem + (i + 1);
            names.put(group.get(i), name);
            if (!pooled) {
              declarations.add(new Declaration(first.type, name, group.get(i).length));
            }
          }
        });
    return declarations;
  }

  /** Puts names in place of tokens. */
  String resolve(String text) {
    return TOKEN
        .matcher(text)
        .replaceAll(token -> nameOf(all.get(Integer.parseInt(token.group(1)))));
  }

  private String nameOf(Variable variable) {
    return variable.home == null
        ? Objects.requireNonNull(names.get(variable))
        : nameOf(variable.home) + "[" + variable.index + "]";
  }

  /** Ranks share their declarations, so a name must always have the same type. */
  private static String stemOf(Variable variable) {
    String width =
        switch (variable.type) {
          case "MPI_Aint" -> "_a";
          case "MPI_Count" -> "_c";
          default -> "";
        };
    return variable.stem + width;
  }
}
