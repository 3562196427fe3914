package io.github.mpitck.model.litmus.random;

import io.github.mpitck.model.litmus.program.Twist;
import java.util.Set;
import java.util.random.RandomGenerator;

/** The random choices of one program, which keep clear of what is to be avoided. */
final class Dice {
  /** Where libraries change protocol is unknown, but it tends to be at a power of two. */
  private static final int LARGEST_POWER = 17;

  private static final int HUGE = (1 << 20) + 64;

  private final RandomGenerator random;
  private final Set<Feature> avoided;
  private final int unit;
  private int names;
  private int values;

  Dice(RandomGenerator random, Set<Feature> avoided, Set<Twist> twists) {
    this.random = random;
    this.avoided = avoided;
    unit = twists.contains(Twist.INTS) || twists.contains(Twist.WIDE_CHARS) ? Integer.BYTES : 1;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int odds) {
    return below(odds) == 0;
  }

  boolean oneIn(int odds, Feature feature) {
    return oneIn(odds) && may(feature);
  }

  boolean may(Feature feature) {
    return !avoided.contains(feature);
  }

  String name(String stem) {
    return stem + ++names;
  }

  /** The arguments of a send of a value that no other has. */
  String message(String dest, int tag) {
    return ++values * 10 + " to " + dest + " tag " + tag + " size " + size();
  }

  /** The arguments of a receive or probe that fit an envelope. */
  String pattern(String source, int tag) {
    boolean anySource = !source.equals("null") && oneIn(4, Feature.WILDCARDS);
    return "from "
        + (anySource ? "any" : source)
        + " tag "
        + (oneIn(4, Feature.WILDCARDS) ? "any" : Integer.toString(tag));
  }

  private int size() {
    if (oneIn(10, Feature.EMPTY_MESSAGES)) {
      return 0;
    } else if (oneIn(120, Feature.LARGE_MESSAGES)) {
      return HUGE;
    } else if (oneIn(4, Feature.LARGE_MESSAGES)) {
      return (1 << random.nextInt(10, LARGEST_POWER + 1)) + unit * random.nextInt(-1, 2);
    }
    return unit * random.nextInt(1, 2 + (1 << random.nextInt(8)));
  }
}
