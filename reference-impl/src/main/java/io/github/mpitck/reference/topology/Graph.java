package io.github.mpitck.reference.topology;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.TopologyKind;
import io.github.mpitck.reference.error.MpiError;
import java.util.Collections;
import java.util.List;

/** A graph topology that every rank knows whole, as the arrays of its constructor (§8.5.3). */
public record Graph(List<Integer> index, List<Integer> edges) implements Topology {
  /** Checks the arrays. */
  public Graph {
    for (int node = 0; node < index.size(); node++) {
      if (index.get(node) < (node == 0 ? 0 : index.get(node - 1))) {
        throw new MpiError(ErrorClass.ERR_ARG, "the index " + index + " falls");
      }
    }
    int nodes = index.size();
    if (edges.stream().anyMatch(node -> node < 0 || node >= nodes)) {
      throw new MpiError(ErrorClass.ERR_ARG, "the edges " + edges + " leave the graph");
    }
  }

  @Override
  public TopologyKind kind() {
    return TopologyKind.GRAPH;
  }

  /** A node's list of neighbours. */
  public List<Integer> neighbors(int rank) {
    if (rank < 0 || rank >= index.size()) {
      throw new MpiError(ErrorClass.ERR_RANK, "the graph has no node " + rank);
    }
    return edges.subList(rank == 0 ? 0 : index.get(rank - 1), index.get(rank));
  }

  @Override
  public List<Integer> sources(int rank) {
    return destinations(rank);
  }

  @Override
  public List<Integer> destinations(int rank) {
    List<Integer> own = neighbors(rank);
    for (int node = 0; node < index.size(); node++) {
      if (Collections.frequency(own, node) != Collections.frequency(neighbors(node), rank)) {
        throw new MpiError(
            ErrorClass.ERR_TOPOLOGY, "a neighbourhood collective needs a symmetric graph");
      }
    }
    return own;
  }
}
