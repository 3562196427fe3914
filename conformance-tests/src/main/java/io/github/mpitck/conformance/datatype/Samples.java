package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.api.ArrayConstant.DISTRIBUTE_CYCLIC;
import static io.github.mpitck.api.ArrayConstant.ORDER_C;
import static io.github.mpitck.api.ArrayConstant.ORDER_FORTRAN;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.BasicType.LONG_LONG;
import static io.github.mpitck.model.BasicType.SHORT;
import static io.github.mpitck.model.Trees.array;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.dup;
import static io.github.mpitck.model.Trees.hindexed;
import static io.github.mpitck.model.Trees.hindexedBlock;
import static io.github.mpitck.model.Trees.hvector;
import static io.github.mpitck.model.Trees.indexed;
import static io.github.mpitck.model.Trees.indexedBlock;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.resized;
import static io.github.mpitck.model.Trees.struct;
import static io.github.mpitck.model.Trees.subarray;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.api.Combiner;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.RandomTrees;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Darray;
import io.github.mpitck.model.TypeTree.Spread;
import io.github.mpitck.model.TypeTree.Window;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Types that many tests use. */
final class Samples {
  /** The standard's own example: its extent is 16, of which 7 bytes are padding. */
  static final TypeTree PADDED = struct(member(1, 0, DOUBLE), member(1, 8, CHAR));

  /** Every second int of five. */
  static final TypeTree HOLED = vector(3, 1, 2, INT);

  /** Four basic types, out of order, with gaps before and among them. */
  static final TypeTree MIXED =
      struct(
          member(2, 24, INT), member(3, 8, CHAR), member(1, 32, LONG_LONG), member(1, 12, SHORT));

  static final TypeTree EMPTY = contiguous(0, INT);

  /** The constructors of §5.1.2. */
  static final List<Combiner> GENERAL =
      List.of(
          Combiner.CONTIGUOUS,
          Combiner.VECTOR,
          Combiner.HVECTOR,
          Combiner.INDEXED,
          Combiner.HINDEXED,
          Combiner.INDEXED_BLOCK,
          Combiner.HINDEXED_BLOCK,
          Combiner.STRUCT);

  /**
   * Old types on which size, extent, upper bound and true extent cannot be mistaken for another.
   */
  static final List<TypeTree> OLD_TYPES =
      List.of(
          CHAR,
          INT,
          DOUBLE,
          PADDED,
          HOLED,
          indexed(array(2, 1), array(3, 6), SHORT),
          resized(INT, 0, 12),
          resized(contiguous(2, INT), -4, 16));

  private Samples() {}

  /** Calls of a constructor on each old type, with random arguments. */
  static List<TypeTree> of(Rank me, Combiner constructor, int each) {
    var random = new RandomTrees(me.random());
    var samples = new ArrayList<TypeTree>();
    for (TypeTree old : OLD_TYPES) {
      for (int i = 0; i < each; i++) {
        var parts = new ArrayDeque<>(List.of(old));
        samples.add(
            random.node(constructor, () -> parts.isEmpty() ? me.anyOf(OLD_TYPES) : parts.remove()));
      }
    }
    samples.removeIf(Corners::stepsBackOneByte);
    return samples;
  }

  /** Such calls of every constructor, less those that are in a corner. */
  static List<TypeTree> ordinary(Rank me) {
    return Stream.concat(
            GENERAL.stream(), Stream.of(Combiner.SUBARRAY, Combiner.RESIZED, Combiner.DUP))
        .flatMap(constructor -> of(me, constructor, 1).stream())
        .filter(Corners::isOrdinary)
        .toList();
  }

  /** One call of each constructor on an old type, with room for it between the blocks. */
  static List<TypeTree> around(TypeTree old) {
    long step = Math.ceilDiv(old.typemap().extent(), Long.BYTES) * Long.BYTES;
    return List.of(
        contiguous(3, old),
        vector(3, 2, 4, old),
        hvector(2, 3, 5 * step, old),
        indexed(array(3, 1, 2), array(4, 0, 8), old),
        hindexed(array(2, 1), array(3 * step, step), old),
        indexedBlock(2, array(5, 0, 9), old),
        hindexedBlock(3, array(4 * step, 0), old),
        struct(member(2, 2 * step, old), member(1, 0, old)),
        subarray(ORDER_C, old, new Window(4, 2, 1), new Window(5, 3, 2)),
        new Darray(1, List.of(new Spread(7, DISTRIBUTE_CYCLIC, 2, 2)), ORDER_FORTRAN, old),
        resized(old, 0, 2 * step),
        dup(old));
  }

  /** So many numbers from a formula. */
  static List<Long> series(int length, LongUnaryOperator formula) {
    return LongStream.range(0, length).map(formula).boxed().toList();
  }
}
