package io.github.mpitck.model.litmus.random;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;

/** The statements that one rank makes for one side of a correspondence, in order. */
final class Script {
  /**
   * A statement.
   *
   * @param offers whether the other side can count on a send or receive once it has been reached
   * @param needs how many such offers of the other side it waits for
   */
  record Line(String text, boolean offers, int needs) {}

  final int rank;
  private final Deque<Line> lines = new ArrayDeque<>();
  private int offered;

  Script(int rank) {
    this.rank = rank;
  }

  void local(String text) {
    lines.add(new Line(text, false, 0));
  }

  void offering(String text) {
    lines.add(new Line(text, true, 0));
  }

  void waiting(String text, int round) {
    lines.add(new Line(text, false, round));
  }

  void blocking(String text, int round) {
    lines.add(new Line(text, true, round));
  }

  boolean isDone() {
    return lines.isEmpty();
  }

  /** Writes the next statement, and as many of the other side's as it takes to let it return. */
  void advance(Script other, BiConsumer<Integer, String> writer) {
    if (other.rank == rank) {
      // A rank that talks to itself has to do the other side's part first.
      while (other.offered < lines.element().needs() && other.canGoOn(offered)) {
        other.writeNext(writer);
      }
      writeNext(writer);
      return;
    }
    int needs = writeNext(writer).needs();
    while (other.offered < needs && !other.isDone()) {
      other.advance(this, writer);
    }
  }

  private boolean canGoOn(int offers) {
    return !isDone() && lines.element().needs() <= offers;
  }

  private Line writeNext(BiConsumer<Integer, String> writer) {
    Line line = lines.remove();
    offered += line.offers() ? 1 : 0;
    writer.accept(rank, line.text());
    return line;
  }
}
