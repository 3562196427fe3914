package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.api.ArrayConstant.ORDER_FORTRAN;
import static io.github.mpitck.conformance.datatype.DatatypeRules.COMBINER_NAMED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.COMBINER_NAMES_CONSTRUCTOR;
import static io.github.mpitck.conformance.datatype.DatatypeRules.CONTENTS_ARE_NEW_OBJECTS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.CONTENTS_ARGUMENTS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.CONTENTS_DERIVED_EQUIVALENT;
import static io.github.mpitck.conformance.datatype.DatatypeRules.CONTENTS_HANDLE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.CONTENTS_PREDEFINED_EQUAL;
import static io.github.mpitck.conformance.datatype.DatatypeRules.CONTENTS_REFUSES_LARGE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.CONTENTS_ROOMY_ARRAYS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.ENVELOPE_COUNTS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.ENVELOPE_REFUSES_LARGE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.LARGE_COUNTS_IN_ORDER;
import static io.github.mpitck.conformance.datatype.DatatypeRules.LARGE_COUNT_DECODING;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.conformance.datatype.Samples.MIXED;
import static io.github.mpitck.conformance.datatype.Samples.PADDED;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.model.BasicType.FLOAT;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.Trees.array;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.dup;
import static io.github.mpitck.model.Trees.hindexed;
import static io.github.mpitck.model.Trees.hvector;
import static io.github.mpitck.model.Trees.indexed;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.resized;
import static io.github.mpitck.model.Trees.struct;
import static io.github.mpitck.model.Trees.subarray;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.PairType;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Window;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The envelope and the contents of a type (§5.1.13). */
final class DecodingTests {
  @MpiTest(rules = COMBINER_NAMED)
  void namedTypes(Rank me, Mpi mpi, Binding binding) {
    Stream.concat(
            Scalar.ALL.stream().map(Scalar::type),
            Stream.of(PairType.values()).map(PairType::handle))
        .forEach(
            type ->
                me.check(
                    COMBINER_NAMED,
                    () -> Decoded.Envelope.of(mpi, binding, type).combiner(),
                    value("for " + type + " the combiner", Combiner.NAMED)));
  }

  /** Both decoding calls read the types of the plain constructors. */
  @MpiTest(rules = {COMBINER_NAMES_CONSTRUCTOR, ENVELOPE_COUNTS, CONTENTS_ARGUMENTS})
  void callOfEachConstructor(Rank me, Binding binding, @Except("NAMED") Combiner constructor) {
    decode(me, binding, Samples.of(me, constructor, 1));
  }

  @MpiTest(rules = {COMBINER_NAMES_CONSTRUCTOR, ENVELOPE_COUNTS, CONTENTS_ARGUMENTS})
  void callsThatCouldBeSimpler(Rank me, Binding binding) {
    var trees = new ArrayList<>(Stream.of(Disguise.values()).map(Disguise::tree).toList());
    trees.addAll(
        List.of(
            contiguous(1, INT),
            contiguous(1, HOLED),
            vector(1, 3, 7, INT),
            hvector(3, 1, 4, INT),
            indexed(array(3), array(0), INT),
            indexed(array(1, 0, 2), array(0, 9, 1), INT),
            struct(member(1, 0, INT)),
            struct(member(1, 0, INT), member(0, 4, FLOAT), member(1, 4, INT)),
            resized(INT, 0, 4),
            dup(dup(INT)),
            subarray(ORDER_FORTRAN, INT, new Window(3, 3, 0)),
            hvector(2, 1, 5L << 32, INT),
            hindexed(array(1), array(-5L << 32), INT)));
    decode(me, binding, trees);
  }

  @MpiTest(rules = {COMBINER_NAMES_CONSTRUCTOR, ENVELOPE_COUNTS, CONTENTS_ARGUMENTS})
  void callsThatMakeNoEntries(Rank me, Binding binding) {
    decode(me, binding, ConstructorTests.empties(INT));
  }

  @MpiTest(rules = CONTENTS_PREDEFINED_EQUAL)
  void predefinedParts(Rank me, Mpi mpi, Binding binding) {
    var has = new Has(me, binding);
    has.each(
        CONTENTS_PREDEFINED_EQUAL,
        tree -> {
          List<Datatype> passed = has.types().buildParts(tree);
          List<Datatype> returned =
              parts(mpi, binding, has.types(), has.types().construct(tree, passed));
          return value("the types", passed.toString()).mismatch(returned.toString());
        },
        Stream.of(Samples.around(INT), Samples.around(PairType.DOUBLE_INT), List.of(MIXED))
            .flatMap(List::stream)
            .toList());
  }

