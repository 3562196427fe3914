package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.DatatypeRules.DUP_KEEPS_BOUNDS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DUP_KEEPS_COMMIT;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DUP_KEEPS_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DUP_OF_PREDEFINED_IS_DERIVED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.FREE_BEFORE_START;
import static io.github.mpitck.conformance.datatype.DatatypeRules.FREE_DURING_TRANSFER;
import static io.github.mpitck.conformance.datatype.DatatypeRules.FREE_NULLS_HANDLE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.FREE_SPARES_DERIVED_TYPES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.FREE_SPARES_PARTS;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.conformance.datatype.Samples.MIXED;
import static io.github.mpitck.conformance.datatype.Samples.PADDED;
import static io.github.mpitck.harness.test.Expect.handle;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.dup;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.struct;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.model.PairType;
import io.github.mpitck.model.TypeTree;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Freeing and duplicating (§5.1.9, §5.1.10). */
final class LifetimeTests {
  @MpiTest(rules = FREE_NULLS_HANDLE)
  void handleAfterFree(Rank me, Mpi mpi, boolean committed, boolean referenced) {
    var has = new Has(me);
    has.each(
        FREE_NULLS_HANDLE,
        tree -> {
          Datatype type = committed ? has.types().committed(tree) : has.types().build(tree);
          if (referenced) {
            has.types().construct(contiguous(2, tree), List.of(type));
          }
          mpi.typeFree(type);
          Optional<Mismatch> found = handle(Datatype.NULL).mismatch(type);
          type.assign(Datatype.NULL);
          return found;
        },
        Samples.around(INT));
  }

  @MpiTest(rules = FREE_DURING_TRANSFER)
  void sendTypeFreedEarly(
      Rank me,
      @Except("READY") Mode mode,
      @Except("BLOCKING") Form form,
      @Ints({2, 5000}) int count) {
    var crossing = Crossing.ofInts(me, count);
    if (me.is(1)) {
      crossing.send.as(mode, form).start();
      release(me, crossing.sendType);
    }
    me.sync();
    crossing.finish(FREE_DURING_TRANSFER);
  }

  @MpiTest(rules = FREE_DURING_TRANSFER)
  void receiveTypeFreedEarly(
      Rank me,
      @Only({"IRECV", "RECV_INIT", "IMRECV"}) ReceiveCall call,
      @Ints({2, 5000}) int count) {
    var crossing = Crossing.ofInts(me, count);
    if (me.is(1) && call == ReceiveCall.IMRECV) {
      crossing.send.start();
    }
    if (me.is(0)) {
      crossing.receive.as(call).start();
      release(me, crossing.receiveType);
    }
    me.sync();
    crossing.finish(FREE_DURING_TRANSFER);
  }

  @MpiTest(rules = FREE_BEFORE_START)
  void typeFreedBetweenStarts(Rank me) {
    var crossing = Crossing.ofInts(me, 2);
    crossing.send.as(Mode.STANDARD, Form.PERSISTENT);
    crossing.receive.as(Form.PERSISTENT);
    crossing.mine().run();
    release(me, me.is(0) ? crossing.receiveType : crossing.sendType, FREE_BEFORE_START);
    me.check(FREE_BEFORE_START, () -> crossing.mine().start());
    if (crossing.finish(FREE_BEFORE_START)) {
      me.observe(FREE_BEFORE_START, () -> "it works");
    }
  }

  @MpiTest(rules = FREE_SPARES_DERIVED_TYPES)
  void partsFreedFirst(Rank me, boolean beforeCommit) {
    var has = new Has(me);
    Types types = has.types();
    has.each(
        FREE_SPARES_DERIVED_TYPES,
        tree -> {
          List<Datatype> parts = types.buildParts(tree);
          Datatype whole = types.construct(tree, parts);
          if (!beforeCommit) {
            types.commit(whole);
          }
          String measures = has.measures(whole);
          parts.forEach(types::free);
          types.reuseFreedStorage();
          return has.mapOf(beforeCommit ? types.commit(whole) : whole, tree, 1)
              .or(() -> value("as before,", measures).mismatch(has.measures(whole)))
              .or(
                  () ->
                      value("a part of", has.measures(types.build(HOLED)))
                          .mismatch(has.measures(firstPart(me, types, whole))));
        },
        Samples.around(HOLED));
  }

