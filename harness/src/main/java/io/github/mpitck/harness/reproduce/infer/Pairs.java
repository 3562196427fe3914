package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.harness.reproduce.infer.Condition.Compare;
import io.github.mpitck.harness.reproduce.infer.Condition.Relation;
import io.github.mpitck.harness.reproduce.play.Change;
import io.github.mpitck.harness.reproduce.play.Effect;
import io.github.mpitck.harness.reproduce.play.Replays;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.Script;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds answers that fail a check when they change alone, but not when they change together: two
 * addresses whose distance is checked, or an error and the call of its handler.
 */
final class Pairs {
  /** Partners that are tried for one answer, the likeliest first. */
  private static final int MOST_CANDIDATES = 12;

  private final Replays replays;
  private final Script script;
  private final Charge charge;
  private final List<Response> failing;
  private final Map<Cell, Response> bases = new HashMap<>();
  private final Set<Cell> related = new HashSet<>();
  private final List<Claim> guards = new ArrayList<>();

  Pairs(Replays replays, Charge charge, List<Response> responses) {
    this.replays = replays;
    this.charge = charge;
    script = replays.script();
    failing =
        responses.stream()
            .filter(response -> response.effects().anyMatch(Pairs::fails))
            .filter(
                r ->
                    !(script.isReturned(r.cell())
                        && !script.stepOf(r.cell()).orElseThrow().failed()))
            .toList();
    var positions = new HashMap<Cell, Set<Integer>>();
    failing.forEach(response -> positions.put(response.cell(), failingPositions(response)));
    for (Response response : failing.reversed()) {
      // Whether an error is noticed is the library's choice, whatever it is accused of.
      boolean event = response.cell().isAboutRuns() || script.isReturned(response.cell());
      Optional<Atom> value =
          response.example(charge::covers).or(() -> event ? silence(response) : Optional.empty());
      if (value.isPresent() && !script.isConstant(response.cell())) {
        Effect effect = response.effectOf(value.get());
        int position = charge.in(effect).orElse(effect.failures().getFirst()).position();
        failing.stream()
            .filter(other -> !other.cell().equals(response.cell()))
            .filter(
                other ->
                    positions.getOrDefault(other.cell(), Set.of()).contains(position)
                        || (other.cell().step() == response.cell().step()
                            && (other.cell().isAboutRuns() || response.cell().isAboutRuns())))
            .sorted(Comparator.comparingInt(other -> unlikelihood(response, other)))
            .limit(MOST_CANDIDATES)
            .forEach(other -> tryTogether(response, value.get(), other, position));
      }
    }
  }

  /** The claims that give up when both of a pair have changed. */
  List<Claim> guards() {
    return guards;
  }

  /** The answers that count only in relation to another. */
  Set<Cell> related() {
    return related;
  }

  /** What a program does about the values of an answer that the test rejects. */
  Claim accusation(Response response, Effect.Failure failure) {
    Cell cell = response.cell();
    Response base = bases.get(cell);
    int position = Math.max(failure.position(), cell.step() + 1);
    if (base != null) {
      return Claim.accuse(position, response.whereRelativeTo(base, charge::covers), failure);
    } else if (related.contains(cell)) {
      return Claim.accuse(position, Condition.never(), failure);
    }
    // No library is wrong in its choice of a constant.
    return script.isConstant(cell)
        ? Claim.giveUp(cell.step() + 1, response.where(charge::covers))
        : Claim.accuse(position, response.where(charge::covers), failure);
  }

  private int unlikelihood(Response response, Response other) {
    return (script.isConstant(other.cell()) ? 0 : 4)
        + (other.recorded().equals(response.recorded()) ? 0 : 2)
        + (other.cell().step() == response.cell().step() ? 1 : 0);
  }

