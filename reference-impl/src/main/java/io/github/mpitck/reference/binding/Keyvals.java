package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.KEYVAL_INVALID;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;

/** A process's attribute keys, for communicators and for datatypes (§7.7). */
final class Keyvals {
  /** A user's copy callback, with its extra state. */
  interface Copy {
    int call(Handle old, int keyval, MemorySegment value, PointerRef copy, IntRef flag);
  }

  /** A user's delete callback, with its extra state. */
  interface Delete {
    int call(Handle owner, int keyval, MemorySegment value);
  }

  /** A key with its callbacks. Attributes that have it outlive the call that frees it. */
  record Key(int keyval, Class<? extends Handle> kind, Copy copy, Delete delete) {}

  /** Above the predefined keys of the standard ABI. */
  private static final int FIRST = 1024;

  private final Map<Integer, Key> keys = new HashMap<>();
  private int next = FIRST;

  int create(Class<? extends Handle> kind, Copy copy, Delete delete) {
    keys.put(next, new Key(next, kind, copy, delete));
    return next++;
  }

  Key get(int keyval, Class<? extends Handle> kind) {
    Key key = keys.get(keyval);
    if (key == null || key.kind != kind) {
      throw new MpiError(
          ErrorClass.ERR_KEYVAL,
          keyval + " is not a user's key for an MPI_" + kind.getSimpleName());
    }
    return key;
  }

  void free(IntRef keyval, Class<? extends Handle> kind) {
    keys.remove(get(keyval.get(), kind).keyval());
    keyval.set(KEYVAL_INVALID);
  }
}
