package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.DatatypeRules.PACKED_RECEIVED_AS_TYPED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACKS_CONCATENATE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_ADVANCES_POSITION;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_KEEPS_INPUT;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_NOTHING;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_SIZE_IS_UPPER_BOUND;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_TAKES_ANY_BUFFER;
import static io.github.mpitck.conformance.datatype.DatatypeRules.TYPED_RECEIVED_AS_PACKED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.UNIT_TRAVELS_AS_PACKED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.UNIT_UNPACKS_IN_PIECES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.UNPACK_ADVANCES_POSITION;
import static io.github.mpitck.conformance.datatype.DatatypeRules.UNPACK_TAKES_ANY_BUFFER;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.conformance.datatype.Samples.MIXED;
import static io.github.mpitck.conformance.datatype.Samples.PADDED;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.BasicType.SHORT;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.resized;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.model.BasicType;
import io.github.mpitck.model.Footprint;
import io.github.mpitck.model.PairType;
import io.github.mpitck.model.Trees;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Member;
import io.github.mpitck.model.TypeTree.Struct;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Packing and unpacking (§5.2). The format is the library's own, so no test looks at it. */
final class PackTests {
  private static final int TAG = 8;

  /** Messages for one unit. After the first, none would start at an aligned position. */
  private static final List<Member> PIECES =
      List.of(
          member(3, 0, CHAR),
          member(2, 0, HOLED),
          member(1, 0, DOUBLE),
          member(2, 0, MIXED),
          member(5, 0, SHORT));

  private static final int PIECES_BYTES = 200;
  private static final int OTHER_TYPES = 600;

  @MpiTest(rules = {PACK_TAKES_ANY_BUFFER, UNPACK_TAKES_ANY_BUFFER})
  void anyLayout(Rank me, Binding binding, @Ints({1, 3}) int count) {
    var has = new Has(me);
    List<TypeTree> trees = layouts(me);
    has.each(PACK_TAKES_ANY_BUFFER, packs(me, binding, count), trees);
    has.each(UNPACK_TAKES_ANY_BUFFER, unpacks(me, binding, count), trees);
  }

  @MpiTest(rules = {PACK_TAKES_ANY_BUFFER, UNPACK_TAKES_ANY_BUFFER})
  void manyItems(Rank me, Binding binding) {
    var has = new Has(me);
    has.each(PACK_TAKES_ANY_BUFFER, packs(me, binding, 20_001), INT, HOLED, PADDED);
    has.each(UNPACK_TAKES_ANY_BUFFER, unpacks(me, binding, 20_001), INT, HOLED, PADDED);
  }

  /**
   * Handles grow with the number of types, and a library may read something else into their bits.
   */
  @MpiTest(rules = {PACK_TAKES_ANY_BUFFER, UNPACK_TAKES_ANY_BUFFER})
  void amongManyTypes(Rank me) {
    var has = new Has(me);
    TypeTree threeChars = Trees.contiguous(3, BasicType.CHAR);
    for (int i = 0; i < OTHER_TYPES; i++) {
      has.types().build(threeChars);
    }
    has.each(PACK_TAKES_ANY_BUFFER, packs(me, Binding.PLAIN, 3), threeChars);
    has.each(UNPACK_TAKES_ANY_BUFFER, unpacks(me, Binding.PLAIN, 3), threeChars);
  }

  @MpiTest(rules = PACK_SIZE_IS_UPPER_BOUND)
  void packedSize(Rank me, Binding binding, @Ints({1, 7}) int count) {
    var has = new Has(me);
    has.each(
        PACK_SIZE_IS_UPPER_BOUND,
        tree -> {
          Region source = Region.filled(me, tree, count);
          Datatype type = has.types().committed(tree);
          Unit unit =
              Unit.forBytes(me, binding, source.footprint().dataBytes())
                  .pack(source.buf(), count, type);
          long bound = unit.sizeFor(count, type);
          return Unit.atLeast(unit.position())
              .mismatch(bound)
              .or(
                  () ->
                      errorOf(
                              () ->
                                  Unit.of(me, binding, Math.min(bound, unit.memory().byteSize()))
                                      .pack(source.buf(), count, type))
                          .map(error -> new Mismatch("that many bytes to suffice", error.cName())));
        },
        Stream.concat(
                layouts(me).stream(),
                Stream.of(
                    vector(5, 2, 0, INT), resized(contiguous(4, INT), 0, 4), PairType.DOUBLE_INT))
            .toList());
  }

