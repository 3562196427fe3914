package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.api.ArrayConstant.DISTRIBUTE_BLOCK;
import static io.github.mpitck.api.ArrayConstant.DISTRIBUTE_CYCLIC;
import static io.github.mpitck.api.ArrayConstant.ORDER_C;
import static io.github.mpitck.api.ArrayConstant.ORDER_FORTRAN;
import static io.github.mpitck.conformance.datatype.DatatypeRules.MARKERS_ARE_REPLICATED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.MARKERS_CARRY_NO_DATA;
import static io.github.mpitck.conformance.datatype.DatatypeRules.MARKERS_OVERRIDE_ENTRIES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.MARKERS_SUPPRESS_PADDING;
import static io.github.mpitck.conformance.datatype.DatatypeRules.MARKERS_WITHOUT_ENTRIES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.NEGATIVE_EXTENT;
import static io.github.mpitck.conformance.datatype.DatatypeRules.RESIZED_ERASES_MARKERS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.RESIZED_SETS_BOUNDS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.RESIZED_SETS_STRIDE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.TRUE_BOUNDS_IGNORE_MARKERS;
import static io.github.mpitck.conformance.datatype.Samples.EMPTY;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.conformance.datatype.Samples.MIXED;
import static io.github.mpitck.conformance.datatype.Samples.PADDED;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.Trees.array;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.hindexed;
import static io.github.mpitck.model.Trees.hvector;
import static io.github.mpitck.model.Trees.indexed;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.resized;
import static io.github.mpitck.model.Trees.struct;
import static io.github.mpitck.model.Trees.subarray;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Darray;
import io.github.mpitck.model.TypeTree.Member;
import io.github.mpitck.model.TypeTree.Spread;
import io.github.mpitck.model.TypeTree.Window;
import java.util.List;
import java.util.stream.Stream;

/** Resized types, and what constructors do with their markers (§5.1.6 to §5.1.8). */
final class MarkerTests {
  /** Bounds around the entries, inside them, and on either side of them. */
  private static final List<TypeTree> RESIZED =
      List.of(
          resized(INT, -3, 9),
          resized(INT, 0, 4),
          resized(INT, 0, 1),
          resized(INT, 0, 0),
          resized(HOLED, 4, 8),
          resized(HOLED, -40, 8),
          resized(MIXED, 0, 64),
          resized(PADDED, 0, 9),
          resized(PADDED, 100, 24),
          resized(indexed(array(2), array(3), INT), 12, 16));

  @MpiTest(rules = {RESIZED_SETS_BOUNDS, TRUE_BOUNDS_IGNORE_MARKERS, MARKERS_CARRY_NO_DATA})
  void resizedType(Rank me, Query query) {
    var has = new Has(me, query);
    has.each(RESIZED_SETS_BOUNDS, has.bounds(), RESIZED);
    has.each(TRUE_BOUNDS_IGNORE_MARKERS, has.trueBounds(), RESIZED);
    has.each(MARKERS_CARRY_NO_DATA, has.size(), RESIZED);
    has.each(MARKERS_CARRY_NO_DATA, has.map(1), RESIZED);
  }

  @MpiTest(rules = RESIZED_ERASES_MARKERS)
  void resizedAgain(Rank me, Binding binding) {
    var has = new Has(me, binding);
    for (TypeTree wide :
        List.of(
            resized(INT, -16, 64),
            contiguous(2, resized(INT, -8, 32)),
            subarray(ORDER_C, INT, new Window(9, 1, 2)))) {
      TypeTree narrow = resized(wide, 4, 8);
      has.each(
          RESIZED_ERASES_MARKERS,
          has.bounds(),
          narrow,
          contiguous(2, narrow),
          struct(member(1, 8, narrow)));
    }
  }

  @MpiTest(rules = RESIZED_SETS_STRIDE)
  void severalResizedItems(Rank me, Binding binding, @Ints({2, 4}) int count) {
    var has = new Has(me, binding);
    TypeTree column = vector(3, 1, 4, INT);
    has.each(
        RESIZED_SETS_STRIDE,
        has.map(count),
        resized(INT, 0, 12),
        resized(INT, -3, 9),
        resized(column, 0, 4),
        resized(column, 8, 4),
        resized(PADDED, 0, 9),
        resized(INT, 0, 0),
        resized(MIXED, 0, 48));
  }

