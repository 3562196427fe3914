package io.github.mpitck.harness.reproduce.c;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import java.lang.foreign.MemorySegment;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** C that fills a buffer, or asks what it holds. */
final class Bytes {
  private static final int MOST_IN_HEX = 512;
  private static final int MOST_WRITTEN = 1 << 16;
  private static final int BYTES_A_LINE = 40;

  private Bytes() {}

  /** Statements that turn one image into another. Without an older one the buffer holds poison. */
  static List<String> writing(String buffer, Optional<MemorySegment> older, MemorySegment image) {
    int size = (int) image.byteSize();
    int id = Payload.numberIn(image);
    if (Payload.firstWritten(image) < 0) {
      return older.isEmpty()
          ? List.of()
          : List.of("memset(%s, POISON, %d);".formatted(buffer, size));
    } else if (Payload.holds(image, id, size)) {
      return List.of("fill(%s, %d, %d);".formatted(buffer, size, id));
    }
    IntPredicate changed =
        at ->
            image.get(JAVA_BYTE, at) != older.map(o -> o.get(JAVA_BYTE, at)).orElse(Payload.POISON);
    int from = IntStream.range(0, size).filter(changed).findFirst().orElseThrow();
    int to =
        IntStream.iterate(size - 1, at -> at - 1).filter(changed).findFirst().orElseThrow() + 1;
    String start = Spelling.plus(buffer, from);
    MemorySegment part = image.asSlice(from, to - from);
    byte first = image.get(JAVA_BYTE, from);
    if (IntStream.range(from, to).allMatch(at -> image.get(JAVA_BYTE, at) == first)) {
      return List.of("memset(%s, 0x%02x, %d);".formatted(start, first, to - from));
    } else if (to - from > 3 && Payload.holds(part, Payload.numberIn(part), to - from)) {
      return List.of("fill(%s, %d, %d);".formatted(start, to - from, Payload.numberIn(part)));
    } else if (to - from > MOST_WRITTEN) {
      throw new NoProgramException("the test fills a large buffer with data of its own");
    }
    return List.of("put(%s, %s);".formatted(start, hex(image, from, to, _ -> true)));
  }

  /** An expression that is true if some bytes of a buffer are as in an image. */
  static String agreeing(String buffer, MemorySegment image, BitSet bytes) {
    if (bytes.isEmpty()) {
      return "1";
    }
    int from = bytes.nextSetBit(0);
    int to = bytes.length();
    String start = Spelling.plus(buffer, from);
    if (bytes.cardinality() == to - from) {
      int data = to;
      while (data > from && image.get(JAVA_BYTE, data - 1) == Payload.POISON) {
        data--;
      }
      String rest = "untouched(%s, %d)".formatted(Spelling.plus(buffer, data), to - data);
      MemorySegment part = image.asSlice(from, data - from);
      int id = Payload.numberIn(part);
      if (data == from) {
        return rest;
      } else if (Payload.holds(part, id, data - from)) {
        return "holds(%s, %d, %d)".formatted(start, data - from, id)
            + (data < to ? " && " + rest : "");
      } else if (to - from > MOST_IN_HEX) {
        int sum =
            IntStream.range(from, to)
                .reduce(0, (s, at) -> s * 31 + (image.get(JAVA_BYTE, at) & 0xFF));
        return "checksum(%s, %d) == 0x%08x".formatted(start, to - from, sum);
      }
    }
    return "matches(%s, %s)".formatted(start, hex(image, from, to, bytes::get));
  }

  private static String hex(MemorySegment image, int from, int to, IntPredicate matters) {
    var text = new StringBuilder("\"");
    for (int at = from; at < to; at++) {
      text.append(at > from && (at - from) % BYTES_A_LINE == 0 ? "\"\n    \"" : "");
      text.append(matters.test(at) ? HexFormat.of().toHexDigits(image.get(JAVA_BYTE, at)) : "..");
    }
    return text.append('"').toString();
  }
}
