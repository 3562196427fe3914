package io.github.mpitck.reference.topology;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.TopologyKind;
import io.github.mpitck.reference.error.MpiError;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One node's part of a distributed graph (§8.5.4). */
public record DistributedGraph(List<Edge> incoming, List<Edge> outgoing, boolean weighted)
    implements Topology {
  /** A directed edge. In a graph without weights, its weight is 0. */
  public record Edge(int source, int destination, int weight) {
    private static final int WORDS = 3;

    /** The edges that {@link #encode} gave. */
    public static List<Edge> decode(long[] words) {
      return IntStream.iterate(0, i -> i < words.length, i -> i + WORDS)
          .mapToObj(i -> new Edge((int) words[i], (int) words[i + 1], (int) words[i + 2]))
          .toList();
    }

    /**
     * Edges as words, for the library's own messages. They are checked against the graph's size.
     */
    public static long[] encode(List<Edge> edges, int nodes) {
      for (Edge edge : edges) {
        if (Math.min(edge.source, edge.destination) < 0
            || Math.max(edge.source, edge.destination) >= nodes
            || edge.weight < 0) {
          throw new MpiError(
              ErrorClass.ERR_ARG, "a graph of %d nodes cannot have %s".formatted(nodes, edge));
        }
      }
      return edges.stream()
          .flatMapToLong(edge -> LongStream.of(edge.source, edge.destination, edge.weight))
          .toArray();
    }
  }

  @Override
  public TopologyKind kind() {
    return TopologyKind.DIST_GRAPH;
  }

  @Override
  public List<Integer> sources(int rank) {
    return incoming.stream().map(Edge::source).toList();
  }

  @Override
  public List<Integer> destinations(int rank) {
    return outgoing.stream().map(Edge::destination).toList();
  }
}
