package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_BOOL;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_BYTES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_COMPLEX;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_FLOATS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_FOLLOWS_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_HAS_NO_HEADER;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_INTEGERS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_LONG;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_LONG_DOUBLE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_MIXED_TYPES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_NOTHING;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_SIZE_IS_EXACT;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_SIZE_SUFFICES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_TRAVELS_AS_BYTES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_WIDE_CHARACTERS;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.conformance.datatype.Samples.MIXED;
import static io.github.mpitck.conformance.datatype.Samples.PADDED;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.BasicType.SHORT;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.struct;
import static io.github.mpitck.model.Trees.vector;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.NotApplicable;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.PairType;
import io.github.mpitck.model.TypeTree;
import java.io.ByteArrayOutputStream;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The portable format, which unlike that of {@code MPI_Pack} is known to the byte (§5.3). */
final class ExternalTests {
  private static final HexFormat HEX = HexFormat.of();
  private static final int TAG = 9;

  /** As binary128, and as the x87 stores them: 1.5, -0.1 to 64 bits, 2 to the 1024, and zero. */
  private static final List<String> BINARY128 =
      List.of(
          "3fff8000000000000000000000000000",
          "bffb999999999999999a000000000000",
          "43ff0000000000000000000000000000",
          "00000000000000000000000000000000");

  private static final List<String> X87 =
      List.of(
          "3fffc000000000000000",
          "bffbcccccccccccccccd",
          "43ff8000000000000000",
          "00000000000000000000");

  @MpiTest(rules = EXTERNAL_INTEGERS)
  void integers(Rank me, Binding binding) {
    integers(me, binding, EXTERNAL_INTEGERS, scalar -> scalar.size() == scalar.externalSize());
  }

  @MpiTest(rules = EXTERNAL_LONG)
  void longs(Rank me, Binding binding) {
    integers(me, binding, EXTERNAL_LONG, scalar -> scalar.size() != scalar.externalSize());
  }

  @MpiTest(rules = EXTERNAL_BYTES)
  void charactersAndBytes(Rank me, Binding binding) {
    for (Scalar scalar : scalars(Scalar.Kind.OCTET)) {
      new Values(scalar.type(), 4).add(1, 1, 'a', 0, 0xE9, 0xFF).check(me, binding, EXTERNAL_BYTES);
    }
  }

  @MpiTest(rules = EXTERNAL_WIDE_CHARACTERS)
  void wideCharacters(Rank me, Mpi mpi, Binding binding) {
    new Values(Datatype.WCHAR, 4)
        .add(mpi.typeSize(Datatype.WCHAR), 2, 'a', 0xE9, 0x20AC, 0x8A9E)
        .check(me, binding, EXTERNAL_WIDE_CHARACTERS);
  }

  @MpiTest(rules = EXTERNAL_FLOATS)
  void reals(Rank me, Binding binding) {
    scalars(Scalar.Kind.REAL)
        .forEach(scalar -> reals(scalar, 1).check(me, binding, EXTERNAL_FLOATS));
  }

  @MpiTest(rules = EXTERNAL_COMPLEX)
  void complexNumbers(Rank me, Binding binding) {
    scalars(Scalar.Kind.COMPLEX)
        .forEach(scalar -> reals(scalar, 2).check(me, binding, EXTERNAL_COMPLEX));
  }

  @MpiTest(rules = EXTERNAL_LONG_DOUBLE)
  void longDoubles(Rank me, Binding binding, boolean complex) {
    List<String> stored =
        switch (System.getProperty("os.name") + " " + System.getProperty("os.arch")) {
          case "Linux amd64" -> X87;
          case "Linux aarch64" -> BINARY128;
          default -> throw new NotApplicable("the kit does not know this machine's long double");
        };
    var values =
        complex
            ? new Values(Datatype.C_LONG_DOUBLE_COMPLEX, 2)
            : new Values(Datatype.LONG_DOUBLE, 4);
    for (int i = 0; i < stored.size(); i++) {
      values.add(HEX.parseHex(stored.get(i)), 16, HEX.parseHex(BINARY128.get(i)));
    }
    values.check(me, binding, EXTERNAL_LONG_DOUBLE);
  }

  @MpiTest(rules = EXTERNAL_BOOL)
  void booleans(Rank me, Binding binding) {
    MemorySegment values = me.poisoned(3).copyFrom(MemorySegment.ofArray(new byte[] {1, 0, 1}));
    Unit unit = Unit.external(me, binding, 3);
    Expectation<byte[]> truths =
        seen ->
            value("the truth values", List.of(true, false, true))
                .mismatch(IntStream.range(0, seen.length).mapToObj(i -> seen[i] != 0).toList());
    me.check(EXTERNAL_BOOL, () -> unit.pack(values, 3, Datatype.C_BOOL).packed(), truths);
    me.check(
        EXTERNAL_BOOL,
        () -> {
          unit.holding(new byte[] {1, 0, 2})
              .unpack(
                  values.fill((byte) 0).copyFrom(MemorySegment.ofArray(new byte[] {0, 1, 0})),
                  3,
                  Datatype.C_BOOL);
          return values.toArray(JAVA_BYTE);
        },
        truths);
  }