  @MpiTest(rules = {PACK_ADVANCES_POSITION, UNPACK_ADVANCES_POSITION, PACK_KEEPS_INPUT})
  void positions(Rank me, Binding binding) {
    var types = new Types(me);
    Unit unit = Unit.forBytes(me, binding, PIECES_BYTES);
    List<Region> sources = pieces(me);
    for (Region source : sources) {
      byte[] image = source.image();
      int before = unit.position();
      me.check(
          PACK_ADVANCES_POSITION,
          () -> unit.pack(types, source).position() > before,
          yes("a greater position", "none greater than " + before));
      me.check(
          PACK_KEEPS_INPUT,
          () -> Arrays.equals(image, source.image()),
          yes("an unchanged input buffer", "one that MPI_Pack changed"));
    }
    // Only what lies before the position is kept.
    byte[] packed = unit.packed();
    unit.holding(packed);
    for (Region source : sources) {
      String rule =
          source.equals(sources.getLast()) ? PACK_ADVANCES_POSITION : UNPACK_ADVANCES_POSITION;
      if (!me.check(
          rule,
          () -> unit.unpack(types, Region.poisoned(me, source.tree(), source.count())),
          Region.holding(source.message()))) {
        return;
      }
    }
    me.check(UNPACK_ADVANCES_POSITION, unit::position, value("the position", packed.length));
    me.check(
        PACK_KEEPS_INPUT,
        () -> Arrays.equals(packed, unit.at(packed.length).packed()),
        yes("an unchanged packing unit", "one that MPI_Unpack changed"));
  }

  /** Two units are filled in turn, since nothing but the position may carry over between calls. */
  @MpiTest(rules = PACKS_CONCATENATE)
  void severalPacksAndOneUnpack(Rank me, Binding binding) {
    var types = new Types(me);
    List<Region> sources = pieces(me);
    List<Unit> units =
        List.of(Unit.forBytes(me, binding, PIECES_BYTES), Unit.forBytes(me, binding, PIECES_BYTES));
    me.check(
        PACKS_CONCATENATE,
        () -> sources.forEach(source -> units.forEach(unit -> unit.pack(types, source))));
    for (Unit unit : units) {
      me.check(
          PACKS_CONCATENATE,
          () -> unit.rewind().unpack(types, Region.poisoned(me, whole(), 1)),
          Region.holding(concatenation(sources)));
    }
  }

  @MpiTest(rules = UNIT_UNPACKS_IN_PIECES)
  void onePackAndSeveralUnpacks(Rank me, Binding binding) {
    Region source = Region.filled(me, whole(), 1);
    Unit unit = Unit.forBytes(me, binding, PIECES_BYTES).pack(new Types(me), source).rewind();
    me.check(UNIT_UNPACKS_IN_PIECES, () -> unpackedInPieces(me, unit), data(source.message()));
  }

  @MpiTest(rules = UNIT_TRAVELS_AS_PACKED)
  void packedAtBothEnds(Rank me, Mpi mpi, Mode mode) {
    List<Region> sources = pieces(me);
    Unit unit = Unit.forBytes(me, Binding.PLAIN, PIECES_BYTES);
    if (me.is(1)) {
      var types = new Types(me);
      sources.forEach(source -> unit.pack(types, source));
      me.sync();
      me.check(UNIT_TRAVELS_AS_PACKED, () -> sendPacked(me, mode, unit));
    } else {
      Request request =
          mpi.irecv(
              unit.memory(), (int) unit.memory().byteSize(), Datatype.PACKED, 1, TAG, me.comm());
      me.sync();
      me.check(
          UNIT_TRAVELS_AS_PACKED,
          () -> {
            Status status = me.status();
            me.poll(() -> Completion.WAIT.call(mpi, request, status));
            return unpackedInPieces(me, unit.endingAt(mpi.getCount(status, Datatype.PACKED)));
          },
          data(concatenation(sources)));
    }
  }

  @MpiTest(rules = PACKED_RECEIVED_AS_TYPED)
  void packedAtTheSender(Rank me, ReceiveCall call, @Ints({1, 2000}) int count) {
    var types = new Types(me);
    Region source = Region.filled(me, whole(), count);
    if (me.is(1)) {
      Unit unit =
          Unit.forBytes(me, Binding.PLAIN, source.footprint().dataBytes()).pack(types, source);
      me.check(PACKED_RECEIVED_AS_TYPED, () -> sendPacked(me, Mode.STANDARD, unit));
    } else {
      var receive =
          me.receive(source.footprint().length(), 1, TAG)
              .typed(count, types.committed(whole()))
              .as(call);
      me.check(
          PACKED_RECEIVED_AS_TYPED,
          () -> Region.of(receive.run(), whole(), count),
          Region.holding(source.message()));
    }
  }

