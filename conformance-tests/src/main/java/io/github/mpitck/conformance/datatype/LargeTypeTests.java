package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.api.ArrayConstant.DISTRIBUTE_BLOCK;
import static io.github.mpitck.api.ArrayConstant.ORDER_C;
import static io.github.mpitck.api.Mpi.UNDEFINED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.BOUNDS_LARGE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_SIZE_SUFFICES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.LARGE_COUNT_ARGUMENTS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.LARGE_COUNT_DECODING;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_SIZE_IS_UPPER_BOUND;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_SIZE_UNDEFINED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SIZE_LARGE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SIZE_UNDEFINED;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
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
import static io.github.mpitck.model.Trees.subarray;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.Bounds;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Darray;
import io.github.mpitck.model.TypeTree.Member;
import io.github.mpitck.model.TypeTree.Spread;
import io.github.mpitck.model.TypeTree.Window;
import java.util.List;
import java.util.function.Supplier;

/** Types of many gigabytes. They are only measured, and are too large for the model to list. */
final class LargeTypeTests {
  private static final int GIGA = 1 << 30;
  private static final int KILO = 1 << 10;
  private static final int MEGA = 1 << 20;

  /** Cut to 32 bits, it would pass for a small number. */
  private static final long HUGE = (1L << 32) + 3;

  private record Large(TypeTree tree, long size, long lb, long ub) {}

  private static final List<Large> LARGE_TYPES =
      List.of(
          new Large(contiguous(Integer.MAX_VALUE, CHAR), Integer.MAX_VALUE, 0, Integer.MAX_VALUE),
          new Large(contiguous(GIGA, SHORT), 2L * GIGA, 0, 2L * GIGA),
          new Large(contiguous(GIGA + 1, INT), 4L * GIGA + 4, 0, 4L * GIGA + 4),
          new Large(
              contiguous(MEGA, contiguous(MEGA, DOUBLE)), 8L * MEGA * MEGA, 0, 8L * MEGA * MEGA),
          new Large(vector(3, GIGA, GIGA + 1, INT), 12L * GIGA, 0, 12L * GIGA + 8),
          new Large(vector(4, 1, -GIGA, DOUBLE), 32, -24L * GIGA, 8),
          new Large(hvector(2, GIGA, 8L * GIGA, INT), 8L * GIGA, 0, 12L * GIGA),
          new Large(
              indexed(array(GIGA, GIGA), array(-GIGA, GIGA), INT),
              8L * GIGA,
              -4L * GIGA,
              8L * GIGA),
          new Large(indexedBlock(GIGA, array(GIGA), DOUBLE), 8L * GIGA, 8L * GIGA, 16L * GIGA),
          new Large(
              hindexed(array(GIGA, 1), array(0, 8L * GIGA), INT), 4L * GIGA + 4, 0, 8L * GIGA + 4),
          new Large(hindexedBlock(GIGA, array(0, 8L * GIGA), INT), 8L * GIGA, 0, 12L * GIGA),
          new Large(
              struct(member(GIGA, 0, INT), member(GIGA, 4L * GIGA, DOUBLE)),
              12L * GIGA,
              0,
              12L * GIGA),
          new Large(
              subarray(
                  ORDER_C, DOUBLE, new Window(4 * KILO, 4 * KILO, 0), new Window(MEGA, MEGA, 0)),
              32L * GIGA,
              0,
              32L * GIGA),
          new Large(
              new Darray(
                  0,
                  List.of(new Spread(GIGA, DISTRIBUTE_BLOCK, Mpi.DISTRIBUTE_DFLT_DARG, 1)),
                  ORDER_C,
                  DOUBLE),
              8L * GIGA,
              0,
              8L * GIGA),
          new Large(resized(contiguous(GIGA, DOUBLE), 0, 8L * GIGA), 8L * GIGA, 0, 8L * GIGA));

  @MpiTest(rules = SIZE_UNDEFINED)
  void sizeAsAnInt(Rank me, Mpi mpi) {
    var types = new Types(me);
    each(
        me,
        SIZE_UNDEFINED,
        large ->
            value(
                    "size",
                    IntKind.COUNT.spell(
                        large.size() > Integer.MAX_VALUE ? UNDEFINED : large.size()))
                .mismatch(IntKind.COUNT.spell(mpi.typeSize(types.build(large.tree())))));
  }

  @MpiTest(rules = SIZE_LARGE)
  void sizeAsACount(Rank me, Mpi mpi, @Except("PLAIN") Query query) {
    var types = new Types(me, query.binding());
    each(
        me,
        SIZE_LARGE,
        large -> value("size", large.size()).mismatch(query.size(mpi, types.build(large.tree()))));
  }

  @MpiTest(rules = BOUNDS_LARGE)
  void boundsOfLargeTypes(Rank me, Mpi mpi, Query query) {
    var types = new Types(me, query.binding());
    each(
        me,
        BOUNDS_LARGE,
        large -> {
          Datatype type = types.build(large.tree());
          var bounds = new Bounds(large.lb(), large.ub());
          return value("the", bounds)
              .mismatch(query.bounds(mpi, type))
              .or(() -> value("the true", bounds).mismatch(query.trueBounds(mpi, type)));
        });
    var has = new Has(me, query);
    has.each(BOUNDS_LARGE, has.bounds(), resized(INT, -HUGE, 3 * HUGE));
  }

