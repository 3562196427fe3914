package io.github.mpitck.reference.collective;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.datatype.PredefinedTypes;
import java.lang.foreign.MemorySegment;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;

/**
 * The operations that move data without combining it (§6.3 to §6.8). Every block goes straight to
 * its receiver, even an empty one, so that each is checked against what the receiver expects.
 */
public final class Movements {
  private Movements() {}

  /** Ends once every peer has started it. */
  public static Collective barrier() {
    var nothing =
        new Blocks(
            MemorySegment.NULL,
            _ ->
                new Buffer(
                    MemorySegment.NULL, 0, PredefinedTypes.find(Datatype.BYTE).orElseThrow()));
    return alltoall(nothing, nothing);
  }

  /** Copies the root's buffer to the others. */
  public static Collective broadcast(Blocks buffer, int root) {
    return schedule -> {
      // It scatters one block to all, and the root's own stays in place.
      Blocks own = schedule.rootedAt(root) ? new Blocks(Mpi.IN_PLACE, buffer::of) : buffer;
      scatter(buffer, own, root).describe(schedule);
    };
  }

  /** Brings a block from each rank to the root. */
  public static Collective gather(Blocks send, Blocks receive, int root) {
    return schedule -> rooted(schedule, root, receive, schedule::receive, send, schedule::send);
  }

  /** Takes a block from the root to each rank. */
  public static Collective scatter(Blocks send, Blocks receive, int root) {
    return schedule -> rooted(schedule, root, send, schedule::send, receive, schedule::receive);
  }

  /** Brings a block from each rank to all. */
  public static Collective allgather(Blocks send, Blocks receive) {
    return schedule ->
        exchange(schedule, send, receive, _ -> receive.of(schedule.channel().rank()));
  }

  /** Takes a block from each rank to each. */
  public static Collective alltoall(Blocks send, Blocks receive) {
    return schedule -> exchange(schedule, send, receive, receive::of);
  }

  private static void rooted(
      Schedule schedule,
      int root,
      Blocks roots,
      BiConsumer<Integer, Buffer> atRoot,
      Blocks own,
      BiConsumer<Integer, Buffer> atEach) {
    boolean isRoot = schedule.rootedAt(root);
    boolean staysPut = isRoot && schedule.inPlace(own);
    for (int peer = 0; isRoot && peer < schedule.peers(); peer++) {
      Buffer block = roots.of(peer);
      if (!staysPut || peer != root) {
        atRoot.accept(peer, block);
      }
    }
    if (root >= 0 && !staysPut) {
      atEach.accept(root, own.of(root));
    }
  }

  private static void exchange(
      Schedule schedule, Blocks send, Blocks receive, IntFunction<Buffer> inPlace) {
    boolean isInPlace = schedule.inPlace(send);
    if (isInPlace) {
      schedule.agreeOn("in place");
    }
    for (int peer = 0; peer < schedule.peers(); peer++) {
      schedule.send(peer, isInPlace ? schedule.snapshot(inPlace.apply(peer)) : send.of(peer));
    }
    for (int peer = 0; peer < schedule.peers(); peer++) {
      schedule.receive(peer, receive.of(peer));
    }
  }
}