  @MpiTest(rules = FREE_SPARES_PARTS)
  void wholeFreedFirst(Rank me, boolean committed) {
    var has = new Has(me);
    Types types = has.types();
    has.each(
        FREE_SPARES_PARTS,
        tree -> {
          Datatype part = types.committed(HOLED);
          Datatype whole = types.construct(tree, Collections.nCopies(tree.parts().size(), part));
          types.free(committed ? types.commit(whole) : whole);
          types.reuseFreedStorage();
          return has.mapOf(part, HOLED, 2);
        },
        Samples.around(HOLED));
  }

  @MpiTest(rules = {DUP_KEEPS_MAP, DUP_KEEPS_BOUNDS})
  void duplicates(Rank me, Mpi mpi) {
    var has = new Has(me);
    Types types = has.types();
    List<TypeTree> originals =
        Stream.concat(Samples.OLD_TYPES.stream(), Samples.around(PADDED).stream()).toList();
    has.each(
        DUP_KEEPS_MAP,
        has.map(1),
        originals.stream().flatMap(tree -> Stream.of(dup(tree), dup(dup(tree)))).toList());
    // Against the original, not the model, so that its own faults are not charged to the copy.
    Function<Datatype, String> measures =
        type ->
            has.measures(type)
                + "; in a struct "
                + has.measures(
                    types.construct(
                        struct(member(1, 0, INT), member(1, 4000, CHAR)),
                        List.of(type, Datatype.CHAR)));
    has.each(
        DUP_KEEPS_BOUNDS,
        tree -> {
          Datatype original = types.build(tree);
          return value("like the original,", measures.apply(original))
              .mismatch(measures.apply(types.owned(mpi.typeDup(original))));
        },
        originals);
  }

  @MpiTest(rules = DUP_KEEPS_COMMIT)
  void duplicateNeedsNoCommit(Rank me, Mpi mpi) {
    var has = new Has(me);
    Types types = has.types();
    has.each(
        DUP_KEEPS_COMMIT,
        tree -> {
          Datatype copy = types.owned(mpi.typeDup(types.committed(tree)));
          return has.mapOf(copy, tree, 1)
              .or(() -> has.mapOf(types.owned(mpi.typeDup(copy)), tree, 1));
        },
        Stream.concat(Stream.of(INT, MIXED), Samples.around(HOLED).stream()).toList());
  }

  @MpiTest(rules = DUP_OF_PREDEFINED_IS_DERIVED)
  void duplicateOfAPredefinedType(Rank me, Mpi mpi) {
    var has = new Has(me);
    has.each(
        DUP_OF_PREDEFINED_IS_DERIVED,
        tree -> {
          Datatype original = has.types().build(tree);
          Datatype copy = mpi.typeDup(original);
          if (copy.value() instanceof Predefined) {
            return Optional.of(new Mismatch("a new handle", copy.toString()));
          }
          mpi.typeFree(copy);
          return has.mapOf(original, tree, 2);
        },
        CHAR,
        INT,
        DOUBLE,
        PairType.TWO_INT,
        PairType.DOUBLE_INT);
  }

  private static Datatype firstPart(Rank me, Types types, Datatype whole) {
    List<Datatype> parts = Decoded.of(me.mpi(), Binding.PLAIN, whole, 0).types();
    parts.forEach(types::owned);
    return parts.getFirst();
  }

  private static void release(Rank me, Datatype type) {
    release(me, type, FREE_DURING_TRANSFER);
  }

  private static void release(Rank me, Datatype type, String rule) {
    var types = new Types(me);
    me.check(rule, () -> types.free(type));
    types.reuseFreedStorage();
  }
}