  @MpiTest(rules = TYPED_RECEIVED_AS_PACKED)
  void packedAtTheReceiver(Rank me, ReceiveCall call, boolean derived, @Ints({1, 2000}) int count) {
    var types = new Types(me);
    Region source = Region.filled(me, derived ? whole() : DOUBLE, count);
    if (me.is(1)) {
      var send =
          me.send(Region.PAYLOAD, source.footprint().length(), 0, TAG)
              .typed(count, types.committed(source.tree()));
      me.check(TYPED_RECEIVED_AS_PACKED, send::run);
      return;
    }
    Unit unit = Unit.forBytes(me, Binding.PLAIN, source.footprint().dataBytes());
    int room = (int) unit.memory().byteSize();
    var receive = me.receive(room, 1, TAG).typed(room, Datatype.PACKED).as(call);
    me.check(
        TYPED_RECEIVED_AS_PACKED,
        () -> {
          unit.memory().copyFrom(receive.run().memory());
          return unit.endingAt(receive.count(Datatype.PACKED)).unpack(types, source.flat(me));
        },
        Region.holding(source.message()));
  }

  @MpiTest(rules = PACK_NOTHING)
  void nothingBetweenTwoMessages(Rank me, Binding binding, boolean emptyType) {
    var has = new Has(me);
    Types types = has.types();
    int count = emptyType ? 2 : 0;
    has.each(
        PACK_NOTHING,
        tree -> {
          Region data = Region.filled(me, INT, 2);
          Region nothing = Region.poisoned(me, tree, count);
          Unit unit =
              Unit.forBytes(me, binding, 16)
                  .pack(types, nothing)
                  .pack(types, data)
                  .pack(types, nothing)
                  .rewind();
          unit.unpack(types, nothing);
          Region back = unit.unpack(types, Region.poisoned(me, INT, 2));
          return unit.unpack(types, nothing).writtenGap().or(() -> back.lacks(data.message()));
        },
        emptyType ? ConstructorTests.empties(INT) : List.of(INT, HOLED, MIXED));
  }

  /** Packing the type and unpacking plainly gives the values of a send. */
  static Expectation<TypeTree> packs(Rank me, Binding binding, int count) {
    var types = new Types(me);
    return tree -> {
      Region source = Region.filled(me, tree, count);
      Unit unit =
          Unit.forBytes(me, binding, source.footprint().dataBytes()).pack(types, source).rewind();
      return unit.unpack(types, source.flat(me)).lacks(source.message());
    };
  }

  /** Packing plainly and unpacking into the type has the effect of a receive. */
  static Expectation<TypeTree> unpacks(Rank me, Binding binding, int count) {
    var types = new Types(me);
    return tree -> {
      Region target = Region.poisoned(me, tree, count);
      if (target.footprint().overlaps()) {
        return Optional.empty();
      }
      Region flat = target.flat(me).refill(Region.PAYLOAD);
      Unit.forBytes(me, binding, target.footprint().dataBytes())
          .pack(types, flat)
          .rewind()
          .unpack(types, target);
      return target.lacks(flat.message()).or(target::writtenGap);
    };
  }

  private static List<TypeTree> layouts(Rank me) {
    return Stream.of(
            Samples.OLD_TYPES,
            Samples.around(me.anyOf(List.of(INT, HOLED, PADDED))),
            Stream.of(Disguise.values()).map(Disguise::tree).toList())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Region> pieces(Rank me) {
    return IntStream.range(0, PIECES.size())
        .mapToObj(
            i -> Region.filled(me, PIECES.get(i).type(), PIECES.get(i).length()).refill(i + 1))
        .toList();
  }

  /** One type with the signature of all the pieces. */
  private static TypeTree whole() {
    var members = new ArrayList<Member>();
    long at = 0;
    for (Member piece : PIECES) {
      members.add(member(piece.length(), at, piece.type()));
      at +=
          Math.ceilDiv(new Footprint(piece.type(), piece.length()).length(), (long) Long.BYTES)
              * Long.BYTES;
    }
    return new Struct(members);
  }

  private static byte[] unpackedInPieces(Rank me, Unit unit) {
    var types = new Types(me);
    return concatenation(
        PIECES.stream()
            .map(piece -> unit.unpack(types, Region.poisoned(me, piece.type(), piece.length())))
            .toList());
  }

  private static byte[] concatenation(List<Region> regions) {
    var all = new ByteArrayOutputStream();
    regions.forEach(region -> all.writeBytes(region.message()));
    return all.toByteArray();
  }

  private static Expectation<byte[]> data(byte[] expected) {
    return seen ->
        value("the data", HexFormat.of().formatHex(expected))
            .mismatch(HexFormat.of().formatHex(seen));
  }

  private static void sendPacked(Rank me, Mode mode, Unit unit) {
    Mpi mpi = me.mpi();
    switch (mode) {
      case STANDARD -> mpi.send(unit.memory(), unit.position(), Datatype.PACKED, 0, TAG, me.comm());
      case SYNCHRONOUS ->
          mpi.ssend(unit.memory(), unit.position(), Datatype.PACKED, 0, TAG, me.comm());
      case READY -> mpi.rsend(unit.memory(), unit.position(), Datatype.PACKED, 0, TAG, me.comm());
      case BUFFERED -> {
        me.attachBuffer();
        mpi.bsend(unit.memory(), unit.position(), Datatype.PACKED, 0, TAG, me.comm());
      }
    }
  }
}
