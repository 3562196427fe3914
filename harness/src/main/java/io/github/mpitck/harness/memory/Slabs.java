package io.github.mpitck.harness.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/**
 * A rank's native memory. A test takes what it needs and the next test takes the same again, so
 * large buffers cost no page faults.
 */
public final class Slabs {
  private static final long FIRST_SLAB = 1 << 20;
  private static final long ALIGNMENT = 16;

  private final List<MemorySegment> outgrown = new ArrayList<>();
  private int outgrownForGood;
  private MemorySegment slab = MemorySegment.NULL;
  private long floor;
  private long top;

  /** Memory with whatever it last held. */
  public MemorySegment take(long bytes) {
    if (top + bytes > slab.byteSize() || slab.byteSize() == 0) {
      outgrown.add(slab);
      if (floor > 0) {
        outgrownForGood = outgrown.size();
      }
      long size = Math.max(FIRST_SLAB, 2 * Math.max(bytes, top - floor));
      slab = Arena.ofAuto().allocate(Math.max(size, slab.byteSize()), ALIGNMENT);
      floor = 0;
      top = 0;
    }
    MemorySegment taken = slab.asSlice(top, bytes);
    top += Math.ceilDiv(bytes, ALIGNMENT) * ALIGNMENT;
    return taken;
  }

  /** Makes what was taken available again. */
  public void recycle() {
    outgrown.subList(outgrownForGood, outgrown.size()).clear();
    top = floor;
  }

  /** Never hands out or frees what was taken, because the library may still write to it. */
  public void retire() {
    outgrownForGood = outgrown.size();
    floor = top;
  }
}
