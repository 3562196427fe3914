package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.harness.reproduce.infer.Condition.Compare;
import io.github.mpitck.harness.reproduce.infer.Condition.Relation;
import io.github.mpitck.harness.reproduce.play.Effect;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the test does for each value of one answer, all others being as recorded.
 *
 * @param tried the replays
 * @param singled the values that are not judged by their range
 * @param ranges by the least number of each; one range for all values that are not numbers
 * @param factors how the numbers that the test passes follow this answer
 */
record Response(
    Cell cell,
    Atom recorded,
    Map<Atom, Effect> tried,
    Map<Atom, Effect> singled,
    NavigableMap<Long, Effect> ranges,
    Map<Cell, Long> factors) {

  Effect effectOf(Atom value) {
    return singled.getOrDefault(value, byRange(value));
  }

  Stream<Effect> effects() {
    return tried.values().stream();
  }

  /** The first value tried that has such an effect: for a number, one far from the recorded. */
  Optional<Atom> example(Predicate<Effect> wanted) {
    return tried.entrySet().stream()
        .filter(entry -> wanted.test(entry.getValue()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** The values that have such an effect. */
  Condition where(Predicate<Effect> wanted) {
    var within = new ArrayList<>(List.of(inRanges(wanted, Optional.empty(), 0)));
    var besides = new ArrayList<Condition>();
    singled.forEach(
        (value, effect) -> {
          if (wanted.test(effect) && !wanted.test(byRange(value))) {
            besides.add(new Compare(cell, Relation.EQUAL, value));
          } else if (!wanted.test(effect) && wanted.test(byRange(value))) {
            within.add(new Compare(cell, Relation.UNEQUAL, value));
          }
        });
    besides.addFirst(Condition.all(within));
    return Condition.any(besides);
  }

  /** The same for a test that looks only at how this answer relates to another. */
  Condition whereRelativeTo(Response base, Predicate<Effect> wanted) {
    if (ranges.size() > 1 && base.recorded instanceof Atom.Num(long origin)) {
      return inRanges(wanted, Optional.of(base.cell), origin);
    }
    return new Compare(cell, Relation.UNEQUAL, new Atom.Num(0), Optional.of(base.cell));
  }

  private Effect byRange(Atom value) {
    long number = value instanceof Atom.Num(long given) ? given : 0;
    return Objects.requireNonNull(ranges.floorEntry(number)).getValue();
  }

  private Condition inRanges(Predicate<Effect> wanted, Optional<Cell> base, long origin) {
    var inside = new ArrayList<Condition>();
    var outside = new ArrayList<Condition>();
    List<Long> starts = List.copyOf(ranges.keySet());
    List<Boolean> wants = ranges.values().stream().map(wanted::test).toList();
    for (int from = 0, to = 1; to <= starts.size(); to++) {
      if (to == starts.size() || !wants.get(to).equals(wants.get(from))) {
        var bounds = new ArrayList<Condition>();
        var low = new Atom.Num(starts.get(from) - origin);
        if (from > 0) {
          bounds.add(new Compare(cell, Relation.AT_LEAST, low, base));
        }
        if (to < starts.size()) {
          var high = new Atom.Num(starts.get(to) - 1 - origin);
          if (from > 0 && high.equals(low)) {
            bounds.set(0, new Compare(cell, Relation.EQUAL, low, base));
          } else {
            bounds.add(new Compare(cell, Relation.AT_MOST, high, base));
          }
        }
        (wants.get(from) ? inside : outside).add(Condition.all(bounds));
        from = to;
      }
    }
    return outside.size() == 1 ? outside.getFirst().negate() : Condition.any(inside);
  }
}
