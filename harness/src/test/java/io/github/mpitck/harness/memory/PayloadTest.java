package io.github.mpitck.harness.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

final class PayloadTest {
  private static MemorySegment holding(int id, int bytes, int room) {
    MemorySegment memory = MemorySegment.ofArray(new byte[room]).fill(Payload.POISON);
    Payload.write(memory.asSlice(0, bytes), id);
    return memory;
  }

  @Test
  void anyOneChangedByteShows() {
    var random = new SplittableRandom(3);
    for (int round = 0; round < 300; round++) {
      int id = random.nextInt(100_000);
      int bytes = random.nextInt(round < 100 ? 8 : 150_000);
      MemorySegment memory = holding(id, bytes, bytes + 1 + random.nextInt(5));
      assertThat(Payload.holds(memory, id, bytes)).isTrue();
      assertThat(Payload.holds(memory, id, bytes + 1L)).isFalse();
      assertThat(Payload.holds(memory, id + 1, bytes)).isEqualTo(bytes == 0);
      long at = random.nextLong(memory.byteSize());
      memory.set(JAVA_BYTE, at, (byte) (memory.get(JAVA_BYTE, at) ^ 1 << random.nextInt(8)));
      assertThat(Payload.holds(memory, id, bytes)).isFalse();
    }
  }

  @Test
  void descriptionsSayWhatWasFound() {
    assertThat(Payload.describe(holding(1, 0, 9))).isEqualTo("an untouched buffer");
    MemorySegment memory = holding(300, 70, 99);
    assertThat(Payload.describe(memory)).isEqualTo("message 300 (70 bytes)");
    memory.set(JAVA_BYTE, 80, (byte) 0);
    assertThat(Payload.describe(memory))
        .isEqualTo("message 300 (70 bytes), then 0x00 written at offset 80");
  }

  @Test
  void memoryOfAFailedTestIsNeverHandedOutAgain() {
    var slabs = new Slabs();
    MemorySegment recycled = slabs.take(100);
    slabs.recycle();
    MemorySegment retired = slabs.take(100);
    assertThat(retired.address()).isEqualTo(recycled.address());
    slabs.retire();
    slabs.recycle();
    assertThat(slabs.take(100).asOverlappingSlice(retired)).isEmpty();
  }
}
