package io.github.mpitck.reference.binding;

import io.github.mpitck.api.CommCopyAttrFunction;
import io.github.mpitck.api.CommDeleteAttrFunction;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A process's attribute keys (§7.7.2). */
final class Keyvals {
  /** A key with its callbacks. Attributes that have it outlive {@code MPI_Comm_free_keyval}. */
  record Key(
      int keyval,
      CommCopyAttrFunction copy,
      CommDeleteAttrFunction delete,
      MemorySegment extraState) {}

  /** Above the predefined keys of the standard ABI. */
  private static final int FIRST = 1024;

  private final Map<Integer, Key> keys = new HashMap<>();
  private final Set<Integer> typeKeys = new HashSet<>();
  private int next = FIRST;

  int create(CommCopyAttrFunction copy, CommDeleteAttrFunction delete, MemorySegment extraState) {
    keys.put(next, new Key(next, copy, delete, extraState));
    return next++;
  }

  Key get(int keyval) {
    Key key = keys.get(keyval);
    if (key == null) {
      throw new MpiError(ErrorClass.ERR_KEYVAL, keyval + " is not a user's key for communicators");
    }
    return key;
  }

  void free(int keyval) {
    keys.remove(get(keyval).keyval());
  }

  int createForTypes() {
    typeKeys.add(next);
    return next++;
  }

  void freeForTypes(int keyval) {
    if (!typeKeys.remove(keyval)) {
      throw new MpiError(ErrorClass.ERR_KEYVAL, keyval + " is not a key for datatypes");
    }
  }
}
