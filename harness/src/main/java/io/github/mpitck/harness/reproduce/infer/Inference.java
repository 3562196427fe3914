package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.harness.reproduce.infer.Condition.Compare;
import io.github.mpitck.harness.reproduce.infer.Condition.Relation;
import io.github.mpitck.harness.reproduce.play.Change;
import io.github.mpitck.harness.reproduce.play.Effect;
import io.github.mpitck.harness.reproduce.play.Replays;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Step;
import io.github.mpitck.harness.reproduce.script.Step.Kind;
import io.github.mpitck.harness.reproduce.script.Step.Patience;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Works out the claims of one rank. Checks are Java code, which cannot be printed. But a test does
 * the same whenever it gets the same answers, so changing them one at a time shows what it asks.
 */
public final class Inference {
  private static final Atom SUCCESS = Atom.of(ErrorClass.SUCCESS);

  private final Replays replays;
  private final Script script;
  private final Charge charge;
  private final Map<Cell, Response> responses = new LinkedHashMap<>();
  private final List<Claim> claims = new ArrayList<>();

  private Inference(Replays replays, Charge charge) {
    this.replays = replays;
    this.charge = charge;
    script = replays.script();
  }

  /**
   * The plan of a rank.
   *
   * @param others the same rank's scripts from other right libraries, none of which may be accused
   */
  public static Plan plan(Replays replays, Charge charge, BitSet omitted, List<Script> others) {
    return new Inference(replays, charge).plan(omitted, others);
  }

  private Plan plan(BitSet omitted, List<Script> others) {
    for (Cell cell : Answers.of(replays, omitted)) {
      Response response = Trial.of(replays, Change.NONE, cell);
      if (response.effects().anyMatch(Effect::matters)) {
        responses.put(cell, response);
      }
      repeatAfterError(cell);
    }
    var pairs = new Pairs(replays, charge, List.copyOf(responses.values()));
    claims.addAll(pairs.guards());
    responses.values().forEach(response -> claim(response, pairs));
    var buffers = new BufferReads(replays, charge, omitted);
    claims.addAll(buffers.claims());
    claims.removeIf(claim -> claim.trigger().equals(Condition.never()));
    claims.removeIf(
        claim ->
            omitted.get(claim.position())
                && script.steps().get(claim.position()).kind() == Kind.CHECKED);
    var variation = new Variation(script, responses, pairs.related(), claims);
    int before = claims.size();
    others.forEach(variation::spare);
    if (charge.isNarrow() && claims.size() > before) {
      return plan(replays, charge.widen(), omitted, others);
    }
    claims.removeAll(claims.stream().filter(this::timesNoLoop).toList());
    claims.sort(Comparator.comparingInt(Claim::position).thenComparing(Claim::action));
    List<Plan.Sighting> sightings =
        charge.wantsObservations()
            ? Sightings.of(script, omitted, responses.values(), buffers.observed())
            : List.of();
    return new Plan(script, omitted, claims.stream().distinct().toList(), sightings, formulas());
  }

  private void claim(Response response, Pairs pairs) {
    Cell cell = response.cell();
    Step step = script.stepOf(cell).orElse(script.steps().get(cell.step()));
    if (script.isReturned(cell) && response.recorded().equals(SUCCESS)) {
      claimSuccess(response);
      return;
    }
    if (step.kind() == Kind.ARRIVE && step.name().equals(Patience.QUIET.name())) {
      throw new NoProgramException("the test asks what happens while a rank stays out of MPI");
    }
    if (!step.failed()) {
      claimRepeat(response, Condition.always());
    }
    if (mayDiffer(step, response)) {
      Predicate<Effect> branches = effect -> effect.kind() == Effect.Kind.BRANCH;
      response
          .effects()
          .filter(branches)
          .mapToInt(Effect::position)
          .min()
          .ifPresent(
              at ->
                  claims.add(
                      Claim.giveUp(Math.max(at, cell.step() + 1), response.where(branches))));
    }
    response
        .effects()
        .flatMap(effect -> charge.in(effect).stream())
        .max(Comparator.comparingInt(Effect.Failure::position))
        .ifPresent(failure -> claims.add(pairs.accusation(response, failure)));
  }

