package io.github.mpitck.harness.reproduce.c;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The C of one step. Later steps may add to it: an answer is saved or a variable prepared only if
 * something turns out to need that.
 */
final class Piece {
  final List<Line> before = new ArrayList<>();
  final List<Line> main = new ArrayList<>();
  final List<Line> after = new ArrayList<>();

  /** Adds a statement before all others, unless it is there. */
  void prepare(Line line) {
    if (!before.contains(line)) {
      before.addFirst(line);
    }
  }

  Stream<Line> lines() {
    return Stream.of(before, main, after).flatMap(List::stream);
  }
}
