package io.github.mpitck.harness.reproduce.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes statements that differ only in their numbers into loops, or into code for all ranks. */
final class Folding {
  private static final int LONGEST_BODY = 40;
  private static final int FEWEST_TURNS = 4;

  /** A decimal number outside any string. */
  private static final Pattern NUMBER =
      Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|/\\*.*?\\*/|(?<![\\w.])(-?\\d{1,18})(?![\\w.])");

  /** A statement, cut at its numbers. */
  private record Shape(List<String> texts, List<Long> numbers) {
    static Shape of(Line line) {
      var shape = new Shape(new ArrayList<>(), new ArrayList<>());
      int from = 0;
      for (var match :
          NUMBER.matcher(line.code()).results().filter(m -> m.group(1) != null).toList()) {
        shape.texts.add(line.code().substring(from, match.start()));
        shape.numbers.add(Long.parseLong(match.group(1)));
        from = match.end();
      }
      shape.texts.add(line.code().substring(from));
      return shape;
    }

    /** The statement, given how much each number grows with a variable. */
    String with(Shape next, String variable) {
      var code = new StringBuilder(texts.getFirst());
      for (int i = 0; i < numbers.size(); i++) {
        long start = numbers.get(i);
        long slope = next.numbers.get(i) - start;
        String term = Math.abs(slope) == 1 ? variable : Math.abs(slope) + " * " + variable;
        String sum =
            slope == 0
                ? Long.toString(start)
                : slope > 0 && start == 0 ? term : start + (slope > 0 ? " + " : " - ") + term;
        boolean inSum = texts.get(i).matches("(?s).*[-*] $") || texts.get(i + 1).startsWith(" *");
        code.append(inSum && sum.contains(" ") ? "(" + sum + ")" : sum).append(texts.get(i + 1));
      }
      return code.toString();
    }

    /** Whether this is where the numbers of the first have come after some steps to the second. */
    boolean continues(Shape first, Shape second, int steps) {
      return texts.equals(first.texts)
          && texts.equals(second.texts)
          && IntStream.range(0, numbers.size())
              .allMatch(
                  i ->
                      numbers.get(i) - first.numbers.get(i)
                          == steps * (second.numbers.get(i) - first.numbers.get(i)));
    }
  }

  private Folding() {}

  /** One body for all ranks, if theirs differ only in numbers that follow the rank. */
  static Optional<List<Line>> shared(List<List<Line>> ranks) {
    List<Line> first = ranks.getFirst();
    if (ranks.stream().anyMatch(lines -> lines.size() != first.size())) {
      return Optional.empty();
    }
    var lines = new ArrayList<Line>();
    for (int i = 0; i < first.size(); i++) {
      int index = i;
      List<Shape> shapes = ranks.stream().map(rank -> Shape.of(rank.get(index))).toList();
      Shape second = shapes.get(Math.min(1, shapes.size() - 1));
      if (!IntStream.range(0, shapes.size())
          .allMatch(r -> shapes.get(r).continues(shapes.getFirst(), second, r))) {
        return Optional.empty();
      }
      boolean sameComment =
          ranks.stream().map(rank -> rank.get(index).comment()).distinct().count() == 1;
      lines.add(
          new Line(
              shapes.getFirst().with(second, "rank"), sameComment ? first.get(i).comment() : ""));
    }
    return Optional.of(lines);
  }

  /** The statements, with loops where they repeat. */
  static List<Line> rolled(List<Line> lines) {
    List<Shape> shapes = lines.stream().map(Shape::of).toList();
    var rolled = new ArrayList<Line>();
    for (int at = 0; at < lines.size(); ) {
      int length = 1;
      int turns = 1;
      for (int period = 1; period <= LONGEST_BODY; period++) {
        int count = turns(shapes, at, period);
        if (count >= FEWEST_TURNS && count * period > turns * length) {
          length = period;
          turns = count;
        }
      }
      if (turns == 1) {
        rolled.add(lines.get(at));
      } else {
        var body = new ArrayList<Line>();
        for (int i = at; i < at + length; i++) {
          body.add(new Line(shapes.get(i).with(shapes.get(i + length), "i")));
        }
        rolled.add(
            new Line("for (int i = 0; i < %d; i++) {\n%s}".formatted(turns, Line.text(body))));
      }
      at += turns * length;
    }
    return rolled;
  }

  private static int turns(List<Shape> shapes, int at, int period) {
    if (at + 2 * period > shapes.size()) {
      return 1;
    }
    int end = at;
    while (end < shapes.size()) {
      int first = at + (end - at) % period;
      if (!shapes
          .get(end)
          .continues(shapes.get(first), shapes.get(first + period), (end - at) / period)) {
        break;
      }
      end++;
    }
    return (end - at) / period;
  }
}
