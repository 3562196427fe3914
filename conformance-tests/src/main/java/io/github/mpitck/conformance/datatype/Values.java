package io.github.mpitck.conformance.datatype;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import io.github.mpitck.harness.test.Rank;
import java.io.ByteArrayOutputStream;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Optional;

/** Values of a basic type, both as the machine holds them and in external32. */
final class Values {
  private static final int BYTES_SHOWN = 16;

  private final Datatype type;
  private final int count;
  private final ByteArrayOutputStream stored = new ByteArrayOutputStream();
  private final ByteArrayOutputStream external = new ByteArrayOutputStream();
  private final BitSet padding = new BitSet();

  /** Room for a count of the type. A complex value is added as two. */
  Values(Datatype type, int count) {
    this.type = type;
    this.count = count;
  }

  /** Adds numbers whose low bytes are the value, in both widths. */
  Values add(int width, int externalWidth, long... numbers) {
    for (long number : numbers) {
      byte[] bytes = ByteBuffer.allocate(Long.BYTES).putLong(number).array();
      add(
          Arrays.copyOfRange(bytes, Long.BYTES - width, Long.BYTES),
          width,
          Arrays.copyOfRange(bytes, Long.BYTES - externalWidth, Long.BYTES));
    }
    return this;
  }

  /** Adds a value, given big-endian, whose storage may be wider than it is. */
  void add(byte[] bigEndian, int width, byte[] inExternal32) {
    padding.set(stored.size() + bigEndian.length, stored.size() + width);
    stored.writeBytes(Arrays.copyOf(reordered(bigEndian), width));
    external.writeBytes(inExternal32);
  }

  /** Checks the conversion in both directions. */
  void check(Rank me, Binding binding, String rule) {
    MemorySegment memory =
        me.poisoned(stored.size()).copyFrom(MemorySegment.ofArray(stored.toByteArray()));
    Unit unit = Unit.external(me, binding, external.size());
    if (me.check(
        rule,
        () -> unit.pack(memory, count, type).packed(),
        seen -> differ(type + " packed", external.toByteArray(), seen))) {
      me.check(
          rule,
          () -> {
            unit.holding(external.toByteArray()).unpack(memory.fill(Payload.POISON), count, type);
            padding.stream().forEach(at -> memory.set(JAVA_BYTE, at, (byte) 0));
            return memory.toArray(JAVA_BYTE);
          },
          seen -> differ(type + " unpacked", stored.toByteArray(), seen));
    }
  }

  /** Converts between big-endian and the machine's order, either way. */
  static byte[] reordered(byte[] bytes) {
    boolean reverse = ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN);
    byte[] result = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      result[i] = bytes[reverse ? bytes.length - 1 - i : i];
    }
    return result;
  }

  static Optional<Mismatch> differ(String what, byte[] expected, byte[] seen) {
    int at = Arrays.mismatch(expected, seen);
    return at < 0
        ? Optional.empty()
        : Optional.of(new Mismatch(what + " to " + spell(expected, at), spell(seen, at)));
  }

  private static String spell(byte[] bytes, int difference) {
    int from = difference / BYTES_SHOWN * BYTES_SHOWN;
    return "%d bytes, with %s from byte %d"
        .formatted(
            bytes.length,
            HexFormat.of().formatHex(bytes, from, Math.min(bytes.length, from + BYTES_SHOWN)),
            from);
  }
}
