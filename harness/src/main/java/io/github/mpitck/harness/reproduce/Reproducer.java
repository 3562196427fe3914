package io.github.mpitck.harness.reproduce;

import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.reproduce.c.ProgramText;
import io.github.mpitck.harness.reproduce.infer.Charge;
import io.github.mpitck.harness.reproduce.infer.Inference;
import io.github.mpitck.harness.reproduce.infer.Plan;
import io.github.mpitck.harness.reproduce.infer.Slice;
import io.github.mpitck.harness.reproduce.play.Recording;
import io.github.mpitck.harness.reproduce.play.Replays;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Subject;
import io.github.mpitck.spi.ThreadAdapter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes tests as standalone C programs. */
public final class Reproducer {
  /** A right library may behave differently from run to run. */
  private static final int RUNS_EACH = 2;

  /** A shorter script is kept whole, in case the fault needs what came before. */
  private static final int LONG_SCRIPT = 40;

  private final List<ThreadAdapter> libraries;

  /**
   * Takes right libraries, which should differ wherever the standard leaves a choice. A test has no
   * program unless the first can record it. They may write to a rank's memory only during that
   * rank's calls.
   */
  public Reproducer(List<ThreadAdapter> libraries) {
    this.libraries = List.copyOf(libraries);
  }

  /**
   * The program of a test, as it ran with the seed of a run.
   *
   * @throws NoProgramException with the reason, if none would be faithful
   */
  public String program(Suite suite, TestCase test, long seed, Accusation accusation)
      throws InterruptedException {
    Sweep sweep = test.sweep();
    if (sweep.shape().hosting().hasEndpoints()) {
      throw new NoProgramException("the ranks of the test are endpoints, and not processes");
    }
    var traits = EnumSet.noneOf(Subject.Trait.class);
    Map.of(
            Subject.Trait.ERRONEOUS, sweep.erroneous(),
            Subject.Trait.GREEDY, sweep.greedy(),
            Subject.Trait.PRISTINE, sweep.shape().hosting() == Hosting.PRISTINE)
        .forEach(
            (trait, has) -> {
              if (has) {
                traits.add(trait);
              }
            });
    return program(
        new Subject(
            test.id(),
            sweep.ranks(),
            sweep.rules().stream().map(suite.catalogue()::get).toList(),
            sweep.threads(),
            traits,
            test.seedIn(seed),
            sweep.testClass().getName(),
            me -> sweep.invoke(test.index(), me)),
        accusation);
  }

  /**
   * The program of any code.
   *
   * @throws NoProgramException with the reason, if none would be faithful
   */
  public String program(Subject subject, Accusation accusation) throws InterruptedException {
    List<List<Script>> runs = record(subject);
    var likeness = new IdentityHashMap<List<Script>, Double>();
    runs.forEach(run -> likeness.put(run, accusation.likeness(run)));
    runs.sort(Comparator.comparingDouble(run -> -likeness.getOrDefault(run, 0.0)));
    var refusals = new ArrayList<NoProgramException>();
    for (List<Script> run : runs.subList(0, Math.min(runs.size(), libraries.size()))) {
      try {
        return ProgramText.of(
            subject,
            Header.of(subject, accusation),
            plans(subject, run, runs, accusation),
            accusation.mayBeOverrun(),
            accusation.gates(subject.rules()));
      } catch (NoProgramException e) {
        refusals.add(e);
      }
    }
    throw refusals.getFirst();
  }

  private List<List<Script>> record(Subject subject) throws InterruptedException {
    var recording = new Recording(subject);
    var runs = new ArrayList<List<Script>>();
    for (int seed = 0; seed < RUNS_EACH; seed++) {
      for (ThreadAdapter library : libraries) {
        try {
          runs.add(recording.on(library.newWorld(subject.ranks(), seed)));
        } catch (NoProgramException e) {
          if (runs.isEmpty()) {
            throw e;
          }
        }
      }
    }
    return runs;
  }

  private static List<Plan> plans(
      Subject subject, List<Script> run, List<List<Script>> runs, Accusation accusation) {
    List<Replays> ranks =
        run.stream()
            .map(
                script ->
                    new Replays(subject, script, Slice.localChecks(script, accusation.rules())))
            .toList();
    boolean located =
        run.stream().anyMatch(script -> !accusation.suspects(script).orElse(Set.of()).isEmpty());
    var charge = new Charge(accusation.rules());
    var plans = new ArrayList<Plan>();
    for (Replays rank : ranks) {
      Script script = rank.script();
      BitSet omitted =
          located && script.steps().size() > LONG_SCRIPT
              ? Slice.omitting(script, accusation.suspects(script).orElseThrow())
              : new BitSet();
      List<Script> others = runs.stream().map(other -> other.get(script.rank())).toList();
      plans.add(Inference.plan(rank, charge, omitted, others));
    }
    if (!accusation.isAboutAnswers() || checksAny(plans, charge.rules())) {
      return plans;
    }
    throw new NoProgramException(
        located
            ? "no single wrong answer would fail the check that failed"
            : "the library went a way that the reference does not, and broke the rule there");
  }

  private static boolean checksAny(List<Plan> plans, Set<String> rules) {
    return plans.stream()
        .flatMap(plan -> plan.claims().stream())
        .anyMatch(
            claim -> rules.contains(claim.rule()) && !claim.expected().startsWith("no error"));
  }
}
