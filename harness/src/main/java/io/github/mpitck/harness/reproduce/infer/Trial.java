package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.Named;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.harness.reproduce.play.Change;
import io.github.mpitck.harness.reproduce.play.Effect;
import io.github.mpitck.harness.reproduce.play.Replays;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.Operand;
import io.github.mpitck.harness.reproduce.script.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Tries other values in place of one answer. */
final class Trial {
  /** Beyond any slack that a test allows, and small enough to allocate. */
  private static final long FAR = 4096;

  private static final int MOST_REPLAYS = 100;
  private static final Atom SUCCESS = Atom.of(ErrorClass.SUCCESS);

  /** A class that no test singles out. */
  private static final Atom SOME_ERROR = Atom.of(ErrorClass.ERR_INTERN);

  private final Replays replays;
  private final Script script;
  private final Change base;
  private final Cell cell;
  private final Atom recorded;
  private final Map<Atom, Effect> tried = new LinkedHashMap<>();
  private final Map<Cell, Long> factors = new HashMap<>();

  private Trial(Replays replays, Change base, Cell cell) {
    this.replays = replays;
    this.base = base;
    this.cell = cell;
    script = replays.script();
    recorded = script.answerAt(cell).orElseThrow();
  }

  /** How the test responds to an answer, after another change. */
  static Response of(Replays replays, Change base, Cell cell) {
    return new Trial(replays, base, cell).respond();
  }

  /**
   * A change of one answer. When an error or a callback fails to come, a test may pass over some
   * checks before it reaches the one that complains.
   */
  static Change changing(Script script, Change base, Cell cell, Atom value) {
    return base.and(
        cell, value, cell.isAboutRuns() || (value.equals(SUCCESS) && script.isReturned(cell)));
  }

  private Response respond() {
    if (cell.follower().isPresent()) {
      return only(Atom.of(false));
    }
    if (cell.isAboutRuns()) {
      long runs = ((Atom.Num) recorded).value();
      return among(
          LongStream.range(0, runs).<Atom>mapToObj(Atom.Num::new).toList(), new Atom.Num(runs + 1));
    }
    Operand operand = script.operandOf(cell);
    return switch (recorded) {
      case Atom.Num(long flag) when operand.elementType() == boolean.class ->
          flag == 0 ? among(List.of(), Atom.of(true)) : only(Atom.of(false));
      case Atom.Num(long number) -> number(operand, number);
      case Atom.Held held when held.isLive() -> only(nullOf(operand));
      case Atom.Held _ -> {
        boolean wasLive =
            operand.given().size() > cell.element()
                && operand.given().get(cell.element()) instanceof Atom.Held was
                && was.isLive();
        yield among(List.of(), wasLive ? operand.given().get(cell.element()) : new Atom.Held(cell));
      }
      case Atom.Spelled _ when operand.elementType() == Status.class -> only(recorded);
      case Atom.Spelled _ -> constant(operand);
      case Atom.StatusAt _ -> among(List.of(), new Atom.StatusAt(Integer.MAX_VALUE));
      default -> among(List.of(), new Atom.Wild(Status.JUNK));
    };
  }

  private Atom nullOf(Operand operand) {
    try {
      var handle = (Handle) operand.elementType().getConstructor().newInstance();
      return new Atom.Held(handle.nullHandle().value());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(operand.elementType() + " has no public constructor", e);
    }
  }

  private Response constant(Operand operand) {
    boolean returned = script.isReturned(cell);
    if (returned && recorded.equals(SUCCESS)) {
      return among(List.of(), SOME_ERROR);
    } else if (returned || operand.elementType() == ErrorClass.class) {
      return among(
          Stream.of(
                  ErrorClass.SUCCESS,
                  ErrorClass.ERR_IN_STATUS,
                  ErrorClass.ERR_PENDING,
                  ErrorClass.ERR_TRUNCATE)
              .map(Atom::of)
              .toList(),
          recorded.equals(SOME_ERROR) ? Atom.of(ErrorClass.ERR_NO_MEM) : SOME_ERROR);
    }
    List<Atom> others =
        Arrays.stream(operand.elementType().getEnumConstants())
            .map(constant -> Atom.of((Named) constant))
            .filter(value -> !value.equals(recorded))
            .toList();
    return among(others, others.getLast());
  }

