package io.github.mpitck.harness.reproduce;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.reproduce.script.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The first comment of a program, as paragraphs. */
final class Header {
  private static final int VIOLATIONS_SHOWN = 3;

  private Header() {}

  static List<String> of(Subject subject, Accusation accusation) {
    var lines = new ArrayList<String>();
    Set<String> broken = accusation.rules();
    for (Rule rule : subject.rules()) {
      if (broken.isEmpty() || broken.contains(rule.id())) {
        String source = rule.level() == Level.EXTENSION ? "extension " : "MPI 5.0, section ";
        lines.add("rule: %s (%s%s)".formatted(rule.id(), source, rule.section()));
        lines.addAll(List.of(rule.statement(), ""));
      }
    }
    if (!accusation.library().isEmpty()) {
      lines.add("library: " + accusation.library());
      accusation.violations().stream()
          .map(v -> List.of("expected: " + v.expected(), "seen: " + v.seen()))
          .distinct()
          .limit(VIOLATIONS_SHOWN)
          .forEach(lines::addAll);
      if (broken.isEmpty()) {
        lines.add("seen: " + accusation.summary());
      }
      lines.add("");
    }
    lines.add("test: " + subject.id());
    lines.add("ranks: " + subject.ranks());
    lines.add("run: mpicc reproducer.c && mpiexec -n %d ./a.out".formatted(subject.ranks()));
    lines.add("");
    if (subject.traits().contains(Subject.Trait.ERRONEOUS)) {
      lines.add("One call is erroneous on purpose, and a library need not notice that.");
    }
    lines.add(
        "Written by mpi-tck. It fails if the library breaks a rule, crashes or hangs. It exits 0"
            + " otherwise, also if the library makes a permitted choice that it cannot follow.");
    return lines;
  }
}
