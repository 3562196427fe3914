package io.github.mpitck.harness.reproduce.c;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The pieces of a rank in order, with the polling loops among them. */
final class Loops {
  private final Block top = new Block(new Piece());
  private final Deque<Block> open = new ArrayDeque<>(List.of(top));

  /** Makes a loop end after some seconds, and say whether it was done by then. */
  record Limit(Variable inTime, Variable deadline, int seconds) {}

  private sealed interface Part {}

  private record Plain(Piece piece) implements Part {}

  private record Repeat(String condition) implements Part {}

  private record Loop(Block block, Optional<Limit> limit) implements Part {}

  private record Block(Piece start, List<Part> parts) {
    Block(Piece start) {
      this(start, new ArrayList<>());
    }
  }

  /** A new piece after all others. */
  Piece add() {
    var piece = new Piece();
    open.getLast().parts.add(new Plain(piece));
    return piece;
  }

  /** Starts a loop. */
  void open() {
    open.addLast(new Block(add()));
  }

  /** The piece before the loop that is open, if one is. */
  Optional<Piece> start() {
    return open.size() > 1 ? Optional.of(open.getLast().start) : Optional.empty();
  }

  /** Starts the loop's next turn here if a condition is true. */
  void repeatIf(String condition) {
    open.getLast().parts.add(new Repeat(condition));
  }

  /** Ends a loop, and tells whether it can repeat at all. */
  boolean close(Optional<Limit> limit) {
    Block block = open.removeLast();
    boolean repeats = block.parts.stream().anyMatch(Repeat.class::isInstance);
    open.getLast().parts.addAll(repeats ? List.of(new Loop(block, limit)) : block.parts);
    return repeats;
  }

  List<Line> lines() {
    return lines(top.parts, _ -> "");
  }

  private static List<Line> lines(List<Part> parts, UnaryOperator<String> repeating) {
    var lines = new ArrayList<Line>();
    for (Part part : parts) {
      switch (part) {
        case Plain(Piece piece) -> piece.lines().forEach(lines::add);
        case Repeat(String condition) -> lines.add(new Line(repeating.apply(condition)));
        case Loop loop -> lines.addAll(loop(loop));
      }
    }
    return lines;
  }

  private static List<Line> loop(Loop loop) {
    var lines = new ArrayList<Line>();
    loop.limit.ifPresent(
        limit -> {
          lines.add(new Line(limit.inTime + " = 1;"));
          lines.add(new Line(limit.deadline + " = MPI_Wtime() + " + limit.seconds + ";"));
        });
    String inTime =
        loop.limit.map(l -> "(%s = MPI_Wtime() < %s)".formatted(l.inTime, l.deadline)).orElse("");
    var parts = new ArrayList<>(loop.block.parts);
    parts.removeIf(part -> part instanceof Plain(Piece piece) && piece.lines().findAny().isEmpty());
    if (parts.getLast() instanceof Repeat(String condition)
        && parts.stream().filter(Repeat.class::isInstance).count() == 1) {
      parts.removeLast();
      String test = inTime.isEmpty() ? condition : "(" + condition + ") && " + inTime;
      lines.add(new Line("do {\n" + Line.text(lines(parts, _ -> "")) + "} while (" + test + ");"));
    } else {
      String again =
          inTime.isEmpty() ? "continue;" : "{ if (" + inTime + ") continue; else break; }";
      List<Line> body = lines(parts, condition -> "if (" + condition + ") " + again);
      lines.add(new Line("for (;;) {\n" + Line.text(body) + "  break;\n}"));
    }
    return lines;
  }
}