  /** Libraries number the named constants differently, so nothing is above or below one. */
  private Response number(Operand operand, long number) {
    var named = new ArrayList<Atom>();
    operand.kindOf(cell.element()).constants().values().stream()
        .sorted()
        .forEach(value -> named.add(new Atom.Num(value)));
    // A result that is left unwritten never reaches the test.
    if (operand.declared().javaIndex() != Argument.RESULT) {
      named.add(new Atom.Num(Status.JUNK));
    }
    if (named.contains(recorded)) {
      named.add(new Atom.Num(0));
      return among(named, new Atom.Num(FAR));
    }
    boolean wide = operand.elementType() == long.class || operand.elementType() == LongRef.class;
    var samples = new TreeMap<Long, Effect>(Map.of(number, Effect.NONE));
    for (long value : new long[] {number + FAR, number - FAR, number + 1, number - 1}) {
      if (wide || value == (int) value) {
        samples.put(value, effectOf(new Atom.Num(value)));
      }
    }
    var ranges = new TreeMap<Long, Effect>();
    Map.Entry<Long, Effect> last = samples.firstEntry();
    ranges.put(Long.MIN_VALUE, last.getValue());
    for (Map.Entry<Long, Effect> next : samples.entrySet()) {
      divide(last.getKey(), next.getKey(), ranges);
      last = next;
    }
    return new Response(cell, recorded, tried, singling(named), ranges, factors);
  }

  /** Finds the numbers between two at which the effect changes. */
  private void divide(long low, long high, Map<Long, Effect> ranges) {
    if (low != high && !effectOf(new Atom.Num(low)).isLike(effectOf(new Atom.Num(high)))) {
      if (low + 1 == high) {
        ranges.put(high, effectOf(new Atom.Num(high)));
      } else if (tried.size() < MOST_REPLAYS) {
        divide(low, low + (high - low) / 2, ranges);
        divide(low + (high - low) / 2, high, ranges);
      } else {
        ranges.put(low + 1, Effect.branch(cell.step() + 1));
        ranges.put(high, effectOf(new Atom.Num(high)));
      }
    }
  }

  /** One other value makes a difference, and the rest are like the recorded one. */
  private Response only(Atom value) {
    return new Response(
        cell, recorded, tried, singling(List.of(value)), everywhere(Effect.NONE), factors);
  }

  /** Some values may each have an effect of their own, and one stands for all the rest. */
  private Response among(List<Atom> values, Atom other) {
    NavigableMap<Long, Effect> rest = everywhere(effectOf(other));
    Map<Atom, Effect> singled = singling(values);
    singled.put(recorded, Effect.NONE);
    return new Response(cell, recorded, tried, singled, rest, factors);
  }

  private static NavigableMap<Long, Effect> everywhere(Effect effect) {
    return new TreeMap<>(Map.of(Long.MIN_VALUE, effect));
  }

  private Map<Atom, Effect> singling(List<Atom> values) {
    var effects = new LinkedHashMap<Atom, Effect>();
    values.forEach(value -> effects.put(value, effectOf(value)));
    return effects;
  }

  private Effect effectOf(Atom value) {
    if (value.equals(recorded)) {
      return Effect.NONE;
    }
    Effect effect = tried.get(value);
    if (effect == null) {
      effect = generalized(linear(replays.with(changing(script, base, cell, value)), value), value);
      tried.put(value, effect);
    }
    return effect;
  }

  /** A program can compute what follows an answer in proportion, and nothing else. */
  private Effect linear(Effect effect, Atom value) {
    long step =
        value instanceof Atom.Num(long now) && recorded instanceof Atom.Num(long then)
            ? now - then
            : 0;
    if (step != 0 && factors.isEmpty() && effect.kind() == Effect.Kind.SAME) {
      effect.shifts().forEach((place, shift) -> factors.put(place, shift / step));
      factors.values().removeIf(factor -> factor == 0);
    }
    OptionalInt broken =
        Stream.concat(factors.keySet().stream(), effect.shifts().keySet().stream())
            .filter(p -> effect.shifts().getOrDefault(p, 0L) != step * factors.getOrDefault(p, 0L))
            .mapToInt(Cell::step)
            .min();
    return effect.kind() == Effect.Kind.SAME && broken.isPresent()
        ? Effect.branch(Math.max(broken.getAsInt(), cell.step() + 1))
        : effect;
  }

  /** Takes the value out of the observations, which are then the same for many values. */
  private static Effect generalized(Effect effect, Atom value) {
    String spelling =
        value instanceof Atom.Num(long number)
            ? Long.toString(number)
            : value.equals(SOME_ERROR) ? ErrorClass.ERR_INTERN.cName() : Plan.Case.VALUE;
    var observations = new HashMap<>(effect.observations());
    observations.replaceAll(
        (_, text) ->
            text.replaceFirst("(?<![\\w-])" + Pattern.quote(spelling) + "\\b", Plan.Case.VALUE));
    return new Effect(
        effect.kind(),
        effect.position(),
        effect.end(),
        effect.failures(),
        observations,
        effect.shifts());
  }
}
