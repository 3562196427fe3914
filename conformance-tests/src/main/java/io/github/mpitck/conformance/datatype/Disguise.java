package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.api.ArrayConstant.ORDER_C;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.FLOAT;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.BasicType.SHORT;
import static io.github.mpitck.model.Trees.array;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.hindexed;
import static io.github.mpitck.model.Trees.hvector;
import static io.github.mpitck.model.Trees.indexed;
import static io.github.mpitck.model.Trees.indexedBlock;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.resized;
import static io.github.mpitck.model.Trees.struct;
import static io.github.mpitck.model.Trees.subarray;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Window;

/** Layouts that a commit may simplify, and near misses that it must not. */
enum Disguise {
  TOUCHING_VECTOR(vector(4, 2, 2, INT)),
  TOUCHING_BLOCKS(indexed(array(2, 1, 3), array(0, 2, 3), INT)),
  TOUCHING_MEMBERS(struct(member(1, 0, DOUBLE), member(1, 8, INT), member(2, 12, SHORT))),
  ONE_BLOCK_AT_AN_OFFSET(hindexed(array(4), array(24), INT)),
  TOUCHING_BLOCKS_AT_AN_OFFSET(contiguous(2, indexedBlock(2, array(3, 5, 7), INT))),
  WHOLE_ROWS(subarray(ORDER_C, INT, new Window(4, 2, 1), new Window(3, 3, 0))),
  SOLID_WITH_SHIFTED_MARKERS(resized(contiguous(3, INT), -8, 12)),
  SOLID_WITH_LONGER_EXTENT(resized(contiguous(3, INT), 0, 16)),
  SOLID_WITH_TAIL_PADDING(struct(member(1, 0, DOUBLE), member(1, 8, INT))),
  SOLID_OF_SPACED_PARTS(hvector(4, 1, 4, resized(INT, 0, 16))),
  HOLES_FILLED_BY_NEIGHBOUR(struct(member(1, 0, HOLED), member(1, 4, HOLED))),
  SWAPPED_HALVES(indexed(array(2, 2), array(2, 0), INT)),
  SWAPPED_MIDDLE(indexedBlock(1, array(0, 2, 1, 3), INT)),
  SWAPPED_MEMBERS(struct(member(1, 4, INT), member(1, 0, FLOAT))),
  REVERSED(vector(4, 1, -1, INT)),
  REVERSED_BLOCKS(hvector(3, 2, -8, INT)),
  TRANSPOSED(hvector(3, 1, 4, vector(2, 1, 3, INT))),
  TRANSPOSED_BY_RESIZING(resized(contiguous(3, resized(vector(2, 1, 3, INT), 0, 4)), 0, 24)),
  /** Its size equals its extent, since the repeat makes up for the hole. */
  REPEAT_AND_HOLE(indexedBlock(1, array(0, 1, 1, 3), INT)),
  OVERLAP_AND_HOLE(hindexed(array(2, 2, 1), array(0, 4, 16), INT)),
  TOUCHING_BLOCKS_OF_HOLED_PARTS(vector(2, 2, 2, HOLED)),
  TOUCHING_BLOCKS_OF_SPACED_PARTS(indexed(array(2, 1), array(0, 2), resized(INT, 0, 8))),
  /** The second block starts where the first would end if its parts were solid. */
  TOUCHING_BY_SIZE_ONLY(hindexed(array(2, 1), array(0, 8), resized(INT, 0, 12))),
  ONE_BYTE_APART(hindexed(array(3, 4), array(0, 4), CHAR)),
  LAST_OF_MANY_APART(indexedBlock(1, Samples.series(70, i -> i < 69 ? i : 70), SHORT)),
  LISTED_STRIDE(indexedBlock(2, array(1, 4, 7, 10), INT)),
  LISTED_FALLING_STRIDE(hindexed(array(1, 1, 1), array(24, 12, 0), INT)),
  STRIDE_BROKEN_AT_THE_END(indexedBlock(1, array(0, 2, 4, 7), INT)),
  STRIDE_BROKEN_IN_THE_MIDDLE(indexedBlock(1, array(0, 3, 5, 9, 12), INT)),
  STRIDE_WITH_ONE_LONGER_BLOCK(indexed(array(1, 1, 2, 1), array(0, 3, 6, 9), INT)),
  STRIDE_WITH_ONE_WIDER_TYPE(struct(member(1, 0, INT), member(1, 16, INT), member(1, 32, DOUBLE))),
  STRIDE_THAT_CONTINUES(contiguous(3, resized(HOLED, 0, 24))),
  STRIDE_THAT_NEARLY_CONTINUES(hvector(3, 1, 28, HOLED)),
  LAST_BLOCK_TOUCHES_NEXT_ITEM(contiguous(3, HOLED)),
  SHIFTED_STRIDES(struct(member(2, 8, indexedBlock(1, array(1, 3, 5), INT)), member(1, 64, HOLED)));

  @SuppressWarnings("ImmutableEnumChecker") // Nothing changes a tree.
  private final TypeTree tree;

  Disguise(TypeTree tree) {
    this.tree = tree;
  }

  TypeTree tree() {
    return tree;
  }
}