  @MpiTest(rules = PACK_SIZE_UNDEFINED)
  void packedSizeAsAnInt(Rank me, Mpi mpi) {
    var types = new Types(me);
    for (Member items :
        List.of(
            member(1, 0, contiguous(GIGA, INT)),
            member(GIGA + 1, 0, INT),
            member(GIGA, 0, SHORT),
            member(4 * KILO, 0, contiguous(MEGA + 1, CHAR)))) {
      Datatype type = types.committed(items.type());
      me.check(
          PACK_SIZE_UNDEFINED,
          () -> IntKind.COUNT.spell(mpi.packSize(items.length(), type, me.comm())),
          value("for " + items.length() + " of " + items.type() + " the size", "MPI_UNDEFINED"));
    }
  }

  @MpiTest(rules = {PACK_SIZE_IS_UPPER_BOUND, EXTERNAL_SIZE_SUFFICES})
  void packedSizeAsACount(Rank me, Mpi mpi) {
    Datatype large = new Types(me).committed(contiguous(GIGA, INT));
    me.check(
        PACK_SIZE_IS_UPPER_BOUND,
        () -> mpi.packSizeC(HUGE, Datatype.INT, me.comm()),
        Unit.atLeast(4 * HUGE));
    me.check(
        PACK_SIZE_IS_UPPER_BOUND,
        () -> mpi.packSizeC(3, large, me.comm()),
        Unit.atLeast(12L * GIGA));
    me.check(
        EXTERNAL_SIZE_SUFFICES,
        () -> mpi.packExternalSizeC(Mpi.EXTERNAL32, HUGE, Datatype.INT),
        Unit.atLeast(4 * HUGE));
  }

  @MpiTest(rules = EXTERNAL_SIZE_SUFFICES)
  void externalSizePastAnInt(Rank me, Mpi mpi) {
    me.check(
        EXTERNAL_SIZE_SUFFICES,
        () -> mpi.packExternalSize(Mpi.EXTERNAL32, GIGA + 1, Datatype.INT),
        Unit.atLeast(4L * GIGA + 4));
  }

  @MpiTest(rules = LARGE_COUNT_ARGUMENTS)
  void argumentsPastAnInt(
      Rank me, Mpi mpi, @Except({"NAMED", "DUP", "RESIZED"}) Combiner constructor) {
    Datatype old = Datatype.SHORT;
    long[] lengths = {HUGE, HUGE};
    long[] places = {0, 2 * HUGE};
    long[] bytes = {0, 4 * HUGE};
    // Each call describes two blocks of HUGE shorts with as many between them, or else three
    // blocks.
    boolean solid = constructor == Combiner.CONTIGUOUS || constructor == Combiner.DARRAY;
    Supplier<Datatype> call =
        () ->
            switch (constructor) {
              case CONTIGUOUS -> mpi.typeContiguousC(3 * HUGE, old);
              case VECTOR -> mpi.typeVectorC(2, HUGE, 2 * HUGE, old);
              case HVECTOR -> mpi.typeCreateHvectorC(2, HUGE, 4 * HUGE, old);
              case INDEXED -> mpi.typeIndexedC(2, lengths, places, old);
              case HINDEXED -> mpi.typeCreateHindexedC(2, lengths, bytes, old);
              case INDEXED_BLOCK -> mpi.typeCreateIndexedBlockC(2, HUGE, places, old);
              case HINDEXED_BLOCK -> mpi.typeCreateHindexedBlockC(2, HUGE, bytes, old);
              case STRUCT -> mpi.typeCreateStructC(2, lengths, bytes, new Datatype[] {old, old});
              case SUBARRAY ->
                  mpi.typeCreateSubarrayC(
                      2, new long[] {2, 2 * HUGE}, new long[] {2, HUGE}, new long[2], ORDER_C, old);
              default ->
                  mpi.typeCreateDarrayC(
                      2,
                      0,
                      1,
                      new long[] {6 * HUGE},
                      new ArrayConstant[] {DISTRIBUTE_BLOCK},
                      new int[] {Mpi.DISTRIBUTE_DFLT_DARG},
                      new int[] {2},
                      ORDER_C,
                      old);
            };
    me.check(
        LARGE_COUNT_ARGUMENTS,
        () -> {
          Datatype type = new Types(me).owned(call.get());
          return mpi.typeSizeC(type) + " and true " + Query.LARGE_COUNT.trueBounds(mpi, type);
        },
        value("size", (solid ? 6 : 4) * HUGE + " and true " + new Bounds(0, 6 * HUGE)));
  }

  @MpiTest(rules = LARGE_COUNT_DECODING)
  void decodedArgumentsPastAnInt(Rank me, Mpi mpi) {
    var types = new Types(me);
    Datatype type = types.owned(mpi.typeVectorC(2, HUGE, -2 * HUGE, Datatype.SHORT));
    me.check(
        LARGE_COUNT_DECODING,
        () ->
            Decoded.of(mpi, Binding.LARGE_COUNT, type, 0).largeCounts().stream().sorted().toList(),
        value("large counts", array(-2 * HUGE, 2, HUGE)));
  }

  private static void each(Rank me, String rule, Expectation<Large> expectation) {
    for (Large large : LARGE_TYPES) {
      me.check(rule, large::tree, Has.naming(_ -> expectation.mismatch(large)));
    }
  }
}
