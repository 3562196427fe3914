package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.api.ArrayConstant.DISTRIBUTE_BLOCK;
import static io.github.mpitck.api.ArrayConstant.DISTRIBUTE_CYCLIC;
import static io.github.mpitck.api.ArrayConstant.DISTRIBUTE_NONE;
import static io.github.mpitck.api.ArrayConstant.ORDER_C;
import static io.github.mpitck.api.ArrayConstant.ORDER_FORTRAN;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DARRAY_BLOCK;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DARRAY_BLOCK_ARGUMENT;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DARRAY_BOUNDS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DARRAY_CYCLIC;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DARRAY_CYCLIC_DEFAULT;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DARRAY_GRID;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DARRAY_UNDISTRIBUTED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SUBARRAY_BOUNDS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SUBARRAY_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SUBARRAY_ORDER;
import static io.github.mpitck.conformance.datatype.DatatypeRules.TRUE_BOUNDS_SPAN_ENTRIES;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.conformance.datatype.Samples.PADDED;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.BasicType.SHORT;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.subarray;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.Trees;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Darray;
import io.github.mpitck.model.TypeTree.Leaf;
import io.github.mpitck.model.TypeTree.Spread;
import io.github.mpitck.model.TypeTree.Subarray;
import io.github.mpitck.model.TypeTree.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Subarrays and distributed arrays (§5.1.3, §5.1.4). */
final class ArrayTests {
  private static final int DEFAULT = Mpi.DISTRIBUTE_DFLT_DARG;
  private static final List<ArrayConstant> ORDERS = List.of(ORDER_C, ORDER_FORTRAN);

  /** Sizes that the processes divide, that they do not, and that leave some with nothing. */
  private static final int[][] SIZES_AND_PROCESSES = {
    {6, 1}, {6, 3}, {7, 2}, {10, 3}, {5, 4}, {2, 3}
  };

  @MpiTest(rules = SUBARRAY_MAP)
  void subarrayInRowMajorOrder(Rank me, Binding binding) {
    var has = new Has(me, binding);
    has.each(SUBARRAY_MAP, has.map(1), subarrays(me, ORDER_C));
  }

  @MpiTest(rules = SUBARRAY_ORDER)
  void subarrayInColumnMajorOrder(Rank me, Binding binding) {
    var has = new Has(me, binding);
    // If row-major order fails too, the fault is not in the order.
    has.each(
        SUBARRAY_ORDER,
        tree ->
            has.map(1)
                .mismatch(tree)
                .filter(
                    _ ->
                        tree instanceof Subarray t
                            && has.map(1)
                                .isMetBy(new Subarray(t.windows().reversed(), ORDER_C, t.old()))),
        subarrays(me, ORDER_FORTRAN));
  }

  @MpiTest(rules = SUBARRAY_BOUNDS)
  void subarraySpansItsArray(Rank me, Binding binding) {
    spanTheirArrays(
        new Has(me, binding),
        SUBARRAY_BOUNDS,
        ORDERS.stream().flatMap(order -> subarrays(me, order).stream()).toList());
  }

  @MpiTest(rules = DARRAY_BLOCK)
  void defaultBlocks(Rank me, Binding binding) {
    line(
        me,
        binding,
        DARRAY_BLOCK,
        (size, processes) -> new Spread(size, DISTRIBUTE_BLOCK, DEFAULT, processes));
  }

  @MpiTest(rules = DARRAY_BLOCK_ARGUMENT)
  void blocksOfAGivenLength(Rank me, Binding binding, @Ints({0, 1, 5}) int spare) {
    line(
        me,
        binding,
        DARRAY_BLOCK_ARGUMENT,
        (size, processes) ->
            new Spread(size, DISTRIBUTE_BLOCK, Math.ceilDiv(size, processes) + spare, processes));
  }

  @MpiTest(rules = DARRAY_CYCLIC)
  void cyclicBlocks(Rank me, Binding binding, @Ints({1, 2, 3, 8}) int length) {
    line(
        me,
        binding,
        DARRAY_CYCLIC,
        (size, processes) -> new Spread(size, DISTRIBUTE_CYCLIC, length, processes));
  }

  @MpiTest(rules = DARRAY_CYCLIC_DEFAULT)
  void cyclicElements(Rank me, Binding binding) {
    line(
        me,
        binding,
        DARRAY_CYCLIC_DEFAULT,
        (size, processes) -> new Spread(size, DISTRIBUTE_CYCLIC, DEFAULT, processes));
  }

  @MpiTest(rules = DARRAY_UNDISTRIBUTED)
  void undistributedDimension(Rank me, Binding binding) {
    var has = new Has(me, binding);
    for (int argument : new int[] {DEFAULT, 1, 2, 100}) {
      var whole = new Spread(5, DISTRIBUTE_NONE, argument, 1);
      has.each(DARRAY_UNDISTRIBUTED, has.map(1), shares(INT, whole));
      has.each(
          DARRAY_UNDISTRIBUTED,
          has.map(1),
          shares(INT, whole, new Spread(4, DISTRIBUTE_BLOCK, DEFAULT, 2)));
    }
  }

