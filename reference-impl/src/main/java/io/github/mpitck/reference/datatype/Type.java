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
import static io.github.mpitck.api.Datatype.FLOAT;
import static io.github.mpitck.api.Datatype.INT;
import static io.github.mpitck.api.Datatype.INT16_T;
import static io.github.mpitck.api.Datatype.INT32_T;
import static io.github.mpitck.api.Datatype.INT64_T;
import static io.github.mpitck.api.Datatype.INT8_T;
import static io.github.mpitck.api.Datatype.LONG;
import static io.github.mpitck.api.Datatype.LONG_DOUBLE;
import static io.github.mpitck.api.Datatype.LONG_LONG;
import static io.github.mpitck.api.Datatype.OFFSET;
import static io.github.mpitck.api.Datatype.PACKED;
import static io.github.mpitck.api.Datatype.SHORT;
import static io.github.mpitck.api.Datatype.SIGNED_CHAR;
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

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.error.MpiError;
import java.util.HashMap;
import java.util.Map;

/** A predefined datatype. */
public record Type(String name, int size) {
  private static final Map<Object, Type> PREDEFINED = new HashMap<>();

  static {
    define(1, BYTE, PACKED, CHAR, SIGNED_CHAR, UNSIGNED_CHAR, C_BOOL, INT8_T, UINT8_T);
    define(2, SHORT, UNSIGNED_SHORT, INT16_T, UINT16_T);
    define(4, INT, UNSIGNED, WCHAR, FLOAT, INT32_T, UINT32_T);
    define(8, LONG, UNSIGNED_LONG, LONG_LONG, UNSIGNED_LONG_LONG, DOUBLE, INT64_T, UINT64_T);
    define(8, C_FLOAT_COMPLEX, AINT, OFFSET, COUNT);
    define(16, LONG_DOUBLE, C_DOUBLE_COMPLEX);
    define(32, C_LONG_DOUBLE_COMPLEX);
  }

  private static void define(int size, Datatype... handles) {
    for (Datatype handle : handles) {
      PREDEFINED.put(handle.value(), new Type(handle.toString(), size));
    }
  }

  /** The type that a handle stands for. */
  public static Type of(Datatype handle) {
    Type type = PREDEFINED.get(handle.value());
    if (type == null) {
      throw new MpiError(ErrorClass.ERR_TYPE, handle + " is not a datatype");
    }
    return type;
  }

  /** How many basic elements the first bytes of data of this type hold, or -1 if they split one. */
  public long elementsIn(long bytes) {
    return bytes % size == 0 ? bytes / size : -1;
  }

  /** The size of the first basic elements of data of this type. */
  public long bytesOf(long elements) {
    return elements * size;
  }

  /** Whether data sent as the other type may be received as this one (§3.3.1). */
  public boolean accepts(Type sent) {
    return equals(sent) || equals(of(PACKED)) || sent.equals(of(PACKED));
  }
}
