package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.DatatypeRules.CONTIGUOUS_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.HINDEXED_BLOCK_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.HINDEXED_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.HVECTOR_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.INDEXED_BLOCK_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.INDEXED_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.MAP_GIVES_ORDER;
import static io.github.mpitck.conformance.datatype.DatatypeRules.NEGATIVE_DISPLACEMENTS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.NEGATIVE_STRIDE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.REPEATED_ENTRIES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SINGLE_BLOCK_IGNORES_STRIDE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SIZE_COUNTS_REPEATS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.STRUCT_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.VECTOR_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.WIDE_DISPLACEMENTS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.ZERO_LENGTH_ADDS_NO_ENTRIES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.ZERO_LENGTH_MOVES_NO_BOUNDS;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.conformance.datatype.Samples.MIXED;
import static io.github.mpitck.conformance.datatype.Samples.PADDED;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.FLOAT;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.BasicType.SHORT;
import static io.github.mpitck.model.Trees.array;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.hindexed;
import static io.github.mpitck.model.Trees.hindexedBlock;
import static io.github.mpitck.model.Trees.hvector;
import static io.github.mpitck.model.Trees.indexed;
import static io.github.mpitck.model.Trees.indexedBlock;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.resized;
import static io.github.mpitck.model.Trees.struct;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.api.Combiner;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each constructor gives the type map that §5.1.2 defines. */
final class ConstructorTests {
  /** More than a byte can count, and more than libraries keep room for on the stack. */
  private static final int MANY = 1100;

  private static final List<Long> LENGTHS = Samples.series(MANY, i -> 1 + i % 3);
  private static final List<Long> PLACES = Samples.series(MANY, i -> i * 7 % MANY * 4);
  private static final List<Long> BYTE_PLACES = Samples.series(MANY, i -> i * 7 % MANY * 10);

  @MpiTest(rules = CONTIGUOUS_MAP)
  void contiguousType(Rank me, Binding binding) {
    sample(
        me,
        binding,
        CONTIGUOUS_MAP,
        Combiner.CONTIGUOUS,
        contiguous(1, HOLED),
        contiguous(MANY, HOLED));
  }

  @MpiTest(rules = VECTOR_MAP)
  void vectorType(Rank me, Binding binding) {
    sample(
        me,
        binding,
        VECTOR_MAP,
        Combiner.VECTOR,
        vector(3, 1, -2, PADDED),
        vector(3, 2, -3, INT),
        vector(MANY, 3, 5, SHORT),
        vector(2, MANY, 70_001, CHAR));
  }

  @MpiTest(rules = HVECTOR_MAP)
  void hvectorType(Rank me, Binding binding) {
    sample(
        me,
        binding,
        HVECTOR_MAP,
        Combiner.HVECTOR,
        hvector(3, 2, 11, INT),
        hvector(3, 2, -44, HOLED),
        hvector(MANY, 3, 8, SHORT),
        hvector(2, MANY, 70_001, CHAR));
  }

  @MpiTest(rules = INDEXED_MAP)
  void indexedType(Rank me, Binding binding) {
    sample(
        me,
        binding,
        INDEXED_MAP,
        Combiner.INDEXED,
        indexed(array(3, 1), array(4, 0), PADDED),
        indexed(LENGTHS, PLACES, SHORT),
        indexed(array(MANY, 1), array(70_001, 2), CHAR));
  }

  @MpiTest(rules = HINDEXED_MAP)
  void hindexedType(Rank me, Binding binding) {
    sample(
        me,
        binding,
        HINDEXED_MAP,
        Combiner.HINDEXED,
        hindexed(array(2, 1), array(7, 1), INT),
        hindexed(LENGTHS, BYTE_PLACES, SHORT),
        hindexed(array(MANY, 1), array(70_001, 2), CHAR));
  }

  @MpiTest(rules = INDEXED_BLOCK_MAP)
  void indexedBlockType(Rank me, Binding binding) {
    sample(
        me,
        binding,
        INDEXED_BLOCK_MAP,
        Combiner.INDEXED_BLOCK,
        indexedBlock(1, array(5), HOLED),
        indexedBlock(3, PLACES, SHORT),
        indexedBlock(MANY, array(70_001, 2), CHAR));
  }

