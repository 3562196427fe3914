package io.github.mpitck.harness.reproduce.script;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.test.Rank;
import java.util.List;
import java.util.Set;

/**
 * What a program is made from: code that every rank runs.
 *
 * @param rules those that it checks; the first is its subject
 * @param seed for {@link Rank#random}
 * @param testClass the name of the class whose lines a violation cites
 */
public record Subject(
    String id,
    int ranks,
    List<Rule> rules,
    ThreadLevel threads,
    Set<Trait> traits,
    long seed,
    String testClass,
    Body body) {

  /** As {@code MpiTest} explains them. */
  public enum Trait {
    ERRONEOUS,
    GREEDY,
    PRISTINE
  }

  /** One rank's part. It must do the same whenever the library answers the same. */
  @FunctionalInterface
  public interface Body {
    /** Runs it. */
    void run(Rank me) throws Throwable;
  }

  /** A correct program with one thread a rank, such as one that is built at run time. */
  public static Subject of(String id, int ranks, List<Rule> rules, Body body) {
    return new Subject(id, ranks, rules, ThreadLevel.SINGLE, Set.of(), 0, "", body);
  }

  /** The rule with an id. */
  public Rule rule(String ruleId) {
    return rules.stream()
        .filter(rule -> rule.id().equals(ruleId))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(id + " does not declare " + ruleId));
  }

  /** Whether an error outside any check is no fault of the library. */
  public boolean excusesErrors() {
    return traits.contains(Trait.ERRONEOUS)
        || traits.contains(Trait.GREEDY)
        || rules.stream().allMatch(rule -> rule.level() == Level.DISPUTED);
  }
}
