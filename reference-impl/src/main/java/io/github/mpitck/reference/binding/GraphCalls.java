package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Weights;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.topology.DistributedGraph;
import io.github.mpitck.reference.topology.DistributedGraph.Edge;
import io.github.mpitck.reference.topology.Graph;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Graphs and distributed graphs (§8.5.3 to §8.5.5). */
interface GraphCalls extends TopologyCalls {
  @Override
  default Comm graphCreate(Comm comm, int nnodes, int[] index, int[] edges, boolean reorder) {
    return rank()
        .call(
            comm,
            parent ->
                embed(parent, 0, place(parent, nnodes, reorder), graph(nnodes, index, edges)));
  }

  @Override
  default int graphMap(Comm comm, int nnodes, int[] index, int[] edges) {
    return rank().call(comm, c -> place(c, graph(nnodes, index, edges).index().size(), true));
  }

  @Override
  default void graphdimsGet(Comm comm, IntRef nnodes, IntRef nedges) {
    Graph graph = rank().call(comm, GraphCalls::graph);
    nnodes.set(graph.index().size());
    nedges.set(graph.edges().size());
  }

  @Override
  default void graphGet(Comm comm, int maxIndex, int maxEdges, int[] index, int[] edges) {
    rank()
        .run(
            comm,
            c -> {
              IntArrays.store(graph(c).index(), maxIndex, index);
              IntArrays.store(graph(c).edges(), maxEdges, edges);
            });
  }

  @Override
  default int graphNeighborsCount(Comm comm, int rank) {
    return rank().call(comm, c -> graph(c).neighbors(rank).size());
  }

  @Override
  default void graphNeighbors(Comm comm, int rank, int maxNeighbors, int[] neighbors) {
    rank().run(comm, c -> IntArrays.store(graph(c).neighbors(rank), maxNeighbors, neighbors));
  }

  @Override
  default Comm distGraphCreateAdjacent(
      Comm comm,
      int indegree,
      int[] sources,
      int[] sourceWeights,
      int outdegree,
      int[] destinations,
      int[] destWeights,
      Info info,
      boolean reorder) {
    return rank()
        .call(
            comm,
            parent -> {
              int node = place(parent, parent.size(), reorder);
              List<List<Edge>> incoming =
                  gather(
                      parent,
                      edges(
                          IntArrays.first(indegree, sources),
                          Collections.nCopies(indegree, parent.rank()),
                          sourceWeights));
              List<List<Edge>> outgoing =
                  gather(
                      parent,
                      edges(
                          Collections.nCopies(Math.max(outdegree, 0), parent.rank()),
                          IntArrays.first(outdegree, destinations),
                          destWeights));
              if (!counted(incoming).equals(counted(outgoing))) {
                throw new MpiError(
                    ErrorClass.ERR_ARG, "some edge is not given alike at both its ends");
              }
              return hinted(
                  embed(
                      parent,
                      0,
                      node,
                      new DistributedGraph(
                          incoming.get(node), outgoing.get(node), isWeighted(destWeights))),
                  info);
            });
  }

  @Override
  default Comm distGraphCreate(
      Comm comm,
      int n,
      int[] sources,
      int[] degrees,
      int[] destinations,
      int[] weights,
      Info info,
      boolean reorder) {
    return rank()
        .call(
            comm,
            parent -> {
              int node = place(parent, parent.size(), reorder);
              List<Integer> named = IntArrays.first(n, sources);
              List<Integer> counts = IntArrays.first(n, degrees);
              if (counts.stream().anyMatch(count -> count < 0)) {
                throw new MpiError(
                    ErrorClass.ERR_ARG, "one of the degrees " + counts + " is negative");
              }
              List<Integer> origins =
                  IntStream.range(0, n)
                      .boxed()
                      .flatMap(i -> Collections.nCopies(counts.get(i), named.get(i)).stream())
                      .toList();
              List<Edge> given =
                  gather(
                          parent,
                          edges(origins, IntArrays.first(origins.size(), destinations), weights))
                      .stream()
                      .flatMap(List::stream)
                      .toList();
              // Their order is the library's to choose.
              List<Edge> all = engine().personality().reorders() ? given.reversed() : given;
              var own =
                  new DistributedGraph(
                      all.stream().filter(edge -> edge.destination() == node).toList(),
                      all.stream().filter(edge -> edge.source() == node).toList(),
                      isWeighted(weights));
              return hinted(embed(parent, 0, node, own), info);
            });
  }

  @Override
  default boolean distGraphNeighborsCount(Comm comm, IntRef indegree, IntRef outdegree) {
    DistributedGraph graph =
        rank().call(comm, c -> TopologyCalls.topology(c, DistributedGraph.class));
    indegree.set(graph.incoming().size());
    outdegree.set(graph.outgoing().size());
    return graph.weighted();
  }

  @Override
  default void distGraphNeighbors(
      Comm comm,
      int maxIndegree,
      int[] sources,
      int[] sourceWeights,
      int maxOutdegree,
      int[] destinations,
      int[] destWeights) {
    rank()
        .run(
            comm,
            c -> {
              DistributedGraph graph = TopologyCalls.topology(c, DistributedGraph.class);
              IntArrays.store(graph.sources(c.rank()), maxIndegree, sources);
              IntArrays.store(graph.destinations(c.rank()), maxOutdegree, destinations);
              if (graph.weighted()) {
                storeWeights(graph.incoming(), maxIndegree, sourceWeights);
                storeWeights(graph.outgoing(), maxOutdegree, destWeights);
              }
            });
  }

  private List<List<Edge>> gather(Communicator parent, List<Edge> own) {
    return Allgather.across(rank(), parent).uneven(Edge.encode(own, parent.size())).stream()
        .map(Edge::decode)
        .toList();
  }

  private static Map<Edge, Long> counted(List<List<Edge>> edges) {
    return edges.stream()
        .flatMap(List::stream)
        .collect(Collectors.groupingBy(edge -> edge, Collectors.counting()));
  }

  private static List<Edge> edges(
      List<Integer> sources, List<Integer> destinations, int[] weights) {
    int count = sources.size();
    List<Integer> given =
        isWeighted(weights) ? IntArrays.first(count, weights) : Collections.nCopies(count, 0);
    return IntStream.range(0, count)
        .mapToObj(i -> new Edge(sources.get(i), destinations.get(i), given.get(i)))
        .toList();
  }

  private static void storeWeights(List<Edge> edges, int room, int[] weights) {
    if (isWeighted(weights)) {
      IntArrays.store(edges.stream().map(Edge::weight).toList(), room, weights);
    }
  }

  @SuppressWarnings("ArrayEquals") // MPI_UNWEIGHTED is one particular array.
  private static boolean isWeighted(int[] weights) {
    return !weights.equals(Weights.UNWEIGHTED);
  }

  private static Graph graph(Communicator comm) {
    return TopologyCalls.topology(comm, Graph.class);
  }

  private static Graph graph(int nnodes, int[] index, int[] edges) {
    List<Integer> ends = IntArrays.first(nnodes, index);
    return new Graph(ends, IntArrays.first(ends.isEmpty() ? 0 : ends.getLast(), edges));
  }
}
