package io.github.mpitck.mpj;

import io.github.mpitck.api.Request;
import java.util.Arrays;

/**
 * The value of a request handle.
 *
 * @param object an {@code mpi.Request}
 */
record MpjRequest(Object object, Staged buffer, boolean persistent) {
  /** The object that a handle holds. */
  static Object objectOf(Mpj mpj, Request handle) {
    return handle.value() instanceof MpjRequest own ? own.object : mpj.constant("REQUEST_NULL");
  }

  /** An array of the objects that the first handles hold. */
  static Object arrayOf(Mpj mpj, String type, int count, Request[] handles) {
    return mpj.array(
        type, Arrays.stream(handles, 0, count).map(handle -> objectOf(mpj, handle)).toList());
  }

  /**
   * Shows the caller what a completion call did. MPJ says "null" of an inactive request too, so a
   * persistent one keeps its handle.
   */
  static void settle(Mpj mpj, Request handle) {
    if (handle.value() instanceof MpjRequest own) {
      own.buffer.copyOut();
      if (!own.persistent && (boolean) mpj.ask(own.object, "Is_null")) {
        handle.assign(Request.NULL);
      }
    }
  }
}
