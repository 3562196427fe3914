package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.DatatypeRules.COMMITTED_TYPE_IS_REUSABLE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.COMMIT_AGAIN;
import static io.github.mpitck.conformance.datatype.DatatypeRules.COMMIT_KEEPS_DESCRIPTION;
import static io.github.mpitck.conformance.datatype.DatatypeRules.COMMIT_KEEPS_HANDLE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.COMMIT_KEEPS_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_SIZE_NEEDS_NO_COMMIT;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PARTS_IN_EITHER_STATE;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.conformance.datatype.Samples.PADDED;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.handle;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.struct;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.PairType;
import io.github.mpitck.model.TypeTree;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a commit does and does not do (§5.1.9). */
final class CommitTests {
  /** Enough data to be sent in fragments, some of which end inside an item. */
  private static final int LARGE_BYTES = 100_000;

  private static final int TAG = 4;

  @MpiTest(rules = COMMIT_KEEPS_MAP)
  void layoutInDisguise(Rank me, Disguise layout) {
    var has = new Has(me);
    TypeTree tree = layout.tree();
    has.each(
        COMMIT_KEEPS_MAP,
        has.map(1),
        tree,
        contiguous(2, tree),
        vector(2, 2, 3, tree),
        struct(member(1, 0, tree), member(1, 512, tree)));
    has.each(COMMIT_KEEPS_MAP, has.map(3), tree);
  }

  /** Libraries take other paths to another process, and the shortest if it looks contiguous. */
  @MpiTest(rules = COMMIT_KEEPS_MAP)
  void layoutInDisguiseToAPeer(Rank me, Mpi mpi, Disguise layout) {
    var types = new Types(me);
    TypeTree tree = layout.tree();
    Datatype type = types.committed(tree);
    for (int count : new int[] {1, LARGE_BYTES / (int) tree.typemap().size()}) {
      Region source = Region.filled(me, tree, count);
      boolean returns = !source.footprint().overlaps();
      if (me.is(0)) {
        me.check(COMMIT_KEEPS_MAP, () -> mpi.send(source.buf(), count, type, 1, TAG, me.comm()));
        if (returns) {
          me.check(
              COMMIT_KEEPS_MAP,
              () -> received(me, Region.poisoned(me, tree, count), type, 1),
              Region.holding(source.message()));
        }
      } else {
        Region flat = source.flat(me);
        Datatype flatType = types.committed(flat.tree());
        me.check(
            COMMIT_KEEPS_MAP,
            () -> received(me, flat, flatType, 0),
            Region.holding(source.message()));
        if (returns) {
          mpi.send(flat.buf(), flat.count(), flatType, 0, TAG, me.comm());
        }
      }
    }
  }

  @MpiTest(rules = COMMIT_KEEPS_DESCRIPTION)
  void queriesBeforeAndAfter(Rank me, Mpi mpi) {
    var has = new Has(me);
    Function<Datatype, String> describe =
        type -> {
          Decoded decoded = Decoded.of(mpi, Binding.PLAIN, type, 0);
          decoded.types().forEach(has.types()::owned);
          return "%s, %s of %s and %s"
              .formatted(
                  has.measures(type), decoded.combiner(), decoded.integers(), decoded.addresses());
        };
    has.each(
        COMMIT_KEEPS_DESCRIPTION,
        tree -> {
          Datatype type = has.types().build(tree);
          return value("as before the commit,", describe.apply(type))
              .mismatch(describe.apply(has.types().commit(type)));
        },
        Stream.concat(
                Stream.of(Disguise.values()).map(Disguise::tree), Samples.around(PADDED).stream())
            .toList());
  }

  @MpiTest(rules = PARTS_IN_EITHER_STATE)
  void partsCommittedOrNot(Rank me, boolean committed) {
    var has = new Has(me);
    Types types = has.types();
    has.each(
        PARTS_IN_EITHER_STATE,
        tree -> {
          List<Datatype> parts = types.buildParts(tree);
          if (committed) {
            parts.forEach(types::commit);
          }
          return has.mapOf(types.commit(types.construct(tree, parts)), tree, 1);
        },
        Samples.around(HOLED));
  }

