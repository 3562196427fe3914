package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.Script;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that a program needs for one rank.
 *
 * @param omitted the indices of the steps that it leaves out
 * @param formulas for a number that the test passes, the answers that it is computed from
 */
public record Plan(
    Script script,
    BitSet omitted,
    List<Claim> claims,
    List<Sighting> sightings,
    Map<Cell, List<Term>> formulas) {

  /** All that the program asks. */
  public Stream<Condition> conditions() {
    return Stream.concat(
        claims.stream().map(Claim::trigger),
        sightings.stream().flatMap(sighting -> sighting.cases.stream()).map(Case::when));
  }

  /** A number grows by this factor of whatever the answer is above the recorded one. */
  public record Term(Cell answer, long factor) {}

  /** An observation, as the first of the cases that is true. */
  public record Sighting(int position, String rule, List<Case> cases) {}

  /** An outcome, in which the answer that is shown takes the place of {@link #VALUE}. */
  public record Case(Condition when, String outcome, Optional<Cell> shown) {
    public static final String VALUE = "\0";
  }
}
