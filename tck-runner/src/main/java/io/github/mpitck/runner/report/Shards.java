package io.github.mpitck.runner.report;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.Implementation;
import io.github.mpitck.harness.results.Inventory;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.Shard;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the shards of one run together. */
public final class Shards {
  /** A rule has the first of these verdicts that any shard gave it. */
  private static final List<Verdict> DECISIVE =
      List.of(Verdict.VIOLATED, Verdict.OBSERVED, Verdict.HOLDS, Verdict.UNSUPPORTED);

  private static final int MISSING_NAMED = 10;

  /** What the shards of one run have in common. Paths and remarks may differ between machines. */
  public record Family(
      Implementation implementation,
      String standard,
      long seed,
      List<String> scope,
      int count,
      boolean gated,
      List<String> rules) {
    /** That of a shard. */
    public static Family of(Results shard) {
      return new Family(
          shard.implementation(),
          shard.standard(),
          shard.seed(),
          shard.scope(),
          shardOf(shard).count(),
          shard.gate() != null,
          shard.rules().stream().map(RuleResult::id).toList());
    }

    /** In what another family differs. */
    public String difference(Family other) {
      if (!implementation.equals(other.implementation)) {
        return "the library or its thread level";
      } else if (count != other.count) {
        return "the number of shards";
      } else if (!standard.equals(other.standard)) {
        return "--standard";
      } else if (seed != other.seed) {
        return "--seed";
      } else if (!scope.equals(other.scope)) {
        return "--only";
      }
      return gated == other.gated ? "the kit's rules" : "--expect";
    }
  }

  private final List<Results> shards;

  private Shards(List<Results> shards) {
    this.shards =
        shards.stream().sorted(Comparator.comparingInt(shard -> shardOf(shard).index())).toList();
  }

  /**
   * The results of the whole run, from different shards of one family. They say which are missing.
   */
  public static Results merge(List<Results> shards) {
    return new Shards(shards).merged();
  }

  /** Which shard some results are. */
  public static Shard shardOf(Results results) {
    return Objects.requireNonNull(results.shard());
  }

  private Results merged() {
    Results first = shards.getFirst();
    List<String> areas = first.rules().stream().map(RuleResult::area).distinct().toList();
    List<TestResult> tests =
        shards.stream()
            .flatMap(shard -> shard.tests().stream())
            .sorted(Comparator.comparingInt(test -> areas.indexOf(test.area())))
            .toList();
    return new Results(
        first.schema(),
        first.seed(),
        shards.stream().mapToLong(Results::millis).sum(),
        first.implementation(),
        first.standard(),
        first.scope(),
        null,
        first.rerun(),
        union(shards, Results::remarks),
        stopped(),
        first.extensionsLeftOut(),
        union(shards, Results::jobFailures),
        gate(),
        inventory(),
        tests,
        rules());
  }

  private String stopped() {
    int count = shardOf(shards.getFirst()).count();
    Set<Integer> present = shards.stream().map(shard -> shardOf(shard).index()).collect(toSet());
    int missing = count - present.size();
    var reasons = new StringJoiner("; ");
    if (missing > 0) {
      String named =
          IntStream.rangeClosed(1, count)
              .filter(index -> !present.contains(index))
              .limit(MISSING_NAMED)
              .mapToObj(index -> new Shard(index, count).toString())
              .collect(joining(", "));
      reasons.add(
          missing == 1
              ? "shard " + named + " is missing"
              : "shards "
                  + named
                  + (missing > MISSING_NAMED ? " and " + (missing - MISSING_NAMED) + " more" : "")
                  + " are missing");
    }
    shards.stream()
        .filter(shard -> !shard.stopped().isEmpty())
        .forEach(shard -> reasons.add("in shard " + shard.shard() + ", " + shard.stopped()));
    return reasons.toString();
  }

  private List<RuleResult> rules() {
    List<Set<String>> declared =
        shards.stream()
            .map(
                shard ->
                    shard.tests().stream().flatMap(test -> test.rules().stream()).collect(toSet()))
            .toList();
    var merged = new ArrayList<RuleResult>();
    for (int r = 0; r < shards.getFirst().rules().size(); r++) {
      // A shard without a test of the rule knows nothing about it that the others do not.
      var informed = new ArrayList<RuleResult>();
      for (int s = 0; s < shards.size(); s++) {
        RuleResult rule = shards.get(s).rules().get(r);
        if (declared.get(s).contains(rule.id())) {
          informed.add(rule);
        }
      }
      merged.add(informed.isEmpty() ? shards.getFirst().rules().get(r) : combine(informed));
    }
    return merged;
  }

  private static RuleResult combine(List<RuleResult> parts) {
    RuleResult rule =
        Stream.concat(DECISIVE.stream(), Stream.of(Verdict.UNTESTED))
            .flatMap(verdict -> parts.stream().filter(part -> part.verdict() == verdict))
            .findFirst()
            .orElse(parts.getFirst());
    return new RuleResult(
        rule.id(),
        rule.area(),
        rule.section(),
        rule.level(),
        rule.own(),
        rule.statement(),
        rule.deprecated(),
        rule.verdict(),
        union(parts, RuleResult::observed).stream().sorted().toList(),
        rule.reason());
  }

  private @Nullable GateResult gate() {
    List<GateResult> gates =
        shards.stream().flatMap(shard -> Stream.ofNullable(shard.gate())).toList();
    if (gates.isEmpty()) {
      return null;
    }
    List<GateResult.Item> known = union(gates, GateResult::known);
    // Every shard ends jobs, so what is known to go wrong there may do so in only some.
    Set<GateResult.Item> stillSeen = Set.copyOf(known);
    return new GateResult(
        gates.getFirst().file(),
        gates.stream().allMatch(GateResult::updated),
        union(gates, GateResult::fresh),
        known,
        union(gates, GateResult::fixed).stream().filter(item -> !stillSeen.contains(item)).toList(),
        union(gates, GateResult::unmatched));
  }

  private @Nullable Inventory inventory() {
    List<Inventory> parts =
        shards.stream().flatMap(shard -> Stream.ofNullable(shard.inventory())).toList();
    return parts.isEmpty()
        ? null
        : new Inventory(
            parts.stream().mapToInt(Inventory::required).sum(),
            union(parts, Inventory::missing),
            union(parts, Inventory::missingTwins));
  }

  private static <P, T> List<T> union(List<P> parts, Function<P, List<T>> items) {
    return parts.stream().flatMap(part -> items.apply(part).stream()).distinct().toList();
  }
}
