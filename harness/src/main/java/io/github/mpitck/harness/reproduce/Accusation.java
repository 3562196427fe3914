package io.github.mpitck.harness.reproduce;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.RankTrace;
import io.github.mpitck.harness.results.TestResult.Violation;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a run found in one test, which decides what a program is cut down to.
 *
 * @param library the name and version of the accused, or empty
 * @param summary what went wrong, or empty
 * @param traces the latest calls of each rank
 */
public record Accusation(
    String library,
    String summary,
    List<Violation> violations,
    List<RankTrace> traces,
    Optional<MpiVersion> claimed) {

  /** Against a library that may claim any version. */
  public Accusation(
      String library, String summary, List<Violation> violations, List<RankTrace> traces) {
    this(library, summary, violations, traces, Optional.empty());
  }

  /** The same against a library that claims a version of the standard. */
  public Accusation claiming(MpiVersion version) {
    return equals(NONE)
        ? this
        : new Accusation(library, summary, violations, traces, Optional.of(version));
  }

  /**
   * The rules that bind only libraries of their version or later. One that the accused was held to
   * before claiming that version binds all.
   */
  Map<String, MpiVersion> gates(List<Rule> rules) {
    return rules.stream()
        .filter(
            rule -> rule.since().isAfter(OLDEST) && claimed.filter(rule.since()::isAfter).isEmpty())
        .collect(Collectors.toMap(Rule::id, Rule::since));
  }

  /** No accusation: the program checks every rule, and prints what it observes. */
  public static final Accusation NONE = new Accusation("", "", List.of(), List.of());

  /** The checks that are this near to the best match are kept too. */
  private static final double NEAR = 0.99;

  /** The programs themselves need this version. */
  private static final MpiVersion OLDEST = new MpiVersion(3, 0);

  private static final Pattern NOISE = Pattern.compile("(?<=[a-z])\\d+| \\(\\d+ times\\)$");

  /** What a result holds against a library. */
  public static Accusation of(String library, TestResult result) {
    if (!result.outcome().isFailure()) {
      return NONE;
    }
    TestResult.Evidence evidence = result.evidence();
    return new Accusation(
        library,
        result.message(),
        result.violations(),
        evidence == null ? List.of() : evidence.ranks());
  }

  Set<String> rules() {
    return violations.stream()
        .map(Violation::rule)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Whether the library gave a wrong answer, and did not only hang, crash or raise an error. */
  boolean isAboutAnswers() {
    return !violations.isEmpty()
        && !mayBeOverrun()
        && violations.stream()
            .noneMatch(v -> v.where().isEmpty() || v.expected().startsWith("no error"));
  }

  /** Whether the program has to look for writes outside its buffers. */
  boolean mayBeOverrun() {
    return equals(NONE)
        || Stream.concat(Stream.of(summary), violations.stream().map(Violation::seen))
            .anyMatch(text -> text.contains(" of a buffer of "));
  }

  /** How nearly a run went the way that the accused library went. */
  double likeness(List<Script> run) {
    double score = 0;
    for (Script script : run) {
      score += script.checks().values().stream().anyMatch(c -> isCited(script, c)) ? 10 : 0;
      score +=
          script.checks().values().stream().mapToDouble(c -> likeness(script, c)).max().orElse(0);
    }
    return score;
  }

  /** The times of the checks of a rank that its violations may have come from. */
  Optional<Set<Integer>> suspects(Script script) {
    if (violations.isEmpty() || traces.isEmpty()) {
      return Optional.empty();
    }
    var scores = new TreeMap<Integer, Double>();
    script
        .checks()
        .forEach(
            (time, check) -> {
              if (isCited(script, check)) {
                scores.put(time, likeness(script, check));
              }
            });
    double best = scores.values().stream().max(Double::compare).orElse(0.0);
    scores.values().removeIf(score -> score < best * NEAR);
    // A later check has the same calls among its earlier ones, and scores as well.
    int first =
        scores.keySet().stream()
            .max(Comparator.comparingDouble(time -> scores.getOrDefault(time, 0.0)))
            .orElse(0);
    var times = new HashSet<>(scores.headMap(first, true).keySet());
    // The evidence says nothing about where the later violations came from.
    script
        .checks()
        .forEach(
            (time, check) -> {
              if (!isCited(script, check) && violationsOf(script).anyMatch(v -> cites(v, check))) {
                times.add(time);
              }
            });
    return Optional.of(times);
  }

  private boolean isCited(Script script, Script.Check check) {
    return violationsOf(script).limit(1).anyMatch(violation -> cites(violation, check));
  }

  private Stream<Violation> violationsOf(Script script) {
    return violations.stream().filter(violation -> violation.rank() == script.rank());
  }

  private static boolean cites(Violation violation, Script.Check check) {
    return violation.rule().equals(check.rule())
        && (violation.where().isEmpty() || violation.where().equals(check.where()));
  }

  /** The heaviest common subsequence, from 0 to 1. The latest calls weigh most. */
  private double likeness(Script script, Script.Check check) {
    List<String> seen =
        traces.stream()
            .filter(trace -> trace.rank() == script.rank())
            .flatMap(trace -> Stream.concat(trace.calls().stream(), Stream.of(trace.stuckIn())))
            .filter(call -> !call.isEmpty())
            .map(Accusation::plain)
            .toList();
    List<String> own = check.calls().stream().map(Accusation::plain).toList();
    double[] best = new double[own.size() + 1];
    double total = 0;
    for (int i = 0; i < seen.size(); i++) {
      double weight = 1.0 / (seen.size() - i + 2);
      total += weight;
      double[] row = new double[best.length];
      for (int j = 0; j < own.size(); j++) {
        double matched = best[j] + weight * agreement(seen.get(i), own.get(j));
        row[j + 1] = Math.max(matched, Math.max(row[j], best[j + 1]));
      }
      best = row;
    }
    return total == 0 ? 0 : best[own.size()] / total;
  }

  private static double agreement(String one, String other) {
    int result = one.indexOf(" -> ");
    if (one.equals(other)) {
      return 1;
    }
    return other.startsWith(result < 0 ? one : one.substring(0, result)) ? 0.5 : 0;
  }

  /** Variables are numbered differently in each run, and loops take other numbers of turns. */
  private static String plain(String call) {
    return NOISE.matcher(call).replaceAll("");
  }
}