  @MpiTest(rules = CONTENTS_DERIVED_EQUIVALENT)
  void derivedParts(Rank me, Mpi mpi, Binding binding) {
    var has = new Has(me, binding);
    Types types = has.types();
    has.each(
        CONTENTS_DERIVED_EQUIVALENT,
        tree -> {
          List<Datatype> passed = types.buildParts(tree);
          List<Datatype> returned =
              parts(mpi, binding, types, types.commit(types.construct(tree, passed)));
          return IntStream.range(0, Math.min(passed.size(), returned.size()))
              .mapToObj(
                  i ->
                      value("a part of", has.measures(passed.get(i)))
                          .mismatch(has.measures(returned.get(i)))
                          .or(
                              () ->
                                  has.mapOf(types.commit(returned.get(i)), tree.parts().get(i), 1)))
              .flatMap(Optional::stream)
              .findFirst();
        },
        Stream.of(
                Samples.around(MIXED),
                Samples.around(resized(contiguous(2, HOLED), 0, 48)),
                List.of(struct(member(1, 0, HOLED), member(1, 32, PADDED))))
            .flatMap(List::stream)
            .toList());
  }

  /** A program that walks a whole tree decodes the parts that decoding gave it. */
  @MpiTest(rules = CONTENTS_DERIVED_EQUIVALENT)
  void partsDecodeLikeTheOriginals(Rank me, Mpi mpi) {
    var has = new Has(me);
    Types types = has.types();
    Function<Datatype, String> call =
        type -> {
          Decoded decoded = Decoded.of(mpi, Binding.PLAIN, type, 0);
          decoded.types().forEach(types::owned);
          return "%s of %s and %s"
              .formatted(decoded.combiner(), decoded.integers(), decoded.addresses());
        };
    has.each(
        CONTENTS_DERIVED_EQUIVALENT,
        tree -> {
          Datatype part = types.build(tree);
          return parts(
                  mpi, Binding.PLAIN, types, types.construct(contiguous(2, tree), List.of(part)))
              .stream()
              .findFirst()
              .flatMap(
                  returned ->
                      value("the call", call.apply(withoutDups(mpi, types, part)))
                          .mismatch(call.apply(withoutDups(mpi, types, returned))));
        },
        Samples.around(HOLED));
  }

  @MpiTest(rules = CONTENTS_ARE_NEW_OBJECTS)
  void returnedPartsAreFreed(Rank me, Mpi mpi, Binding binding) {
    var has = new Has(me, binding);
    Types types = has.types();
    has.each(
        CONTENTS_ARE_NEW_OBJECTS,
        tree -> {
          Datatype part = types.committed(HOLED);
          Datatype whole = types.construct(tree, Collections.nCopies(tree.parts().size(), part));
          // Often enough to use up every reference that the library has not counted.
          for (int round = 0; round < 4; round++) {
            Decoded.of(mpi, binding, whole, 0).types().forEach(types::free);
          }
          types.reuseFreedStorage();
          return has.mapOf(part, HOLED, 1).or(() -> has.mapOf(types.commit(whole), tree, 1));
        },
        Samples.around(HOLED));
  }

  @MpiTest(rules = CONTENTS_HANDLE)
  void handleOfAReturnedPart(Rank me, Mpi mpi) {
    var types = new Types(me);
    Datatype part = types.build(HOLED);
    Datatype whole = types.construct(contiguous(2, HOLED), List.of(part));
    me.observe(
        CONTENTS_HANDLE,
        () ->
            parts(mpi, Binding.PLAIN, types, whole).stream().anyMatch(part::sameAs)
                ? "the same handle"
                : "another handle");
  }

  @MpiTest(rules = CONTENTS_ROOMY_ARRAYS)
  void arraysWithRoomToSpare(Rank me, Mpi mpi, Binding binding) {
    var has = new Has(me);
    has.each(
        CONTENTS_ROOMY_ARRAYS,
        tree -> {
          Datatype type = has.types().build(tree);
          return value(
                  "the same as with no room to spare,",
                  Decoded.of(mpi, binding, type, 0).toString())
              .mismatch(Decoded.of(mpi, binding, type, 3).toString());
        },
        Samples.around(INT));
  }

