package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.harness.reproduce.infer.Plan.Case;
import io.github.mpitck.harness.reproduce.infer.Plan.Sighting;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out which outcome each observation of a test has for which answers. */
final class Sightings {
  /** If more answers than this decide an outcome, only the recorded one is named. */
  private static final int MOST_CAUSES = 4;

  /** When one answer changes an observation, and to what. */
  private record Cause(Condition changed, List<Case> cases) {}

  private Sightings() {}

  static List<Sighting> of(
      Script script, BitSet omitted, Collection<Response> responses, List<BufferReads.Read> reads) {
    var sightings = new ArrayList<Sighting>();
    for (int i = 0; i < script.steps().size(); i++) {
      Step step = script.steps().get(i);
      if (step.kind() == Step.Kind.CHECKED && !step.text().isEmpty() && !omitted.get(i)) {
        sightings.add(
            new Sighting(i, step.name(), cases(step.text(), causes(i, responses, reads))));
      }
    }
    return sightings;
  }

  private static List<Cause> causes(
      int position, Collection<Response> responses, List<BufferReads.Read> reads) {
    var causes = new ArrayList<Cause>();
    for (Response response : responses) {
      List<Case> cases =
          response
              .effects()
              .flatMap(effect -> Stream.ofNullable(effect.observations().get(position)))
              .distinct()
              .map(
                  text ->
                      new Case(
                          response.where(
                              effect -> text.equals(effect.observations().get(position))),
                          text,
                          Optional.of(response.cell()).filter(_ -> text.contains(Case.VALUE))))
              .toList();
      if (!cases.isEmpty()) {
        causes.add(
            new Cause(
                response.where(effect -> effect.observations().containsKey(position)), cases));
      }
    }
    // What a buffer holds instead cannot be foreseen, so it has no outcome of its own.
    reads.stream()
        .filter(read -> read.effect().observations().containsKey(position))
        .forEach(read -> causes.add(new Cause(read.changed(), List.of())));
    return causes;
  }

  private static List<Case> cases(String recorded, List<Cause> causes) {
    var cases = new ArrayList<Case>();
    cases.add(new Case(unchanged(causes.stream()), recorded, Optional.empty()));
    for (Cause cause : causes.size() > MOST_CAUSES ? List.<Cause>of() : causes) {
      Condition alone = unchanged(causes.stream().filter(other -> !other.equals(cause)));
      cause.cases.stream()
          .filter(each -> cause.cases.size() <= MOST_CAUSES)
          .forEach(
              each ->
                  cases.add(
                      new Case(
                          Condition.all(List.of(each.when(), alone)),
                          each.outcome(),
                          each.shown())));
    }
    if (causes.size() == 1 && cases.size() > 1) {
      Case last = cases.removeLast();
      cases.add(new Case(Condition.always(), last.outcome(), last.shown()));
    } else if (!causes.isEmpty()) {
      cases.add(
          new Case(Condition.always(), "another outcome than: " + recorded, Optional.empty()));
    }
    return cases;
  }

  private static Condition unchanged(Stream<Cause> causes) {
    return Condition.all(causes.map(cause -> cause.changed.negate()).toList());
  }
}