  @MpiTest(rules = DARRAY_GRID)
  void gridOfProcesses(Rank me, Binding binding) {
    var has = new Has(me, binding);
    has.each(DARRAY_GRID, has.map(1), grids(me));
  }

  @MpiTest(rules = DARRAY_BOUNDS)
  void shareSpansItsArray(Rank me, Binding binding) {
    var trees = new ArrayList<>(shares(HOLED, new Spread(7, DISTRIBUTE_CYCLIC, 2, 3)));
    trees.addAll(shares(INT, new Spread(5, DISTRIBUTE_BLOCK, DEFAULT, 4)));
    trees.addAll(shares(INT, new Spread(2, DISTRIBUTE_CYCLIC, DEFAULT, 3)));
    trees.addAll(grids(me));
    spanTheirArrays(new Has(me, binding), DARRAY_BOUNDS, trees);
  }

  /** A share may have no whole block, and an empty run of blocks has no entry at the origin. */
  @MpiTest(rules = TRUE_BOUNDS_SPAN_ENTRIES)
  void darrayOfElementsAwayFromTheOrigin(Rank me, @Ints({2, 7}) int size) {
    TypeTree element = Trees.hindexed(Trees.array(1), Trees.array(44), INT);
    var has = new Has(me);
    has.each(
        TRUE_BOUNDS_SPAN_ENTRIES,
        has.trueBounds(),
        shares(element, new Spread(size, DISTRIBUTE_CYCLIC, 3, 3)).stream()
            .filter(Corners::isOrdinary)
            .toList());
  }

  /** The bounds are markers, so they also decide where the next copy goes. */
  private static void spanTheirArrays(Has has, String rule, List<TypeTree> arrays) {
    List<TypeTree> clear =
        arrays.stream()
            .filter(
                tree ->
                    Corners.isOrdinary(tree)
                        || (tree.typemap().entries().isEmpty()
                            && tree.parts().getFirst() instanceof Leaf))
            .toList();
    has.each(rule, has.bounds(), clear);
    has.each(
        rule,
        has.bounds(),
        clear.stream()
            .filter(Corners::isOrdinary)
            .limit(8)
            .map(tree -> contiguous(2, tree))
            .toList());
  }

  private static List<TypeTree> subarrays(Rank me, ArrayConstant order) {
    var inner = new Window(4, 2, 1);
    var whole = new Window(3, 3, 0);
    var last = new Window(2, 1, 1);
    var trees =
        new ArrayList<>(
            List.of(
                subarray(order, INT, new Window(9, 4, 3)),
                subarray(order, INT, inner, new Window(5, 3, 2)),
                subarray(order, SHORT, inner, whole),
                subarray(order, SHORT, whole, inner),
                subarray(order, PADDED, whole, last, inner),
                subarray(
                    order,
                    CHAR,
                    last,
                    inner,
                    whole,
                    new Window(1, 1, 0),
                    new Window(3, 2, 0),
                    inner)));
    for (TypeTree tree : Samples.of(me, Combiner.SUBARRAY, 2)) {
      trees.add(new Subarray(((Subarray) tree).windows(), order, tree.parts().getFirst()));
    }
    return trees;
  }

  private static List<TypeTree> grids(Rank me) {
    var trees = new ArrayList<TypeTree>();
    for (Spread rows :
        List.of(
            new Spread(5, DISTRIBUTE_BLOCK, DEFAULT, 2), new Spread(5, DISTRIBUTE_CYCLIC, 2, 2))) {
      for (Spread columns :
          List.of(new Spread(7, DISTRIBUTE_BLOCK, 4, 3), new Spread(7, DISTRIBUTE_CYCLIC, 2, 3))) {
        trees.addAll(shares(INT, rows, columns));
      }
    }
    trees.addAll(
        shares(
            SHORT,
            new Spread(4, DISTRIBUTE_CYCLIC, DEFAULT, 2),
            new Spread(3, DISTRIBUTE_NONE, DEFAULT, 1),
            new Spread(5, DISTRIBUTE_BLOCK, DEFAULT, 3)));
    trees.addAll(Samples.of(me, Combiner.DARRAY, 2));
    return trees;
  }

  private static void line(
      Rank me, Binding binding, String rule, BiFunction<Integer, Integer, Spread> spread) {
    var has = new Has(me, binding);
    var trees = new ArrayList<TypeTree>();
    for (int[] shape : SIZES_AND_PROCESSES) {
      trees.addAll(shares(shape[0] == 7 ? HOLED : INT, spread.apply(shape[0], shape[1])));
    }
    has.each(rule, has.map(1), trees);
  }

  /** The share of every process, in both storage orders. */
  private static List<TypeTree> shares(TypeTree old, Spread... spreads) {
    var shares = new ArrayList<TypeTree>();
    for (ArrayConstant order : ORDERS) {
      int processes = new Darray(0, List.of(spreads), order, old).processes();
      for (int rank = 0; rank < processes; rank++) {
        shares.add(new Darray(rank, List.of(spreads), order, old));
      }
    }
    return shares;
  }
}