  @MpiTest(rules = EXTERNAL_FOLLOWS_MAP)
  void layoutsOfOneType(Rank me, Binding binding, @Ints({1, 3}) int count) {
    new Has(me).each(EXTERNAL_FOLLOWS_MAP, converts(me, binding, count), ofOneType());
  }

  @MpiTest(rules = EXTERNAL_FOLLOWS_MAP)
  void manyConvertedItems(Rank me) {
    new Has(me).each(EXTERNAL_FOLLOWS_MAP, converts(me, Binding.PLAIN, 6001), SHORT, HOLED);
  }

  @MpiTest(rules = EXTERNAL_MIXED_TYPES)
  void layoutsOfSeveralTypes(Rank me) {
    new Has(me)
        .each(
            EXTERNAL_MIXED_TYPES,
            converts(me, Binding.PLAIN, 2),
            struct(
                member(1, 0, CHAR), member(1, 2, SHORT), member(1, 4, INT), member(1, 8, DOUBLE)),
            PADDED,
            MIXED,
            Disguise.TOUCHING_MEMBERS.tree(),
            vector(2, 1, 2, PADDED),
            PairType.DOUBLE_INT,
            PairType.SHORT_INT);
  }

  @MpiTest(rules = EXTERNAL_HAS_NO_HEADER)
  void positionsInTheMiddle(Rank me, Binding binding, @Ints({0, 5}) int start) {
    var types = new Types(me);
    List<Region> sources =
        List.of(
            Region.filled(me, CHAR, 3),
            Region.filled(me, HOLED, 2),
            Region.filled(me, INT, 1),
            Region.filled(me, SHORT, 3));
    var expected = new ByteArrayOutputStream();
    expected.writeBytes(me.poisoned(start).toArray(JAVA_BYTE));
    sources.forEach(source -> expected.writeBytes(external(source)));
    // The format is exact, so a buffer of just that length will do.
    Unit unit = Unit.external(me, binding, expected.size()).endingAt(expected.size()).at(start);
    me.check(
        EXTERNAL_HAS_NO_HEADER,
        () -> {
          sources.forEach(source -> unit.pack(types, source));
          return HEX.formatHex(unit.packed());
        },
        value("the bytes", HEX.formatHex(expected.toByteArray())));
    unit.holding(expected.toByteArray()).at(start);
    for (Region source : sources) {
      me.check(
          EXTERNAL_HAS_NO_HEADER,
          () -> unit.unpack(types, Region.poisoned(me, source.tree(), source.count())),
          Region.holding(source.message()));
    }
    me.check(EXTERNAL_HAS_NO_HEADER, unit::position, value("the position", expected.size()));
  }

  @MpiTest(rules = {EXTERNAL_SIZE_SUFFICES, EXTERNAL_SIZE_IS_EXACT})
  void externalSizes(Rank me, Binding binding) {
    var has = new Has(me);
    Unit unit = Unit.external(me, binding, 0);
    var inexact = new ArrayList<Datatype>();
    for (Scalar scalar : Scalar.ALL) {
      long needed = 3L * scalar.externalSize();
      if (me.check(
              EXTERNAL_SIZE_SUFFICES,
              () -> unit.sizeFor(3, scalar.type()),
              size ->
                  Unit.atLeast(needed)
                      .mismatch(size)
                      .map(m -> new Mismatch(m.expected() + " for 3 " + scalar.type(), m.seen())))
          && unit.sizeFor(3, scalar.type()) > needed) {
        inexact.add(scalar.type());
      }
    }
    me.observe(
        EXTERNAL_SIZE_IS_EXACT, () -> inexact.isEmpty() ? "exact" : "greater for " + inexact);
    has.each(
        EXTERNAL_SIZE_SUFFICES,
        tree ->
            Unit.atLeast(3 * tree.typemap().size())
                .mismatch(unit.sizeFor(3, has.types().committed(tree))),
        ofOneType());
  }

  @MpiTest(rules = EXTERNAL_SIZE_SUFFICES)
  void externalSizesOfSeveralTypes(Rank me) {
    var has = new Has(me);
    Unit unit = Unit.external(me, Binding.PLAIN, 0);
    has.each(
        EXTERNAL_SIZE_SUFFICES,
        tree ->
            Unit.atLeast(3 * tree.typemap().size())
                .mismatch(unit.sizeFor(3, has.types().committed(tree))),
        PADDED,
        MIXED,
        vector(2, 2, 3, PADDED));
  }