  @MpiTest(rules = HINDEXED_BLOCK_MAP)
  void hindexedBlockType(Rank me, Binding binding) {
    sample(
        me,
        binding,
        HINDEXED_BLOCK_MAP,
        Combiner.HINDEXED_BLOCK,
        hindexedBlock(2, array(11, 1), INT),
        hindexedBlock(3, BYTE_PLACES, SHORT),
        hindexedBlock(MANY, array(70_001, 2), CHAR));
  }

  @MpiTest(rules = STRUCT_MAP)
  void structType(Rank me, Binding binding) {
    var many =
        new Struct(
            IntStream.range(0, 300)
                .mapToObj(i -> member(1 + i % 2, BYTE_PLACES.get(i), i % 3 == 0 ? SHORT : CHAR))
                .toList());
    sample(
        me,
        binding,
        STRUCT_MAP,
        Combiner.STRUCT,
        struct(member(2, 0, FLOAT), member(1, 16, PADDED), member(3, 26, CHAR)),
        struct(member(1, 0, CHAR), member(2, 1, INT)),
        MIXED,
        many);
  }

  @MpiTest(rules = SINGLE_BLOCK_IGNORES_STRIDE)
  void vectorOfOneBlock(Rank me, Binding binding) {
    var has = new Has(me, binding);
    for (int stride : new int[] {0, 1, -5, 1000, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
      List<TypeTree> trees =
          List.of(
              vector(1, 3, stride, INT), vector(1, 2, stride, HOLED), hvector(1, 3, stride, INT));
      has.each(SINGLE_BLOCK_IGNORES_STRIDE, has.bounds(), trees);
      has.each(SINGLE_BLOCK_IGNORES_STRIDE, has.map(2), trees);
    }
  }

  @MpiTest(rules = NEGATIVE_STRIDE)
  void blocksAtFallingAddresses(Rank me, Binding binding) {
    var has = new Has(me, binding);
    for (int step : new int[] {-1, -2, -7}) {
      for (TypeTree old : List.of(CHAR, INT, HOLED)) {
        has.each(
            NEGATIVE_STRIDE,
            has.map(1),
            vector(4, 1, step, old),
            vector(3, 2, step, old),
            hvector(4, 1, step * old.typemap().extent(), old));
      }
    }
  }

  @MpiTest(rules = NEGATIVE_DISPLACEMENTS)
  void entriesBeforeTheBuffer(Rank me, @Ints({1, 3}) int count) {
    var has = new Has(me);
    has.each(
        NEGATIVE_DISPLACEMENTS,
        has.map(count),
        indexed(array(2), array(-5), INT),
        indexedBlock(2, array(-4, -1, 3), SHORT),
        hindexed(array(1, 2), array(-80, -48), HOLED),
        hindexedBlock(1, array(-8, 0), DOUBLE),
        struct(member(1, -16, DOUBLE), member(2, -8, INT)));
  }

  @MpiTest(rules = MAP_GIVES_ORDER)
  void entriesOutOfOrder(Rank me, @Ints({1, 3}) int count) {
    var has = new Has(me);
    has.each(
        MAP_GIVES_ORDER,
        has.map(count),
        indexed(array(1, 2, 1), array(7, 3, 0), INT),
        hindexed(array(2, 1), array(16, 0), INT),
        indexedBlock(1, array(4, 0, 2), HOLED),
        hindexedBlock(2, array(40, 0, 20), SHORT),
        struct(member(1, 16, INT), member(1, 0, DOUBLE)),
        vector(4, 2, -3, CHAR));
  }

  @MpiTest(rules = {REPEATED_ENTRIES, SIZE_COUNTS_REPEATS})
  void entriesThatOverlap(Rank me, Binding binding) {
    var has = new Has(me, binding);
    List<TypeTree> trees =
        List.of(
            vector(3, 2, 0, INT),
            vector(3, 1, 0, HOLED),
            vector(4, 3, 1, SHORT),
            hvector(3, 2, 0, INT),
            hvector(2, 2, -4, INT),
            indexed(array(2, 2), array(1, 1), INT),
            hindexed(array(3, 1), array(0, 4), INT),
            indexedBlock(1, array(2, 2, 2), DOUBLE),
            hindexedBlock(2, array(0, 2), SHORT),
            struct(member(1, 0, INT), member(1, 0, INT)),
            contiguous(3, resized(contiguous(2, INT), 0, 4)));
    has.each(REPEATED_ENTRIES, has.map(1), trees);
    has.each(SIZE_COUNTS_REPEATS, has.size(), trees);
  }

  @MpiTest(rules = ZERO_LENGTH_ADDS_NO_ENTRIES)
  void nothingButZeroLengths(Rank me, Binding binding) {
    var has = new Has(me, binding);
    for (TypeTree old : List.of(INT, HOLED)) {
      has.each(ZERO_LENGTH_ADDS_NO_ENTRIES, has.size(), empties(old));
    }
  }

  @MpiTest(rules = {ZERO_LENGTH_ADDS_NO_ENTRIES, ZERO_LENGTH_MOVES_NO_BOUNDS})
  void oneBlockOfZeroLength(Rank me, Binding binding, @Ints({0, 1, 2}) int place) {
    var has = new Has(me, binding);
    var trees = new ArrayList<TypeTree>();
    for (long far : new long[] {-400, 400}) {
      for (TypeTree old : List.of(INT, HOLED, resized(INT, 0, 8))) {
        trees.add(
            indexed(inserted(array(2, 1), place, 0L), inserted(array(1, 4), place, far), old));
        trees.add(
            hindexed(inserted(array(2, 1), place, 0L), inserted(array(8, 80), place, far), old));
      }
      // Neither the alignment nor the markers of the absent type may count.
      for (TypeTree absent : List.of(CHAR, DOUBLE, resized(CHAR, -8, 64))) {
        trees.add(
            new Struct(
                inserted(
                    List.of(member(2, 1, CHAR), member(1, 5, CHAR)),
                    place,
                    member(0, far, absent))));
      }
    }
    has.each(ZERO_LENGTH_ADDS_NO_ENTRIES, has.map(1), trees);
    has.each(ZERO_LENGTH_MOVES_NO_BOUNDS, has.bounds(), trees);
    has.each(ZERO_LENGTH_MOVES_NO_BOUNDS, has.trueBounds(), trees);
  }

  @MpiTest(rules = ZERO_LENGTH_ADDS_NO_ENTRIES)
  void emptyMemberAmongOthers(Rank me) {
    var has = new Has(me);
    has.each(
        ZERO_LENGTH_ADDS_NO_ENTRIES,
        has.map(1),
        empties(INT).stream()
            .map(empty -> struct(member(1, 0, INT), member(2, 4, empty), member(2, 8, INT)))
            .toList());
  }

  /** The far displacements cancel out, so the data needs little memory. */
  @MpiTest(rules = WIDE_DISPLACEMENTS)
  void displacementsPastFourGigabytes(Rank me, Binding binding) {
    var has = new Has(me, binding);
    long far = (5L << 32) + (1L << 31);
    TypeTree back = hindexed(array(1, 1), array(-far, 8 - far), INT);
    has.each(
        WIDE_DISPLACEMENTS,
        has.map(1),
        hindexed(array(1, 2), array(far + 40, far), back),
        hindexedBlock(1, array(far + 40, far), back),
        struct(member(1, 20, INT), member(1, far, back)));
    has.each(
        WIDE_DISPLACEMENTS,
        has.trueBounds(),
        back,
        hvector(2, 1, far, INT),
        hvector(3, 2, -far, INT));
  }

  /** A type without entries from each constructor, in each way that it can make one. */
  static List<TypeTree> empties(TypeTree old) {
    return List.of(
        contiguous(0, old),
        vector(0, 2, 3, old),
        vector(3, 0, 2, old),
        hvector(0, 2, 64, old),
        hvector(3, 0, 64, old),
        indexed(array(), array(), old),
        indexed(array(0, 0), array(1, 3), old),
        hindexed(array(), array(), old),
        hindexed(array(0), array(8), old),
        indexedBlock(2, array(), old),
        indexedBlock(0, array(1, 3), old),
        hindexedBlock(2, array(), old),
        hindexedBlock(0, array(8, 64), old),
        struct(),
        struct(member(0, 8, old)));
  }

  private static void sample(
      Rank me, Binding binding, String rule, Combiner constructor, TypeTree... chosen) {
    var has = new Has(me, binding);
    has.each(
        rule,
        has.map(1),
        Stream.concat(Stream.of(chosen), Samples.of(me, constructor, 3).stream()).toList());
  }

  private static <T> List<T> inserted(List<T> list, int place, T item) {
    var longer = new ArrayList<>(list);
    longer.add(place, item);
    return longer;
  }
}
