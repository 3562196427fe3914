package io.github.mpitck.conformance.datatype;

import io.github.mpitck.api.Combiner;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.RandomTrees;
import io.github.mpitck.model.Shrinker;
import io.github.mpitck.model.TypeTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random datatype for the fuzzer, as the few numbers from which any process can make it again.
 *
 * @param steps which of the smaller trees to take, at each step of shrinking
 */
public record TypeSpecimen(long seed, Scope scope, List<Integer> steps) {
  /** How far the trees may go. Each takes in the one before. */
  public enum Scope {
    /** The trees of the suite's general tests. */
    ORDINARY,
    /** Distributed arrays too. */
    DISTRIBUTED,
    /** Padding, and markers on only some parts, too. */
    CORNERS
  }

  /** The rule that any difference from the model breaks. */
  public static final String RULE = DatatypeRules.CONSTRUCTORS_NEST;

  private static final int DEEPEST = 4;
  private static final int MOST_COPIES = 3;

  /** The type. */
  public TypeTree tree() {
    var random = new SplittableRandom(seed);
    List<Combiner> constructors = new ArrayList<>(RandomTreeTests.CONSTRUCTORS);
    if (scope != Scope.ORDINARY) {
      constructors.add(Combiner.DARRAY);
    }
    TypeTree tree =
        new RandomTrees(random)
            .tree(random.nextInt(1, DEEPEST + 1), constructors, this::acceptsCall);
    for (int step : steps) {
      tree = Shrinker.smaller(tree).skip(step).findFirst().orElseThrow();
    }
    return tree;
  }

  /** How many of it are sent. */
  public int count() {
    return 1 + Math.floorMod(seed, MOST_COPIES);
  }

  private boolean acceptsCall(TypeTree tree) {
    return scope == Scope.CORNERS ? Corners.isSettledCall(tree) : Corners.isOrdinaryCall(tree);
  }

  private boolean accepts(TypeTree tree) {
    return tree.parts().stream().allMatch(this::accepts) && acceptsCall(tree);
  }

  /** The specimens that are one step smaller. */
  public Stream<TypeSpecimen> smaller() {
    List<TypeTree> trees = Shrinker.smaller(tree()).toList();
    return IntStream.range(0, trees.size())
        .filter(i -> accepts(trees.get(i)))
        .mapToObj(
            i ->
                new TypeSpecimen(
                    seed, scope, Stream.concat(steps.stream(), Stream.of(i)).toList()));
  }

  /** How a library's type differs from the model, if it does. It needs no other rank. */
  public Optional<Expectation.Mismatch> mismatch(Rank me) {
    return RandomTreeTests.agreement(me, count()).mismatch(tree());
  }

  /** The same as a check of {@link #RULE}. */
  public void check(Rank me) {
    me.check(RULE, this::tree, RandomTreeTests.agreement(me, count()));
  }

  /** The specimen on one line. */
  public String encode() {
    return Stream.concat(Stream.of(seed, scope), steps.stream())
        .map(String::valueOf)
        .collect(Collectors.joining(" "));
  }

  /** Reads such a line. */
  public static TypeSpecimen decode(String line) {
    List<String> words = List.of(line.split(" ", -1));
    return new TypeSpecimen(
        Long.parseLong(words.get(0)),
        Scope.valueOf(words.get(1)),
        words.stream().skip(2).map(Integer::valueOf).toList());
  }
}
