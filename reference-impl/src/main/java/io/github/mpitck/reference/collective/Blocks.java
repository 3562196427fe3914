package io.github.mpitck.reference.collective;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.util.function.IntFunction;

/**
 * A buffer argument, as a block for each peer. Nothing is checked before a block is asked for, so
 * an argument that is not significant may hold anything.
 */
public record Blocks(MemorySegment memory, IntFunction<Buffer> byPeer) {
  /** The block that goes to a peer, or comes from it. */
  public Buffer of(int peer) {

    return byPeer.apply(peer);
  }

  boolean isInPlace() {
    return memory.equals(Mpi.IN_PLACE);
  }

  /** A peer's entry in an array argument, which has to be long enough. */
  public static long entry(long[] array, int peer) {
    requireEntry(array.length, peer);
    return array[peer];
  }

  /** The same for an array of types. */
  public static Datatype entry(Datatype[] array, int peer) {
    requireEntry(array.length, peer);
    return array[peer];
  }

  private static void requireEntry(int length, int peer) {
    if (peer >= length) {
      throw new MpiError(
          ErrorClass.ERR_ARG, "an array of %d has no entry %d".formatted(length, peer));
    }
  }
}
