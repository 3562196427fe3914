package io.github.mpitck.reference.binding;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** The name of a communicator or datatype (§7.8). */
final class ObjectName {
  /** The value of {@code MPI_MAX_OBJECT_NAME}, which counts the null character. */
  static final int ROOM = 64;

  private byte[] bytes = {};

  /** The name that an object with this handle starts with. */
  static ObjectName initial(Handle handle) {
    var name = new ObjectName();
    name.set(handle.value() instanceof Predefined predefined ? predefined.cName() : "");
    return name;
  }

  void set(String name) {
    byte[] given = name.getBytes(UTF_8);
    int length = Math.min(given.length, ROOM - 1);
    while (length > 0 && given[length - 1] == ' ') {
      length--;
    }
    bytes = Arrays.copyOf(given, length);
  }

  /** Writes it as a C string, and returns its length. */
  int writeTo(MemorySegment text) {
    if (text.byteSize() < ROOM) {
      throw new MpiError(
          ErrorClass.ERR_ARG, "a name needs room for MPI_MAX_OBJECT_NAME characters");
    }
    text.copyFrom(MemorySegment.ofArray(Arrays.copyOf(bytes, bytes.length + 1)));
    return bytes.length;
  }
}
