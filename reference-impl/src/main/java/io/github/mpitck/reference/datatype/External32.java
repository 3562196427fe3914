package io.github.mpitck.reference.datatype;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.reference.datatype.Basic.Encoding;
import java.lang.foreign.MemorySegment;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/** Conversion to and from the portable representation (§14.5.2). */
public final class External32 {
  private static final boolean LITTLE_ENDIAN =
      ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN);

  /** Whether a long double is the x87's 80 bits. Elsewhere it is binary128 already. */
  private static final boolean X87 =
      Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));

  private static final int FRACTION_BITS = 112;
  private static final int X87_FRACTION_BITS = 63;
  private static final int SIGN_AND_EXPONENT = 0xFFFF;
  private static final int EXPONENT = 0x7FFF;

  private External32() {}

  /** Writes the data of a buffer to memory of just the right size. */
  public static void pack(Buffer buffer, MemorySegment packed) {
    ByteBuffer out = packed.asByteBuffer();
    buffer.forEachElement(
        (basic, element) -> {
          for (int part = 0; part < basic.parts(); part++) {
            BigInteger value =
                new BigInteger(1, inMachineOrder(part(basic, element, part).toArray(JAVA_BYTE)));
            out.put(bigEndian(isX87(basic) ? fromX87(value) : value, basic.externalWidth()));
          }
        });
  }

  /** Fills a buffer from memory of just the right size. */
  public static void unpack(MemorySegment packed, Buffer buffer) {
    ByteBuffer in = packed.asByteBuffer();
    buffer.forEachElement(
        (basic, element) -> {
          for (int part = 0; part < basic.parts(); part++) {
            byte[] bytes = new byte[basic.externalWidth()];
            in.get(bytes);
            BigInteger value =
                basic.encoding() == Encoding.SIGNED
                    ? new BigInteger(bytes)
                    : new BigInteger(1, bytes);
            byte[] stored =
                inMachineOrder(bigEndian(isX87(basic) ? toX87(value) : value, basic.width()));
            part(basic, element, part).copyFrom(MemorySegment.ofArray(stored));
          }
        });
  }

  private static MemorySegment part(Basic basic, MemorySegment element, long index) {
    return element.asSlice(index * basic.width(), basic.width());
  }

  private static boolean isX87(Basic basic) {
    return X87 && basic.encoding() == Encoding.LONG_DOUBLE;
  }

  /** Drops the leading bit, which the x87 stores, and widens the fraction. */
  private static BigInteger fromX87(BigInteger bits) {
    int head = bits.shiftRight(Long.SIZE).intValue() & SIGN_AND_EXPONENT;
    BigInteger fraction = BigInteger.valueOf(bits.longValue() & Long.MAX_VALUE);
    return BigInteger.valueOf(head)
        .shiftLeft(FRACTION_BITS)
        .or(fraction.shiftLeft(FRACTION_BITS - X87_FRACTION_BITS));
  }

  private static BigInteger toX87(BigInteger bits) {
    int head = bits.shiftRight(FRACTION_BITS).intValue();
    long fraction = bits.shiftRight(FRACTION_BITS - X87_FRACTION_BITS).longValue() & Long.MAX_VALUE;
    BigInteger stored =
        BigInteger.valueOf(head).shiftLeft(Long.SIZE).or(BigInteger.valueOf(fraction));
    return (head & EXPONENT) == 0 ? stored : stored.setBit(X87_FRACTION_BITS);
  }

  /** The least significant bytes of a number. */
  private static byte[] bigEndian(BigInteger value, int width) {
    byte[] bytes = new byte[width];
    for (int i = 0; i < width; i++) {
      bytes[i] = value.shiftRight(Byte.SIZE * (width - 1 - i)).byteValue();
    }
    return bytes;
  }

  /** Converts between big-endian and the machine's order, either way. */
  private static byte[] inMachineOrder(byte[] bytes) {
    byte[] ordered = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      ordered[i] = bytes[LITTLE_ENDIAN ? bytes.length - 1 - i : i];
    }
    return ordered;
  }
}
