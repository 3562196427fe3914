package io.github.mpitck.reference.collective;

import io.github.mpitck.api.Datatype;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** How the predefined operations see a named type. */
record Operand(Group group, Format format) {
  /** The groups of §6.9.2, and the pairs of §6.9.4. */
  enum Group {
    INTEGER,
    FLOATING,
    LOGICAL,
    COMPLEX,
    BYTE,
    MULTI_LANGUAGE,
    PAIR
  }

  private static final Map<Object, Operand> BY_HANDLE = new HashMap<>();

  static {
    define(Group.INTEGER, Format.INT8, Datatype.SIGNED_CHAR, Datatype.INT8_T);
    define(Group.INTEGER, Format.INT16, Datatype.SHORT, Datatype.INT16_T);
    define(Group.INTEGER, Format.INT32, Datatype.INT, Datatype.INT32_T);
    define(Group.INTEGER, Format.INT64, Datatype.LONG, Datatype.LONG_LONG, Datatype.INT64_T);
    define(Group.INTEGER, Format.UINT8, Datatype.UNSIGNED_CHAR, Datatype.UINT8_T);
    define(Group.INTEGER, Format.UINT16, Datatype.UNSIGNED_SHORT, Datatype.UINT16_T);
    define(Group.INTEGER, Format.UINT32, Datatype.UNSIGNED, Datatype.UINT32_T);
    define(
        Group.INTEGER,
        Format.UINT64,
        Datatype.UNSIGNED_LONG,
        Datatype.UNSIGNED_LONG_LONG,
        Datatype.UINT64_T);
    define(Group.FLOATING, Format.FLOAT, Datatype.FLOAT);
    define(Group.FLOATING, Format.DOUBLE, Datatype.DOUBLE);
    define(Group.FLOATING, Format.LONG_DOUBLE, Datatype.LONG_DOUBLE);
    define(Group.LOGICAL, Format.UINT8, Datatype.C_BOOL);
    define(Group.COMPLEX, Format.FLOAT, Datatype.C_FLOAT_COMPLEX);
    define(Group.COMPLEX, Format.DOUBLE, Datatype.C_DOUBLE_COMPLEX);
    define(Group.COMPLEX, Format.LONG_DOUBLE, Datatype.C_LONG_DOUBLE_COMPLEX);
    define(Group.BYTE, Format.UINT8, Datatype.BYTE);
    define(Group.MULTI_LANGUAGE, Format.INT64, Datatype.AINT, Datatype.OFFSET, Datatype.COUNT);
    define(Group.PAIR, Format.FLOAT, Datatype.FLOAT_INT);
    define(Group.PAIR, Format.DOUBLE, Datatype.DOUBLE_INT);
    define(Group.PAIR, Format.LONG_DOUBLE, Datatype.LONG_DOUBLE_INT);
    define(Group.PAIR, Format.INT16, Datatype.SHORT_INT);
    define(Group.PAIR, Format.INT32, Datatype.TWO_INT);
    define(Group.PAIR, Format.INT64, Datatype.LONG_INT);
  }

  static Optional<Operand> of(Datatype datatype) {
    return Optional.ofNullable(BY_HANDLE.get(datatype.value()));
  }

  private static void define(Group group, Format format, Datatype... handles) {
    for (Datatype handle : handles) {
      BY_HANDLE.put(handle.value(), new Operand(group, format));
    }
  }
}