  /** Guards against what no right library does would only be noise. */
  private boolean mayDiffer(Step step, Response response) {
    if (step.kind() == Kind.ARRIVE) {
      // A program releases its peer whatever it finds, as the test does if the peer is slow.
      return !step.name().equals(Patience.MOMENT.name());
    }
    return !(response.recorded() instanceof Atom.Held)
        || step.failed()
        || step.kind() == Kind.CALLBACK;
  }

  /** An error where there was none is dealt with at once, unless the test only observes it. */
  private void claimSuccess(Response response) {
    Effect effect = response.effects().findFirst().orElseThrow();
    Condition error = new Compare(response.cell(), Relation.UNEQUAL, SUCCESS);
    int next = response.cell().step() + 1;
    if (effect.kind() == Effect.Kind.FAILURE) {
      claims.add(Claim.accuse(next, error, effect.failures().getFirst()));
    } else if (effect.kind() != Effect.Kind.SAME) {
      claims.add(Claim.giveUp(effect.observations().isEmpty() ? next : effect.position(), error));
    }
  }

  private void claimRepeat(Response response, Condition given) {
    Predicate<Effect> repeats = effect -> effect.kind() == Effect.Kind.REPEAT;
    response
        .effects()
        .filter(repeats)
        .findFirst()
        .ifPresent(
            effect -> {
              if (response.cell().function() != Cell.NONE && !response.cell().isAboutRuns()) {
                throw new NoProgramException("a callback of the test has a polling loop");
              }
              Condition trigger = Condition.all(List.of(given, response.where(repeats)));
              claims.add(
                  isRepeatable(effect.position(), response.cell().step())
                      ? Claim.repeat(effect.position(), trigger)
                      : Claim.giveUp(effect.position(), trigger));
            });
  }

  /** A call that failed in the last turn of a loop may first have said that it was too early. */
  private void repeatAfterError(Cell cell) {
    Step step = script.steps().get(cell.step());
    if (step.failed()
        && cell.function() == Cell.NONE
        && List.of(boolean.class, IntRef.class).contains(script.operandOf(cell).elementType())) {
      Cell returned = cell.at(step.operands().size() - 1, 0);
      claimRepeat(
          Trial.of(replays, Change.NONE.and(returned, SUCCESS, false), cell),
          new Compare(returned, Relation.EQUAL, SUCCESS));
    }
  }

  /** Whether a claim is about the time limit of a loop that the program does not repeat. */
  private boolean timesNoLoop(Claim claim) {
    return claim
        .trigger()
        .cells()
        .anyMatch(
            cell ->
                script.steps().get(cell.step()).kind() == Kind.POLLED
                    && claims.stream()
                        .noneMatch(
                            other ->
                                other.action() == Claim.Action.REPEAT
                                    && other.position() <= cell.step()
                                    && other.position() > startOfLoop(cell.step())));
  }

  private int startOfLoop(int within) {
    int start = within - 1;
    for (int open = 1; start > 0; start--) {
      Kind kind = script.steps().get(start).kind();
      open += kind == Kind.POLLED ? 1 : kind == Kind.POLL ? -1 : 0;
      if (open == 0) {
        break;
      }
    }
    return start;
  }

  /** Whether a turn can start again: no other call in it has used up a handle. */
  private boolean isRepeatable(int position, int asking) {
    for (int i = startOfLoop(position); i < position; i++) {
      boolean changes =
          script.steps().get(i).operands().stream()
              .anyMatch(o -> o.holdsHandles() && o.declared().direction().isWritten());
      if (changes && i != asking) {
        return false;
      }
    }
    return true;
  }

  private Map<Cell, List<Plan.Term>> formulas() {
    var formulas = new HashMap<Cell, List<Plan.Term>>();
    for (Response response : responses.values()) {
      response
          .factors()
          .forEach(
              (place, factor) ->
                  formulas
                      .computeIfAbsent(place, _ -> new ArrayList<>())
                      .add(new Plan.Term(response.cell(), factor)));
    }
    return formulas;
  }
}