  @MpiTest(rules = {MARKERS_ARE_REPLICATED, TRUE_BOUNDS_IGNORE_MARKERS})
  void typesOfResizedParts(Rank me, Query query) {
    var has = new Has(me, query);
    List<TypeTree> trees =
        Stream.of(
                Samples.around(resized(INT, -8, 24)),
                Samples.around(resized(HOLED, 4, 8)),
                Samples.ordinary(me))
            .flatMap(List::stream)
            .filter(
                tree ->
                    Samples.GENERAL.contains(tree.combiner())
                        && !tree.typemap().markers().isEmpty())
            .toList();
    has.each(MARKERS_ARE_REPLICATED, has.bounds(), trees);
    has.each(TRUE_BOUNDS_IGNORE_MARKERS, has.trueBounds(), trees);
  }

  @MpiTest(rules = TRUE_BOUNDS_IGNORE_MARKERS)
  void trueBoundsOfArrays(Rank me, Query query) {
    var has = new Has(me, query);
    has.each(
        TRUE_BOUNDS_IGNORE_MARKERS,
        has.trueBounds(),
        subarray(ORDER_C, INT, new Window(4, 2, 1), new Window(5, 3, 1)),
        subarray(ORDER_FORTRAN, HOLED, new Window(4, 2, 1), new Window(5, 3, 1)),
        new Darray(1, List.of(new Spread(9, DISTRIBUTE_BLOCK, 3, 3)), ORDER_C, INT),
        new Darray(1, List.of(new Spread(9, DISTRIBUTE_CYCLIC, 1, 3)), ORDER_C, INT));
  }

  @MpiTest(rules = MARKERS_OVERRIDE_ENTRIES)
  void unmarkedMemberBeyondTheMarkers(Rank me) {
    var has = new Has(me);
    Member marked = member(1, 16, resized(INT, 0, 8));
    has.each(
        MARKERS_OVERRIDE_ENTRIES,
        has.bounds(),
        struct(marked, member(1, 40, INT)),
        struct(member(1, 0, INT), marked),
        struct(member(1, 40, INT), marked, member(1, 0, INT)),
        struct(member(1, 0, contiguous(2, marked.type())), member(1, 40, INT)));
  }

  @MpiTest(rules = MARKERS_SUPPRESS_PADDING)
  void markersAtUnalignedPlaces(Rank me) {
    var has = new Has(me);
    TypeTree odd = resized(INT, 0, 6);
    has.each(
        MARKERS_SUPPRESS_PADDING,
        has.bounds(),
        contiguous(1, odd),
        contiguous(2, resized(INT, -3, 9)),
        vector(2, 1, 2, odd),
        hvector(2, 1, 7, odd),
        indexed(array(1, 2), array(0, 3), odd),
        hindexed(array(1), array(1), odd),
        struct(member(1, 0, odd)),
        struct(member(1, 0, resized(DOUBLE, 0, 8)), member(1, 8, resized(CHAR, 0, 1))));
  }

  @MpiTest(rules = MARKERS_WITHOUT_ENTRIES)
  void resizedEmptyType(Rank me) {
    var has = new Has(me);
    TypeTree spacer = resized(EMPTY, 0, 8);
    has.each(
        MARKERS_WITHOUT_ENTRIES,
        has.bounds(),
        Samples.around(spacer).subList(0, Samples.GENERAL.size()));
  }

  @MpiTest(rules = NEGATIVE_EXTENT)
  void itemsAtFallingAddresses(Rank me) {
    var has = new Has(me);
    TypeTree backwards = resized(INT, 0, -8);
    has.each(NEGATIVE_EXTENT, has.bounds(), backwards, resized(HOLED, 4, -20));
    has.each(NEGATIVE_EXTENT, has.map(3), backwards, resized(INT, 0, -4), resized(HOLED, 4, -20));
  }

  @MpiTest(rules = NEGATIVE_EXTENT)
  void copiesAtFallingAddresses(Rank me) {
    var has = new Has(me);
    TypeTree backwards = resized(INT, 0, -8);
    List<TypeTree> trees =
        List.of(
            contiguous(3, backwards),
            vector(2, 2, 3, backwards),
            indexed(array(2, 1), array(0, 4), backwards),
            struct(member(3, 0, backwards)));
    has.each(NEGATIVE_EXTENT, has.map(1), trees);
    has.each(NEGATIVE_EXTENT, has.trueBounds(), trees);
    has.each(NEGATIVE_EXTENT, has.bounds(), trees);
  }
}