  @MpiTest(rules = PARTS_IN_EITHER_STATE)
  void partCommittedAfterTheWhole(Rank me) {
    var has = new Has(me);
    Types types = has.types();
    has.each(
        PARTS_IN_EITHER_STATE,
        tree -> {
          List<Datatype> parts = types.buildParts(tree);
          Datatype whole = types.commit(types.construct(tree, parts));
          return has.mapOf(types.commit(parts.getFirst()), HOLED, 2)
              .or(() -> has.mapOf(whole, tree, 1));
        },
        Samples.around(HOLED));
  }

  @MpiTest(rules = COMMIT_AGAIN)
  void secondCommit(Rank me) {
    var has = new Has(me);
    has.each(
        COMMIT_AGAIN,
        tree -> {
          var variable = new Datatype();
          Datatype first = has.types().committed(tree);
          variable.assign(first);
          has.types().commit(variable);
          return handle(first)
              .mismatch(variable)
              .or(() -> has.mapOf(has.types().commit(variable), tree, 2));
        },
        Stream.concat(Stream.of(INT, DOUBLE, PairType.TWO_INT), Samples.around(HOLED).stream())
            .toList());
  }

  @MpiTest(rules = COMMIT_AGAIN)
  void secondCommitDuringATransfer(Rank me, Mpi mpi, @Ints({2, 5000}) int count) {
    var crossing = Crossing.ofInts(me, count);
    if (me.is(0)) {
      crossing.receive.start();
      me.check(COMMIT_AGAIN, () -> mpi.typeCommit(crossing.receiveType));
    }
    me.sync();
    if (me.is(1)) {
      crossing.send.start();
      me.check(COMMIT_AGAIN, () -> mpi.typeCommit(crossing.sendType));
    }
    crossing.finish(COMMIT_AGAIN);
  }

  @MpiTest(rules = COMMITTED_TYPE_IS_REUSABLE)
  void oneTypeForManyMessages(Rank me, @Ints({1, 3000}) int count) {
    var has = new Has(me);
    Datatype type = has.types().committed(HOLED);
    List<Region> sources =
        List.of(
            Region.filled(me, HOLED, count),
            Region.filled(me, HOLED, count),
            Region.filled(me, HOLED, count + 1));
    for (int round = 0; round < 8; round++) {
      Region source = sources.get(round / 2 % sources.size()).refill(round + 2);
      Region target = Region.poisoned(me, HOLED, source.count());
      me.check(
          COMMITTED_TYPE_IS_REUSABLE,
          () -> {
            has.transfer(source, type, target, type);
            return target;
          },
          Region.holding(source.message()));
    }
  }

  @MpiTest(rules = COMMIT_KEEPS_HANDLE)
  void copyOfTheHandleFromBefore(Rank me) {
    var has = new Has(me);
    Datatype type = has.types().build(HOLED);
    var copy = new Datatype();
    copy.assign(type);
    has.types().commit(type);
    me.observe(
        COMMIT_KEEPS_HANDLE,
        () ->
            !copy.sameAs(type)
                ? "the handle changed"
                : has.mapOf(copy, HOLED, 1).isEmpty()
                    ? "the copy is equal and works"
                    : "the copy is equal but fails");
  }

  @MpiTest(rules = PACK_SIZE_NEEDS_NO_COMMIT)
  void packedSizeBeforeTheCommit(Rank me, Mpi mpi) {
    Datatype type = new Types(me).build(HOLED);
    me.observe(
        PACK_SIZE_NEEDS_NO_COMMIT,
        () ->
            errorOf(() -> mpi.packSize(1, type, me.comm()))
                .map(ErrorClass::cName)
                .orElse("accepted"));
  }

  private static Region received(Rank me, Region region, Datatype type, int source) {
    me.mpi().recv(region.buf(), region.count(), type, source, TAG, me.comm(), Status.IGNORE);
    return region;
  }
}
