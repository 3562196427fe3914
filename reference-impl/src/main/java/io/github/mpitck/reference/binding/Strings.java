package io.github.mpitck.reference.binding;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;

/** Strings as C has them. */
final class Strings {
  private Strings() {}

  /** The length, as {@code strlen} gives it. */
  static int bytes(String text) {
    return text.getBytes(UTF_8).length;
  }

  /** Writes a string with its null character, and returns its length. */
  static int write(String text, MemorySegment to) {
    to.setString(0, text);
    return bytes(text);
  }

  /** Writes as much of a string as fits, with a null character, in a number of bytes. */
  static void writeWithin(String text, MemorySegment to, long room) {
    if (room < 0) {
      throw new MpiError(ErrorClass.ERR_ARG, "the length of the buffer is negative");
    }
    if (room > 0) {
      int length = (int) Math.min(bytes(text), room - 1);
      MemorySegment.copy(text.getBytes(UTF_8), 0, to, JAVA_BYTE, 0, length);
      to.set(JAVA_BYTE, length, (byte) 0);
    }
  }

  /** The same, where a variable gives the room and is then set to the room that is needed. */
  static void writeAndMeasure(String text, MemorySegment to, IntRef room) {
    writeWithin(text, to, room.get());
    room.set(bytes(text) + 1);
  }
}
