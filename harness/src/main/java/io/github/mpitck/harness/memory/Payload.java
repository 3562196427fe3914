package io.github.mpitck.harness.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;

/**
 * Numbered messages. Each starts with its number and goes on with bytes that depend on it, none of
 * which is the poison that fills a receive buffer. So a buffer shows which message it holds, how
 * much of it, and whether anything else was written.
 */
public final class Payload {
  public static final byte POISON = (byte) 0xA5;

  /** The number is in the first bytes, seven bits to each. */
  private static final int HEADER = 3;

  /** A prime, so that a block which lands at a wrong offset does not look right. */
  private static final int PERIOD = 65_521;

  private static final MemorySegment NOISE = noise();
  private static final MemorySegment POISONED =
      MemorySegment.ofArray(new byte[PERIOD]).fill(POISON);

  private Payload() {}

  /** Fills memory with a message. */
  public static void write(MemorySegment memory, int id) {
    long size = memory.byteSize();
    for (long at = 0; at < size; at += PERIOD) {
      MemorySegment.copy(NOISE, phase(id), memory, at, Math.min(PERIOD, size - at));
    }
    for (int i = 0; i < Math.min(HEADER, size); i++) {
      memory.set(JAVA_BYTE, i, header(id, i));
    }
  }

  /** Whether memory holds a message of this length, and only poison after it. */
  public static boolean holds(MemorySegment memory, int id, long bytes) {
    return bytes <= memory.byteSize()
        && lengthOf(memory.asSlice(0, bytes), id) == bytes
        && firstWritten(memory.asSlice(bytes)) < 0;
  }

  /** The offset of the first byte that is not poison, or -1. */
  public static long firstWritten(MemorySegment memory) {
    return mismatch(memory, 0, POISONED, 0);
  }

  /** Says what memory holds. */
  public static String describe(MemorySegment memory) {
    long written = firstWritten(memory);
    if (written < 0) {
      return "an untouched buffer";
    }
    int id = numberIn(memory);
    long length = lengthOf(memory, id);
    long stray = firstWritten(memory.asSlice(length));
    if (stray < 0) {
      return name(id, length);
    }
    String damage =
        "0x%02x written at offset %d"
            .formatted(memory.get(JAVA_BYTE, length + stray), length + stray);
    return length <= HEADER && stray == 0
        ? "no message, but 0x%02x written at offset %d"
            .formatted(memory.get(JAVA_BYTE, written), written)
        : name(id, length) + ", then " + damage;
  }

  /** The number of the message that memory starts with, if it holds one. */
  public static int numberIn(MemorySegment memory) {
    int id = 0;
    for (int i = 0; i < Math.min(HEADER, memory.byteSize()) && memory.get(JAVA_BYTE, i) >= 0; i++) {
      id |= memory.get(JAVA_BYTE, i) << (7 * i);
    }
    return id;
  }

  /** How reports refer to a message. */
  public static String name(int id, long bytes) {
    return "message " + id + " (" + bytes + " bytes)";
  }

  /** How many leading bytes agree with the message. */
  private static long lengthOf(MemorySegment memory, int id) {
    for (int i = 0; i < Math.min(HEADER, memory.byteSize()); i++) {
      if (memory.get(JAVA_BYTE, i) != header(id, i)) {
        return i;
      }
    }
    long differs = mismatch(memory, HEADER, NOISE, phase(id));
    return differs < 0 ? memory.byteSize() : differs;
  }

  /** Compares memory, from an offset on, with a pattern that repeats. */
  private static long mismatch(MemorySegment memory, long from, MemorySegment pattern, int phase) {
    for (long at = from; at < memory.byteSize(); ) {
      long start = phase + at % PERIOD;
      long length = Math.min(PERIOD - at % PERIOD, memory.byteSize() - at);
      long differs =
          MemorySegment.mismatch(memory, at, at + length, pattern, start, start + length);
      if (differs >= 0) {
        return at + differs;
      }
      at += length;
    }
    return -1;
  }

  private static byte header(int id, int index) {
    return (byte) ((id >> (7 * index)) & 0x7F);
  }

  private static int phase(int id) {
    return Math.floorMod(id * 257, PERIOD);
  }

  private static MemorySegment noise() {
    byte[] bytes = new byte[2 * PERIOD];
    int state = 1;
    for (int i = 0; i < PERIOD; i++) {
      state = state * 1_103_515_245 + 12_345;
      byte next = (byte) (state >>> 24);
      bytes[i] = next == POISON ? 0 : next;
    }
    System.arraycopy(bytes, 0, bytes, PERIOD, PERIOD);
    return MemorySegment.ofArray(bytes);
  }
}
