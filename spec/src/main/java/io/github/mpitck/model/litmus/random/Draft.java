package io.github.mpitck.model.litmus.random;

import io.github.mpitck.model.litmus.program.Twist;
import java.util.List;
import java.util.Set;

/**
 * A program as lines of text, one statement to each. It may not be valid.
 *
 * @param ranks each rank's lines
 */
public record Draft(List<List<String>> ranks, Set<Twist> twists) {
  /** The litmus file. */
  public String text() {
    var text = new StringBuilder();
    if (!twists.isEmpty()) {
      text.append("with");
      twists.stream().sorted().forEach(twist -> text.append(' ').append(twist));
      text.append('\n');
    }
    for (int rank = 0; rank < ranks.size(); rank++) {
      text.append("rank ").append(rank).append(":\n");
      ranks.get(rank).forEach(line -> text.append("  ").append(line).append('\n'));
    }
    return text.toString();
  }
}