  private void tryTogether(Response one, Atom value, Response other, int position) {
    if (bases.containsKey(one.cell()) || one.equals(bases.get(other.cell()))) {
      return;
    }
    Change change = Trial.changing(script, Change.NONE, one.cell(), value);
    Optional<Atom> inStep = inStep(one, value, other);
    if (inStep.isPresent()) {
      Effect together = replays.with(Trial.changing(script, change, other.cell(), inStep.get()));
      if (together.end() > position && !together.failsAt(position)) {
        relate(one, other, position);
        return;
      }
    }
    Atom otherValue = other.example(Pairs::fails).orElseThrow();
    Optional<Atom> none = silence(one);
    Optional<Atom> otherNone = silence(other);
    if (none.isPresent() && otherNone.isPresent()) {
      change = Trial.changing(script, Change.NONE, one.cell(), none.get());
      otherValue = otherNone.get();
    }
    if (!fails(replays.with(Trial.changing(script, change, other.cell(), otherValue)))) {
      int after = Math.max(one.cell().step(), other.cell().step()) + 1;
      List<Condition> both =
          Stream.of(one, other)
              .sorted(Comparator.comparing(response -> response.cell().toString()))
              .map(
                  response ->
                      none.isPresent() && otherNone.isPresent()
                          ? new Compare(
                              response.cell(), Relation.EQUAL, silence(response).orElseThrow())
                          : response.where(Pairs::fails))
              .toList();
      var alone = new ArrayList<>(both);
      if (none.isPresent() && otherNone.isPresent()) {
        alone.addAll(otherCallbacksSilent(one.cell().step()));
      }
      guards.add(Claim.giveUp(after, Condition.all(alone)));
    }
  }

  private void relate(Response one, Response base, int position) {
    bases.put(one.cell(), base);
    related.addAll(List.of(one.cell(), base.cell()));
    if (base.recorded() instanceof Atom.Spelled) {
      // For such a value the test expects something else than an equal one.
      base.tried()
          .forEach(
              (value, effect) -> {
                if (!fails(effect)) {
                  guards.add(
                      Claim.giveUp(position, new Compare(base.cell(), Relation.EQUAL, value)));
                }
              });
    }
  }

  /** The value that keeps the other answer at its distance from the one. */
  private Optional<Atom> inStep(Response one, Atom value, Response other) {
    if (isQuantity(one) && isQuantity(other) && value instanceof Atom.Num(long now)) {
      long distance = ((Atom.Num) other.recorded()).value() - ((Atom.Num) one.recorded()).value();
      return distance == 0 || one.ranges().size() > 1
          ? Optional.of(new Atom.Num(now + distance))
          : Optional.empty();
    }
    return value instanceof Atom.Spelled && one.recorded().equals(other.recorded())
        ? Optional.of(value)
        : Optional.empty();
  }

  /** That none of the callbacks has run which should not run in a step. */
  private List<Condition> otherCallbacksSilent(int step) {
    var none = new Atom.Num(0);
    return failing.stream()
        .filter(r -> r.cell().step() == step && r.cell().isAboutRuns() && r.recorded().equals(none))
        .<Condition>map(response -> new Compare(response.cell(), Relation.EQUAL, none))
        .toList();
  }

  /** The value that means no error, or no run of a callback, if the test rejects that alone. */
  private Optional<Atom> silence(Response response) {
    Atom none = response.cell().isAboutRuns() ? new Atom.Num(0) : Atom.of(ErrorClass.SUCCESS);
    return Optional.of(none)
        .filter(_ -> response.singled().containsKey(none) && fails(response.effectOf(none)));
  }

  private boolean isQuantity(Response response) {
    return response.recorded() instanceof Atom.Num
        && !response.cell().isAboutRuns()
        && script.operandOf(response.cell()).elementType() != boolean.class;
  }

  private static boolean fails(Effect effect) {
    return effect.kind() == Effect.Kind.FAILURE;
  }

  private static Set<Integer> failingPositions(Response response) {
    return response
        .effects()
        .flatMap(effect -> effect.failures().stream())
        .map(Effect.Failure::position)
        .collect(Collectors.toSet());
  }
}
