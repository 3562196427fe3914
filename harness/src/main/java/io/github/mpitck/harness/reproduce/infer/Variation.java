package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.harness.reproduce.infer.Claim.Action;
import io.github.mpitck.harness.reproduce.infer.Condition.Compare;
import io.github.mpitck.harness.reproduce.infer.Condition.Relation;
import io.github.mpitck.harness.reproduce.play.Effect;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Keeps a program from accusing a library that makes another permitted choice. Another index from
 * {@code MPI_Waitany} fails a replay, because the handles there stay as recorded. Only a run in
 * which a right library gave that index shows that it is a choice.
 */
record Variation(
    Script script, Map<Cell, Response> responses, Set<Cell> related, List<Claim> claims) {

  /** Makes the program give up before it would accuse the library of another script, or poll on. */
  void spare(Script other) {
    int common = commonSteps(other);
    while (true) {
      Optional<Claim> first =
          claims.stream()
              .filter(claim -> isTriggered(claim, other, common))
              .min(Comparator.comparingInt(Claim::position).thenComparing(Claim::action));
      if (first.isEmpty() || first.get().action() == Action.GIVE_UP) {
        return;
      }
      Claim wrong = first.get();
      Optional<Claim> guard =
          firstChoice(other, Math.min(common, wrong.position()))
              .filter(choice -> wrong.action() == Action.ACCUSE && !claims.contains(choice));
      if (guard.isEmpty()) {
        claims.remove(wrong);
      }
      claims.add(guard.orElse(Claim.giveUp(wrong.position(), wrong.trigger())));
    }
  }

  private Optional<Claim> firstChoice(Script other, int before) {
    return responses.values().stream()
        .filter(response -> response.cell().step() < before && !related.contains(response.cell()))
        .filter(response -> !(response.recorded() instanceof Atom.StatusAt))
        .flatMap(
            response ->
                other
                    .answerAt(response.cell())
                    .filter(value -> response.effectOf(value).kind() != Effect.Kind.SAME)
                    .map(value -> Claim.giveUp(response.cell().step() + 1, unlike(response, value)))
                    .stream())
        .findFirst();
  }

  /** C can compare neither with a live handle nor with every number that means true. */
  private Condition unlike(Response response, Atom value) {
    return response.singled().containsKey(response.recorded()) || response.ranges().size() > 1
        ? new Compare(response.cell(), Relation.UNEQUAL, response.recorded())
        : new Compare(response.cell(), Relation.EQUAL, value);
  }

  private boolean isTriggered(Claim claim, Script other, int common) {
    return claim.trigger().cells().allMatch(cell -> cell.step() < common)
        && claim.trigger().leaves().noneMatch(leaf -> isBeyondComparing(leaf, common))
        && claim.trigger().holdsIn(other);
  }

  /** Statuses are numbered differently in each run. */
  private static boolean isBeyondComparing(Condition leaf, int common) {
    return (leaf instanceof Condition.Contents contents && contents.step() > common)
        || (leaf instanceof Compare compare && compare.value() instanceof Atom.StatusAt);
  }

  private int commonSteps(Script other) {
    int most = Math.min(script.steps().size(), other.steps().size());
    return IntStream.range(0, most)
        .filter(i -> !isSame(script.steps().get(i), other.steps().get(i)))
        .findFirst()
        .orElse(most);
  }

  private static boolean isSame(Step one, Step other) {
    return one.kind() == other.kind()
        && one.name().equals(other.name())
        && one.text().equals(one.kind() == Step.Kind.SYNC ? other.text() : one.text());
  }
}
