package io.github.mpitck.reference.collective;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.datatype.External32;
import io.github.mpitck.reference.datatype.PredefinedTypes;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/**
 * How a number lies in memory. Long doubles are computed with the range and precision of doubles.
 */
enum Format {
  INT8(1),
  INT16(2),
  INT32(4),
  INT64(8),
  UINT8(1),
  UINT16(2),
  UINT32(4),
  UINT64(8),
  FLOAT(4),
  DOUBLE(8),
  LONG_DOUBLE(16);

  private static final int QUAD_BIAS = 16383;
  private static final int QUAD_EXPONENT = 0x7FFF;

  /** The bits of the fraction in the first half of a binary128; a double has four more. */
  private static final int QUAD_HIGH_BITS = 48;

  private static final int FRACTION_BITS = Double.PRECISION - 1;
  private static final int SPILL = FRACTION_BITS - QUAD_HIGH_BITS;

  private final int width;

  Format(int width) {
    this.width = width;
  }

  int width() {
    return width;
  }

  /** Orders the numbers at one offset of two segments. */
  int compare(MemorySegment left, MemorySegment right, long at) {
    return switch (this) {
      case INT8, INT16, INT32, INT64 -> Long.compare(integer(left, at), integer(right, at));
      // Extending the sign keeps the order of unsigned numbers.
      case UINT8, UINT16, UINT32, UINT64 ->
          Long.compareUnsigned(integer(left, at), integer(right, at));
      // Adding zero makes the two zeros equal.
      case FLOAT, DOUBLE, LONG_DOUBLE ->
          Double.compare(real(left, at) + 0.0, real(right, at) + 0.0);
    };
  }

  long integer(MemorySegment memory, long at) {
    return switch (width) {
      case Byte.BYTES -> memory.get(JAVA_BYTE, at);
      case Short.BYTES -> memory.get(JAVA_SHORT_UNALIGNED, at);
      case Integer.BYTES -> memory.get(JAVA_INT_UNALIGNED, at);
      default -> memory.get(JAVA_LONG_UNALIGNED, at);
    };
  }

  void setInteger(MemorySegment memory, long at, long value) {
    switch (width) {
      case Byte.BYTES -> memory.set(JAVA_BYTE, at, (byte) value);
      case Short.BYTES -> memory.set(JAVA_SHORT_UNALIGNED, at, (short) value);
      case Integer.BYTES -> memory.set(JAVA_INT_UNALIGNED, at, (int) value);
      default -> memory.set(JAVA_LONG_UNALIGNED, at, value);
    }
  }

  double real(MemorySegment memory, long at) {
    return switch (this) {
      case FLOAT -> memory.get(JAVA_FLOAT_UNALIGNED, at);
      case DOUBLE -> memory.get(JAVA_DOUBLE_UNALIGNED, at);
      default -> {
        var quad = ByteBuffer.allocate(width);
        External32.pack(longDouble(memory, at), MemorySegment.ofBuffer(quad));
        yield fromQuad(quad.getLong(), quad.getLong());
      }
    };
  }

  void setReal(MemorySegment memory, long at, double value) {
    switch (this) {
      case FLOAT -> memory.set(JAVA_FLOAT_UNALIGNED, at, (float) value);
      case DOUBLE -> memory.set(JAVA_DOUBLE_UNALIGNED, at, value);
      default -> External32.unpack(toQuad(value), longDouble(memory, at));
    }
  }

  /** External32 gives a long double one format, binary128, whatever the machine's is. */
  private Buffer longDouble(MemorySegment memory, long at) {
    return new Buffer(
        memory.asSlice(at, width), 1, PredefinedTypes.find(Datatype.LONG_DOUBLE).orElseThrow());
  }

  private static double fromQuad(long high, long low) {
    int exponent = (int) (high >>> QUAD_HIGH_BITS) & QUAD_EXPONENT;
    long fraction =
        ((high & ((1L << QUAD_HIGH_BITS) - 1)) << SPILL) | (low >>> (Long.SIZE - SPILL));
    double size =
        exponent == QUAD_EXPONENT && fraction != 0
            ? Double.NaN
            : Math.scalb(
                (double) (fraction | (1L << FRACTION_BITS)), exponent - QUAD_BIAS - FRACTION_BITS);
    return high < 0 ? -size : size;
  }

  private static MemorySegment toQuad(double value) {
    long bits = Double.doubleToLongBits(value);
    long fraction = bits & ((1L << FRACTION_BITS) - 1);
    long exponent = QUAD_EXPONENT;
    if (Math.abs(value) < Double.MIN_NORMAL) {
      exponent = 0;
    } else if (Double.isFinite(value)) {
      exponent = (long) Math.getExponent(value) + QUAD_BIAS;
    }
    long high = (bits & Long.MIN_VALUE) | (exponent << QUAD_HIGH_BITS) | (fraction >>> SPILL);
    return MemorySegment.ofArray(
        ByteBuffer.allocate(LONG_DOUBLE.width)
            .putLong(high)
            .putLong(fraction << (Long.SIZE - SPILL))
            .array());
  }
}