  @MpiTest(rules = {LARGE_COUNT_DECODING, LARGE_COUNTS_IN_ORDER})
  void callOfALargeCountConstructor(
      Rank me, Mpi mpi, @Except({"NAMED", "DUP"}) Combiner constructor) {
    var has = new Has(me, Binding.LARGE_COUNT);
    has.each(
        LARGE_COUNT_DECODING,
        tree -> {
          var passed = new Arguments(mpi, Binding.LARGE_COUNT, tree);
          Decoded decoded = Decoded.of(mpi, Binding.LARGE_COUNT, has.types().build(tree), 0);
          decoded.types().forEach(has.types()::owned);
          me.observe(
              LARGE_COUNTS_IN_ORDER,
              () ->
                  decoded.largeCounts().equals(passed.largeCounts)
                      ? "in that order"
                      : "in another order");
          return value("the combiner", constructor)
              .mismatch(decoded.combiner())
              .or(
                  () ->
                      value("in any order, the large counts", sorted(passed.largeCounts))
                          .mismatch(sorted(decoded.largeCounts())))
              .or(
                  () ->
                      value("in any order, the integers", sorted(passed.integers))
                          .mismatch(sorted(decoded.integers())))
              .or(() -> value("the addresses", passed.addresses).mismatch(decoded.addresses()));
        },
        Samples.of(me, constructor, 1).subList(0, 4));
  }

  @MpiTest(rules = ENVELOPE_REFUSES_LARGE)
  void plainEnvelopeOfALargeCountType(Rank me, Mpi mpi) {
    refuses(me, ENVELOPE_REFUSES_LARGE, type -> Decoded.Envelope.of(mpi, Binding.PLAIN, type));
  }

  @MpiTest(rules = CONTENTS_REFUSES_LARGE)
  void plainContentsOfALargeCountType(Rank me, Mpi mpi) {
    int room = 16;
    refuses(
        me,
        CONTENTS_REFUSES_LARGE,
        type ->
            mpi.typeGetContents(
                type,
                room,
                room,
                room,
                new int[room],
                new long[room],
                Stream.generate(Datatype::new).limit(room).toArray(Datatype[]::new)));
  }

  private static void refuses(Rank me, String rule, Consumer<Datatype> call) {
    var has = new Has(me, Binding.LARGE_COUNT);
    has.each(
        rule,
        tree -> {
          Datatype type = has.types().build(tree);
          // §9.3 lets a library miss even an error that the text says is raised.
          return errorOf(() -> call.accept(type))
              .flatMap(raised -> value("class", "MPI_ERR_TYPE").mismatch(raised.cName()));
        },
        Samples.around(INT).stream().filter(tree -> tree.combiner() != Combiner.DUP).toList());
  }

  /** Each step is judged only if the one before it was right, so one fault breaks one rule. */
  private static void decode(Rank me, Binding binding, List<TypeTree> trees) {
    Mpi mpi = me.mpi();
    var types = new Types(me);
    for (TypeTree tree : trees) {
      Datatype type = types.build(tree);
      var passed = new Arguments(mpi, Binding.PLAIN, tree);
      var envelope =
          new Decoded.Envelope(
              tree.combiner(),
              passed.integers.size(),
              passed.addresses.size(),
              0,
              tree.parts().size());
      if (me.check(
              COMBINER_NAMES_CONSTRUCTOR,
              () -> tree,
              Has.naming(
                  _ ->
                      value("the combiner", tree.combiner())
                          .mismatch(Decoded.Envelope.of(mpi, binding, type).combiner())))
          && me.check(
              ENVELOPE_COUNTS,
              () -> tree,
              Has.naming(
                  _ ->
                      value("room for", envelope.counts())
                          .mismatch(Decoded.Envelope.of(mpi, binding, type).counts())))) {
        me.check(
            CONTENTS_ARGUMENTS,
            () -> tree,
            Has.naming(
                _ -> {
                  Decoded decoded = Decoded.of(mpi, binding, type, 0);
                  decoded.types().forEach(types::owned);
                  return value("the integers", passed.integers)
                      .mismatch(decoded.integers())
                      .or(
                          () ->
                              value("the addresses", passed.addresses)
                                  .mismatch(decoded.addresses()));
                }));
      }
    }
  }

  private static List<Datatype> parts(Mpi mpi, Binding binding, Types types, Datatype whole) {
    return Decoded.of(mpi, binding, whole, 0).types().stream().map(types::owned).toList();
  }

  /** An equivalent type may be a duplicate. */
  private static Datatype withoutDups(Mpi mpi, Types types, Datatype type) {
    return Decoded.Envelope.of(mpi, Binding.PLAIN, type).combiner() == Combiner.DUP
        ? withoutDups(mpi, types, parts(mpi, Binding.PLAIN, types, type).getFirst())
        : type;
  }

  private static List<Long> sorted(List<Long> numbers) {
    return numbers.stream().sorted().toList();
  }
}
