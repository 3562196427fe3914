package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.datatype.PredefinedTypes;
import io.github.mpitck.reference.engine.Endpoint;
import io.github.mpitck.reference.engine.SendMode;
import io.github.mpitck.reference.request.Operation;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** The exchange on which the library's own collective steps are built. */
final class Allgather {
  private Allgather() {}

  /** Gives every member the values of all, by rank. It returns only when all have called it. */
  static List<long[]> among(RankState rank, Communicator comm, long... mine) {
    Endpoint endpoint = rank.endpoint;
    var all = new ArrayList<long[]>();
    var operations = new ArrayList<Operation>();
    for (int peer = 0; peer < comm.size(); peer++) {
      long[] theirs = new long[mine.length];
      all.add(theirs);
      operations.add(endpoint.receiver().start(buffer(theirs), comm.internal(peer)));
      operations.add(
          endpoint
              .sender()
              .start(
                  SendMode.STANDARD,
                  buffer(mine),
                  comm.address(peer),
                  comm.internal(comm.rank()),
                  rank.sendSpace()));
    }
    operations.forEach(endpoint::await);
    return all;
  }

  private static Buffer buffer(long[] values) {
    return new Buffer(
        MemorySegment.ofArray(values),
        values.length,
        PredefinedTypes.find(Datatype.INT64_T).orElseThrow());
  }
}
