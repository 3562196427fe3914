package io.github.mpitck.conformance.litmus.run;

import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.syntax.Parser;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One run of a program.
 *
 * @param seed chooses the delays, and the sizes that the program leaves open
 * @param deadlocks where the ranks may all be stuck, as in {@code FinalState.stuckAt}
 */
public record Trial(Program program, long seed, Waiting waiting, Set<List<Integer>> deadlocks) {
  /** How the ranks wait. */
  public enum Waiting {
    /** In the program's own calls. If one never returns, the job has hung. */
    BLOCKING,
    /** By polling, and they soon give up where the model has a deadlock. */
    BRIEF,
    /** By polling, and they give up only after a long wait. */
    PATIENT
  }

  /** The trial as a request to the ranks. */
  String encode() {
    String stuck = deadlocks.stream().map(Numbers::encode).collect(Collectors.joining(";"));
    return seed + "\n" + waiting + "\n" + stuck + "\n" + program.source();
  }

  /** Reads such a request. */
  public static Trial decode(String request) {
    String[] parts = request.split("\n", 4);
    return new Trial(
        Parser.parse(parts[3]),
        Long.parseLong(parts[0]),
        Waiting.valueOf(parts[1]),
        Stream.of(parts[2].split(";", -1)).map(Numbers::decode).collect(Collectors.toSet()));
  }
}