  @MpiTest(rules = EXTERNAL_NOTHING)
  void nothingToConvert(Rank me, boolean emptyType) {
    var has = new Has(me);
    has.each(
        EXTERNAL_NOTHING,
        tree -> {
          Region nothing = Region.poisoned(me, tree, emptyType ? 2 : 0);
          Unit unit = Unit.external(me, Binding.PLAIN, 0).at(3).pack(has.types(), nothing);
          return unit.unpack(has.types(), nothing)
              .writtenGap()
              .or(() -> value("the position", 3).mismatch(unit.position()));
        },
        emptyType
            ? ConstructorTests.empties(INT)
            : Stream.concat(Stream.of(INT), ofOneType().stream()).toList());
  }

  @MpiTest(rules = EXTERNAL_TRAVELS_AS_BYTES)
  void sentAsBytes(Rank me, Mpi mpi) {
    var types = new Types(me);
    Region source = Region.filled(me, HOLED, 4);
    int bytes = source.footprint().dataBytes();
    Unit unit = Unit.external(me, Binding.PLAIN, bytes);
    if (me.is(1)) {
      me.check(EXTERNAL_TRAVELS_AS_BYTES, () -> unit.pack(types, source));
      mpi.send(unit.memory(), bytes, Datatype.BYTE, 0, TAG, me.comm());
    } else {
      mpi.recv(unit.memory(), bytes, Datatype.BYTE, 1, TAG, me.comm(), Status.IGNORE);
      me.check(
          EXTERNAL_TRAVELS_AS_BYTES,
          () -> unit.endingAt(bytes).unpack(types, source.flat(me)),
          Region.holding(source.message()));
    }
  }

  private static List<TypeTree> ofOneType() {
    return Stream.of(
            Samples.around(SHORT),
            Samples.around(HOLED),
            Stream.of(Disguise.values()).map(Disguise::tree).toList())
        .flatMap(List::stream)
        .filter(tree -> tree.typemap().signature().stream().distinct().count() == 1)
        .toList();
  }

  /** Each direction is checked against the model, so that one fault cannot undo another. */
  private static Expectation<TypeTree> converts(Rank me, Binding binding, int count) {
    var types = new Types(me);
    return tree -> {
      Region source = Region.filled(me, tree, count);
      byte[] expected = external(source);
      Unit unit = Unit.external(me, binding, expected.length);
      Optional<Mismatch> packed =
          Values.differ("packed", expected, unit.pack(types, source).packed());
      if (packed.isPresent() || source.footprint().overlaps()) {
        return packed;
      }
      Region target = unit.holding(expected).unpack(types, Region.poisoned(me, tree, count));
      return target.lacks(source.message()).or(target::writtenGap);
    };
  }

  /** The data of a region in external32, if none of its types changes size there. */
  private static byte[] external(Region region) {
    byte[] message = region.message();
    var converted = new ByteArrayOutputStream();
    region
        .footprint()
        .forEach(
            (type, _, at) ->
                converted.writeBytes(
                    Values.reordered(Arrays.copyOfRange(message, at, at + type.size()))));
    return converted.toByteArray();
  }

  private static void integers(Rank me, Binding binding, String rule, Predicate<Scalar> chosen) {
    for (Scalar scalar : scalars(Scalar.Kind.SIGNED, Scalar.Kind.UNSIGNED)) {
      if (chosen.test(scalar)) {
        int unused = Long.SIZE - Byte.SIZE * scalar.externalSize();
        long[] values =
            LongStream.of(
                    0x0102030405060708L, -1, Long.MIN_VALUE, Long.MAX_VALUE, 0xFEDCBA9876543210L)
                .map(bits -> scalar.kind() == Scalar.Kind.SIGNED ? bits >> unused : bits >>> unused)
                .toArray();
        new Values(scalar.type(), values.length)
            .add(me.mpi().typeSize(scalar.type()), scalar.externalSize(), values)
            .check(me, binding, rule);
      }
    }
  }

  private static Values reals(Scalar scalar, int parts) {
    int width = scalar.size() / parts;
    long[] bits =
        Stream.of(
                1.5, -0.1, Math.PI * 1e30, -0.0, Double.POSITIVE_INFINITY, (double) Float.MIN_VALUE)
            .mapToLong(
                real ->
                    width == Float.BYTES
                        ? Float.floatToIntBits(real.floatValue())
                        : Double.doubleToLongBits(real))
            .toArray();
    return new Values(scalar.type(), bits.length / parts).add(width, width, bits);
  }

  private static List<Scalar> scalars(Scalar.Kind... kinds) {
    return Scalar.ALL.stream().filter(scalar -> List.of(kinds).contains(scalar.kind())).toList();
  }
}
