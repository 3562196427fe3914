package io.github.mpitck.reference.topology;

import io.github.mpitck.api.TopologyKind;
import io.github.mpitck.reference.collective.Blocks;
import io.github.mpitck.reference.collective.Schedule;
import java.util.List;

/** Who is whose neighbour in a communicator. */
public sealed interface Topology permits Grid, Graph, DistributedGraph {
  TopologyKind kind();

  /** The ranks that a rank's receive blocks come from, in order. */
  List<Integer> sources(int rank);

  /** The ranks that a rank's send blocks go to, in order. */
  List<Integer> destinations(int rank);

  /** Which receive block has the given turn. Blocks from one neighbour arrive in turn. */
  default int receivedInTurn(int turn) {
    return turn;
  }

  /** Adds a rank's steps in a neighbourhood collective (§8.6). */
  default void exchange(Schedule schedule, Blocks send, Blocks receive) {
    List<Integer> destinations = destinations(schedule.channel().rank());
    for (int block = 0; block < destinations.size(); block++) {
      schedule.send(destinations.get(block), send.of(block));
    }
    List<Integer> sources = sources(schedule.channel().rank());
    for (int turn = 0; turn < sources.size(); turn++) {
      int block = receivedInTurn(turn);
      schedule.receive(sources.get(block), receive.of(block));
    }
  }
}
