package io.github.mpitck.reference.datatype;

import static io.github.mpitck.api.Datatype.AINT;
import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Datatype.CHAR;
import static io.github.mpitck.api.Datatype.COUNT;
import static io.github.mpitck.api.Datatype.C_BOOL;
import static io.github.mpitck.api.Datatype.C_DOUBLE_COMPLEX;
import static io.github.mpitck.api.Datatype.C_FLOAT_COMPLEX;
import static io.github.mpitck.api.Datatype.C_LONG_DOUBLE_COMPLEX;
import static io.github.mpitck.api.Datatype.DOUBLE;
import static io.github.mpitck.api.Datatype.DOUBLE_INT;
import static io.github.mpitck.api.Datatype.FLOAT;
import static io.github.mpitck.api.Datatype.FLOAT_INT;
import static io.github.mpitck.api.Datatype.INT;
import static io.github.mpitck.api.Datatype.INT16_T;
import static io.github.mpitck.api.Datatype.INT32_T;
import static io.github.mpitck.api.Datatype.INT64_T;
import static io.github.mpitck.api.Datatype.INT8_T;
import static io.github.mpitck.api.Datatype.LONG;
import static io.github.mpitck.api.Datatype.LONG_DOUBLE;
import static io.github.mpitck.api.Datatype.LONG_DOUBLE_INT;
import static io.github.mpitck.api.Datatype.LONG_INT;
import static io.github.mpitck.api.Datatype.LONG_LONG;
import static io.github.mpitck.api.Datatype.OFFSET;
import static io.github.mpitck.api.Datatype.PACKED;
import static io.github.mpitck.api.Datatype.SHORT;
import static io.github.mpitck.api.Datatype.SHORT_INT;
import static io.github.mpitck.api.Datatype.SIGNED_CHAR;
import static io.github.mpitck.api.Datatype.TWO_INT;
import static io.github.mpitck.api.Datatype.UINT16_T;
import static io.github.mpitck.api.Datatype.UINT32_T;
import static io.github.mpitck.api.Datatype.UINT64_T;
import static io.github.mpitck.api.Datatype.UINT8_T;
import static io.github.mpitck.api.Datatype.UNSIGNED;
import static io.github.mpitck.api.Datatype.UNSIGNED_CHAR;
import static io.github.mpitck.api.Datatype.UNSIGNED_LONG;
import static io.github.mpitck.api.Datatype.UNSIGNED_LONG_LONG;
import static io.github.mpitck.api.Datatype.UNSIGNED_SHORT;
import static io.github.mpitck.api.Datatype.WCHAR;

import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.reference.datatype.Basic.Encoding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The named datatypes. */
public final class PredefinedTypes {
  private static final Map<Object, Type> BY_HANDLE = new HashMap<>();

  private static final Map<List<Type>, Datatype> PAIRS = new HashMap<>();

  static {
    plain(1, BYTE, PACKED, CHAR, SIGNED_CHAR, UNSIGNED_CHAR, C_BOOL, INT8_T, UINT8_T);
    plain(2, SHORT, UNSIGNED_SHORT, INT16_T, UINT16_T);
    plain(4, INT, UNSIGNED, FLOAT, INT32_T, UINT32_T);
    plain(8, LONG_LONG, UNSIGNED_LONG_LONG, DOUBLE, INT64_T, UINT64_T, AINT, OFFSET, COUNT);
    basic(WCHAR, 1, 4, 2, Encoding.BITS);
    basic(LONG, 1, 8, 4, Encoding.SIGNED);
    basic(UNSIGNED_LONG, 1, 8, 4, Encoding.BITS);
    basic(LONG_DOUBLE, 1, 16, 16, Encoding.LONG_DOUBLE);
    basic(C_FLOAT_COMPLEX, 2, 4, 4, Encoding.BITS);
    basic(C_DOUBLE_COMPLEX, 2, 8, 8, Encoding.BITS);
    basic(C_LONG_DOUBLE_COMPLEX, 2, 16, 16, Encoding.LONG_DOUBLE);
    pair(FLOAT_INT, FLOAT);
    pair(DOUBLE_INT, DOUBLE);
    pair(LONG_INT, LONG);
    pair(TWO_INT, INT);
    pair(SHORT_INT, SHORT);
    pair(LONG_DOUBLE_INT, LONG_DOUBLE);
  }

  private static final Set<Basic> PACKED_KIND = get(PACKED).shape().kinds();

  private PredefinedTypes() {}

  /** The type of a handle, if that is a named one. */
  public static Optional<Type> find(Datatype handle) {
    return Optional.ofNullable(BY_HANDLE.get(handle.value()));
  }

  /** The value of a type's handle, if the type is a named one. */
  public static Optional<Object> handleOf(Type type) {
    return BY_HANDLE.entrySet().stream()
        .filter(entry -> entry.getValue().equals(type))
        .map(Map.Entry::getKey)
        .findAny();
  }

  /** The named type of a value and an index, or the null handle. There are no unnamed ones. */
  public static Datatype pairOf(Type value, Type index) {
    return PAIRS.getOrDefault(List.of(value, index), Datatype.NULL);
  }

  static boolean holdsPacked(Type type) {
    return type.shape().kinds().containsAll(PACKED_KIND);
  }

  private static void plain(int width, Datatype... handles) {
    for (Datatype handle : handles) {
      basic(handle, 1, width, width, Encoding.BITS);
    }
  }

  private static void basic(
      Datatype handle, int parts, int width, int externalWidth, Encoding encoding) {
    define(
        handle,
        List.of(),
        Shape.of(new Basic(handle.toString(), parts, width, externalWidth, encoding)));
  }

  /** A value and an index, as if made by the struct constructor (§6.9.4). */
  private static void pair(Datatype handle, Datatype value) {
    long indexAt = Math.max(get(value).size(), Integer.BYTES);
    List<Part> parts = List.of(Part.block(0, 1, get(value)), Part.block(indexAt, 1, get(INT)));
    define(handle, parts, Shape.of(parts));
    PAIRS.put(List.of(get(value), get(INT)), handle);
  }

  private static void define(Datatype handle, List<Part> parts, Shape shape) {
    var type = new Type(handle.toString(), parts, shape, new Recipe(Combiner.NAMED, false));
    type.commit();
    BY_HANDLE.put(handle.value(), type);
  }

  private static Type get(Datatype handle) {
    return find(handle).orElseThrow();
  }
}
