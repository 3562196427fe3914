package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.DatatypeRules.BASIC_TYPE_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.BOUNDS_SPAN_ENTRIES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EMPTY_PART_MOVES_NO_BOUNDS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EMPTY_TYPE_BOUNDS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTENT_IS_PADDED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.INNER_PADDING_NOT_COUNTED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PADDING_FOR_ANY_CONSTRUCTOR;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PAIR_TYPE_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SIZE_SUMS_ENTRIES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.TRUE_BOUNDS_SPAN_ENTRIES;
import static io.github.mpitck.conformance.datatype.Samples.EMPTY;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.conformance.datatype.Samples.MIXED;
import static io.github.mpitck.conformance.datatype.Samples.PADDED;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.FLOAT;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.BasicType.LONG_LONG;
import static io.github.mpitck.model.BasicType.SHORT;
import static io.github.mpitck.model.Trees.array;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.hindexed;
import static io.github.mpitck.model.Trees.hindexedBlock;
import static io.github.mpitck.model.Trees.hvector;
import static io.github.mpitck.model.Trees.indexed;
import static io.github.mpitck.model.Trees.indexedBlock;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.struct;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.BasicType;
import io.github.mpitck.model.Bounds;
import io.github.mpitck.model.PairType;
import io.github.mpitck.model.TypeTree;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Sizes, bounds and true bounds of types without markers (§5.1.5 to §5.1.8). */
final class BoundsTests {
  @MpiTest(rules = BASIC_TYPE_MAP)
  void basicTypes(Rank me, Mpi mpi, Query query) {
    for (Scalar scalar : Scalar.ALL) {
      Datatype type = scalar.type();
      me.check(
          BASIC_TYPE_MAP,
          () -> new Has(me, query).measures(type),
          seen -> {
            // The sizes of most C types are the platform's choice.
            long size = scalar.hasFixedSize() ? scalar.size() : query.size(mpi, type);
            return value(
                    type + " to have",
                    "size %d, %s, true %2$s".formatted(size, new Bounds(0, size)))
                .mismatch(seen);
          });
    }
  }

  @MpiTest(rules = PAIR_TYPE_MAP)
  void pairTypes(Rank me, PairType pair) {
    var has = new Has(me);
    for (Expectation<TypeTree> expectation :
        List.of(
            has.size(),
            has.bounds(),
            has.trueBounds(),
            has.map(1),
            has.map(3),
            has.untouchedGaps(3))) {
      has.each(PAIR_TYPE_MAP, expectation, pair, contiguous(2, pair), vector(2, 2, 3, pair));
    }
  }

  @MpiTest(rules = SIZE_SUMS_ENTRIES)
  void sizes(Rank me, Query query) {
    var has = new Has(me, query);
    has.each(
        SIZE_SUMS_ENTRIES,
        has.size(),
        Stream.concat(unmarked(me).stream(), Samples.around(PADDED).stream()).toList());
  }

  @MpiTest(rules = BOUNDS_SPAN_ENTRIES)
  void boundsThatNeedNoPadding(Rank me, Query query) {
    var has = new Has(me, query);
    has.each(
        BOUNDS_SPAN_ENTRIES,
        has.bounds(),
        unmarked(me).stream()
            .filter(tree -> tree.typemap().bounds().equals(tree.typemap().trueBounds()))
            .toList());
  }

  @MpiTest(rules = {EXTENT_IS_PADDED, TRUE_BOUNDS_SPAN_ENTRIES})
  void structsThatNeedPadding(Rank me, Query query) {
    var has = new Has(me, query);
    var trees = new ArrayList<TypeTree>();
    for (BasicType wide : List.of(SHORT, INT, FLOAT, LONG_LONG, DOUBLE)) {
      int size = wide.size();
      trees.add(struct(member(1, 0, wide), member(1, size, CHAR)));
      trees.add(struct(member(1, 2L * size, CHAR), member(1, size, wide)));
      trees.add(struct(member(1, 0, CHAR), member(1, size, wide), member(1, 2L * size, CHAR)));
      trees.add(struct(member(1, 0, CHAR), member(1, 1, wide)));
      trees.add(struct(member(1, -size, contiguous(2, wide)), member(3, size, CHAR)));
    }
    trees.addAll(Samples.around(PADDED).subList(0, Samples.GENERAL.size()));
    has.each(EXTENT_IS_PADDED, has.bounds(), trees);
    has.each(TRUE_BOUNDS_SPAN_ENTRIES, has.trueBounds(), trees);
  }

  @MpiTest(rules = TRUE_BOUNDS_SPAN_ENTRIES)
  void trueBounds(Rank me, Query query) {
    var has = new Has(me, query);
    has.each(TRUE_BOUNDS_SPAN_ENTRIES, has.trueBounds(), unmarked(me));
  }

  @MpiTest(rules = PADDING_FOR_ANY_CONSTRUCTOR)
  void unalignedBlocksOfOneType(Rank me) {
    var has = new Has(me);
    has.each(
        PADDING_FOR_ANY_CONSTRUCTOR,
        has.bounds(),
        hindexed(array(1, 1), array(0, 5), INT),
        hindexedBlock(1, array(0, 9), DOUBLE),
        hvector(2, 1, 5, INT));
  }

  @MpiTest(rules = INNER_PADDING_NOT_COUNTED)
  void paddedStructInsideAnother(Rank me) {
    var has = new Has(me);
    has.each(
        INNER_PADDING_NOT_COUNTED,
        has.bounds(),
        struct(member(1, 0, CHAR), member(1, 4, PADDED)),
        struct(member(1, 7, CHAR), member(1, 8, PADDED), member(1, 17, CHAR)),
        struct(member(1, 48, CHAR), member(1, 8, SHORT), member(1, -3, CHAR)));
  }

  @MpiTest(rules = EMPTY_PART_MOVES_NO_BOUNDS)
  void emptyMemberFarAway(Rank me) {
    var has = new Has(me);
    List<TypeTree> trees =
        List.of(
            struct(member(1, 0, INT), member(1, 100, EMPTY)),
            struct(member(1, 0, EMPTY), member(1, 100, INT)));
    has.each(
        EMPTY_PART_MOVES_NO_BOUNDS,
        tree -> has.bounds().mismatch(tree).or(() -> has.trueBounds().mismatch(tree)),
        trees);
  }

  @MpiTest(rules = EMPTY_TYPE_BOUNDS)
  void typesWithoutEntries(Rank me, Mpi mpi) {
    var types = new Types(me);
    me.observe(
        EMPTY_TYPE_BOUNDS,
        () ->
            ConstructorTests.empties(INT).stream()
                    .allMatch(
                        tree -> Query.PLAIN.bounds(mpi, types.build(tree)).equals(new Bounds(0, 0)))
                ? "always zero"
                : "not zero for some constructors");
  }

  private static List<TypeTree> unmarked(Rank me) {
    return Stream.concat(
            Stream.of(
                MIXED,
                vector(3, 2, -4, INT),
                hvector(3, 2, -48, HOLED),
                indexed(array(1, 4, 1), array(7, 5, -2), INT),
                indexedBlock(2, array(9, 3, 6), SHORT),
                hindexed(array(5, 1), array(8, 12), INT),
                hindexedBlock(2, array(-8, -40, -24), INT)),
            Samples.ordinary(me).stream())
        .filter(tree -> tree.typemap().markers().isEmpty())
        .toList();
  }
}
