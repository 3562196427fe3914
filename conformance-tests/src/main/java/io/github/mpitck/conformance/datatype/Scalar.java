package io.github.mpitck.conformance.datatype;

import io.github.mpitck.api.Datatype;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A basic C type of the standard.
 *
 * @param size its size on a 64-bit Unix machine
 * @param externalSize its size in external32 (§14.5.2)
 */
record Scalar(Datatype type, Kind kind, int size, int externalSize) {
  /** The groups for which §14.5.2 gives a format. */
  enum Kind {
    OCTET,
    SIGNED,
    UNSIGNED,
    REAL,
    COMPLEX,
    OTHER
  }

  static final List<Scalar> ALL =
      Stream.of(
              of(Kind.OCTET, 1, 1, Datatype.BYTE, Datatype.PACKED, Datatype.CHAR),
              of(Kind.SIGNED, 1, 1, Datatype.SIGNED_CHAR, Datatype.INT8_T),
              of(Kind.SIGNED, 2, 2, Datatype.SHORT, Datatype.INT16_T),
              of(Kind.SIGNED, 4, 4, Datatype.INT, Datatype.INT32_T),
              of(
                  Kind.SIGNED,
                  8,
                  8,
                  Datatype.LONG_LONG,
                  Datatype.INT64_T,
                  Datatype.AINT,
                  Datatype.OFFSET,
                  Datatype.COUNT),
              of(Kind.SIGNED, 8, 4, Datatype.LONG),
              of(Kind.UNSIGNED, 1, 1, Datatype.UNSIGNED_CHAR, Datatype.UINT8_T),
              of(Kind.UNSIGNED, 2, 2, Datatype.UNSIGNED_SHORT, Datatype.UINT16_T),
              of(Kind.UNSIGNED, 4, 4, Datatype.UNSIGNED, Datatype.UINT32_T),
              of(Kind.UNSIGNED, 8, 8, Datatype.UNSIGNED_LONG_LONG, Datatype.UINT64_T),
              of(Kind.UNSIGNED, 8, 4, Datatype.UNSIGNED_LONG),
              of(Kind.REAL, 4, 4, Datatype.FLOAT),
              of(Kind.REAL, 8, 8, Datatype.DOUBLE),
              of(Kind.COMPLEX, 8, 8, Datatype.C_FLOAT_COMPLEX),
              of(Kind.COMPLEX, 16, 16, Datatype.C_DOUBLE_COMPLEX),
              of(Kind.OTHER, 1, 1, Datatype.C_BOOL),
              of(Kind.OTHER, 4, 2, Datatype.WCHAR),
              of(Kind.OTHER, 16, 16, Datatype.LONG_DOUBLE),
              of(Kind.OTHER, 32, 32, Datatype.C_LONG_DOUBLE_COMPLEX))
          .flatMap(Function.identity())
          .toList();

  private static Stream<Scalar> of(Kind kind, int size, int externalSize, Datatype... types) {
    return Stream.of(types).map(type -> new Scalar(type, kind, size, externalSize));
  }

  /** Whether C itself says how large it is. */
  boolean hasFixedSize() {
    return (size == 1 && kind != Kind.OTHER) || type.toString().endsWith("_T");
  }
}
