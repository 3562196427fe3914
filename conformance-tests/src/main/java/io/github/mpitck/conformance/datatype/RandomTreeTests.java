package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.DatatypeRules.CONSTRUCTORS_NEST;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.model.BasicType.FLOAT;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.struct;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.api.Combiner;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.RandomTrees;
import io.github.mpitck.model.Shrinker;
import io.github.mpitck.model.TypeTree;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Random nests of constructors against the model. Each rank works alone on trees of its own, so it
 * can shrink one that fails without leaving the other behind.
 */
final class RandomTreeTests {
  private static final int TREES = 25;

  /** Distributed arrays are left to their own tests, which tell their many faults apart. */
  static final List<Combiner> CONSTRUCTORS =
      Stream.concat(
              Samples.GENERAL.stream(),
              Stream.of(Combiner.STRUCT, Combiner.SUBARRAY, Combiner.RESIZED, Combiner.DUP))
          .toList();

  @MpiTest(rules = CONSTRUCTORS_NEST)
  void randomTrees(Rank me, @Ints({2, 3, 4, 5}) int depth) {
    Expectation<TypeTree> agrees = agreement(me, me.random().nextInt(1, 4));
    var random = new RandomTrees(new SplittableRandom(me.random().nextLong() + me.rank()));
    for (int i = 0; i < TREES; i++) {
      TypeTree tree = random.tree(depth, CONSTRUCTORS, Corners::isOrdinaryCall);
      if (!me.check(CONSTRUCTORS_NEST, () -> tree, shrinking(agrees))) {
        return;
      }
    }
  }

  @MpiTest(rules = CONSTRUCTORS_NEST)
  void deepNest(Rank me) {
    TypeTree tree = HOLED;
    for (int level = 0; level < 12; level++) {
      tree = struct(member(1, 8, tree), member(1, 0, level % 2 == 0 ? INT : FLOAT));
      tree = level % 4 == 0 ? vector(2, 1, 2, tree) : tree;
    }
    var has = new Has(me);
    has.each(CONSTRUCTORS_NEST, has.map(2), tree);
  }

  /** A library measures, sends, receives and packs a count of a type as the model does. */
  static Expectation<TypeTree> agreement(Rank me, int count) {
    var has = new Has(me);
    return Has.naming(
        tree ->
            Stream.of(
                    has.size(),
                    has.bounds(),
                    has.trueBounds(),
                    has.map(count),
                    has.untouchedGaps(count),
                    PackTests.packs(me, Binding.PLAIN, count),
                    PackTests.unpacks(me, Binding.PLAIN, count))
                .map(expectation -> expectation.mismatch(tree))
                .flatMap(Optional::stream)
                .findFirst());
  }

  private static Expectation<TypeTree> shrinking(Expectation<TypeTree> expectation) {
    Predicate<TypeTree> fails = tree -> Corners.isOrdinary(tree) && !expectation.isMetBy(tree);
    return tree ->
        expectation
            .mismatch(tree)
            .map(found -> expectation.mismatch(Shrinker.shrink(tree, fails)).orElse(found));
  }
}
