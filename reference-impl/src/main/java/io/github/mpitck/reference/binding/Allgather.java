package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.datatype.PredefinedTypes;
import io.github.mpitck.reference.engine.SendMode;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.SendReceive;
import io.github.mpitck.reference.transport.Address;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The exchanges on which the library's own collective steps are built. */
final class Allgather {
  /** No tag that a user may give. */
  private static final int COLLECTIVE = Integer.MIN_VALUE;

  private Allgather() {}

  /** Gives every member the values of all, by rank. It returns only when all have called it. */
  static List<long[]> among(RankState rank, Communicator comm, long... mine) {
    return among(rank, comm, _ -> mine.length, mine);
  }

  /** The same, where each member has its own, known number of values. */
  static List<long[]> among(
      RankState rank, Communicator comm, IntUnaryOperator lengths, long[] mine) {
    comm.requireIntra();
    var all = new ArrayList<long[]>();
    var operations = new ArrayList<Operation>();
    for (int peer = 0; peer < comm.size(); peer++) {
      all.add(new long[lengths.applyAsInt(peer)]);
      operations.add(swap(rank, comm, peer, COLLECTIVE, mine, all.getLast()));
    }
    operations.forEach(rank.engine::await);
    return all;
  }

  /** The same, where no member knows how many values the others have. */
  static List<long[]> uneven(RankState rank, Communicator comm, long[] mine) {
    List<long[]> lengths = among(rank, comm, mine.length);
    return among(rank, comm, peer -> (int) lengths.get(peer)[0], mine);
  }

  /** Swaps values with one member, which does the same. */
  static long[] withPeer(RankState rank, Communicator comm, int peer, int tag, long[] mine) {
    long[] length = new long[1];
    rank.engine.await(swap(rank, comm, peer, tag, new long[] {mine.length}, length));
    long[] theirs = new long[(int) length[0]];
    rank.engine.await(swap(rank, comm, peer, tag, mine, theirs));
    return theirs;
  }

  private static Operation swap(
      RankState rank, Communicator comm, int peer, int tag, long[] mine, long[] theirs) {
    Address address = comm.address(peer);
    Operation receive = comm.endpoint.start(buffer(theirs), comm.internal(peer, tag));
    return new SendReceive(
        rank.engine
            .sender()
            .start(
                SendMode.STANDARD,
                buffer(mine),
                address,
                comm.internal(comm.rank(), tag),
                rank.sendSpace()),
        receive);
  }

  private static Buffer buffer(long[] values) {
    return new Buffer(
        MemorySegment.ofArray(values),
        values.length,
        PredefinedTypes.find(Datatype.INT64_T).orElseThrow());
  }
}
