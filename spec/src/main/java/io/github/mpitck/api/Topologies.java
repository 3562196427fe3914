package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.MEMBER;
import static io.github.mpitck.api.declaration.IntKind.RANK;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;

/** Chapter 8: virtual topologies. A logical in an array is an int, as in C. */
public interface Topologies
    extends BlockingNeighborCollectives,
        NonblockingNeighborCollectives,
        PersistentNeighborCollectives {
  /** {@code MPI_Cart_create} (§8.5.1): makes a communicator whose ranks form a grid. */
  @C(value = "MPI_Cart_create", section = "8.5.1")
  default Comm cartCreate(Comm comm, int ndims, int[] dims, int[] periods, boolean reorder) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Dims_create} (§8.5.2): fills in the dimensions that are 0. */
  @C(value = "MPI_Dims_create", section = "8.5.2")
  default void dimsCreate(int nnodes, int ndims, @InOut int[] dims) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Graph_create} (§8.5.3): makes a communicator of a graph that every rank gives whole.
   */
  @C(value = "MPI_Graph_create", section = "8.5.3")
  default Comm graphCreate(Comm comm, int nnodes, int[] index, int[] edges, boolean reorder) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Dist_graph_create_adjacent} (§8.5.4): makes a communicator of a graph, of which each
   * rank gives its own edges.
   */
  @C(value = "MPI_Dist_graph_create_adjacent", section = "8.5.4", since = "2.2")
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
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Dist_graph_create} (§8.5.4): makes a communicator of a graph, of which each rank
   * gives any edges.
   */
  @C(value = "MPI_Dist_graph_create", section = "8.5.4", since = "2.2")
  default Comm distGraphCreate(
      Comm comm,
      int n,
      int[] sources,
      int[] degrees,
      int[] destinations,
      int[] weights,
      Info info,
      boolean reorder) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Topo_test} (§8.5.5): the kind of a communicator's topology. */
  @C(value = "MPI_Topo_test", section = "8.5.5")
  default TopologyKind topoTest(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Graphdims_get} (§8.5.5): the numbers of nodes and edges of a graph. */
  @C(value = "MPI_Graphdims_get", section = "8.5.5")
  default void graphdimsGet(Comm comm, @Out IntRef nnodes, @Out IntRef nedges) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Graph_get} (§8.5.5): the arrays that a graph was made of. */
  @C(value = "MPI_Graph_get", section = "8.5.5")
  default void graphGet(Comm comm, int maxIndex, int maxEdges, @Out int[] index, @Out int[] edges) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Cartdim_get} (§8.5.5): the number of dimensions of a grid. */
  @C(value = "MPI_Cartdim_get", section = "8.5.5")
  default int cartdimGet(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Cart_get} (§8.5.5): the shape of a grid, and the caller's place in it. */
  @C(value = "MPI_Cart_get", section = "8.5.5")
  default void cartGet(
      Comm comm, int maxDims, @Out int[] dims, @Out int[] periods, @Out int[] coords) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Cart_rank} (§8.5.5): the rank at some coordinates. */
  @C(value = "MPI_Cart_rank", section = "8.5.5")
  default int cartRank(Comm comm, int[] coords) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Cart_coords} (§8.5.5): the coordinates of a rank. */
  @C(value = "MPI_Cart_coords", section = "8.5.5")
  default void cartCoords(Comm comm, int rank, int maxDims, @Out int[] coords) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Graph_neighbors_count} (§8.5.5): the number of a node's neighbours. */
  @C(value = "MPI_Graph_neighbors_count", section = "8.5.5")
  default int graphNeighborsCount(Comm comm, int rank) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Graph_neighbors} (§8.5.5): a node's neighbours. */
  @C(value = "MPI_Graph_neighbors", section = "8.5.5")
  default void graphNeighbors(Comm comm, int rank, int maxNeighbors, @Out int[] neighbors) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Dist_graph_neighbors_count} (§8.5.5): counts the caller's edges, and tells whether
   * they have weights.
   */
  @C(value = "MPI_Dist_graph_neighbors_count", section = "8.5.5", since = "2.2")
  default boolean distGraphNeighborsCount(Comm comm, @Out IntRef indegree, @Out IntRef outdegree) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Dist_graph_neighbors} (§8.5.5): the caller's edges. */
  @C(value = "MPI_Dist_graph_neighbors", section = "8.5.5", since = "2.2")
  default void distGraphNeighbors(
      Comm comm,
      int maxIndegree,
      @Out int[] sources,
      @Out int[] sourceWeights,
      int maxOutdegree,
      @Out int[] destinations,
      @Out int[] destWeights) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Cart_shift} (§8.5.6): the caller's peers in a shift along one dimension. */
  @C(value = "MPI_Cart_shift", section = "8.5.6")
  default void cartShift(
      Comm comm,
      int direction,
      int disp,
      @Out @As(RANK) IntRef source,
      @Out @As(RANK) IntRef dest) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Cart_sub} (§8.5.7): splits a grid into grids of some of its dimensions. */
  @C(value = "MPI_Cart_sub", section = "8.5.7")
  default Comm cartSub(Comm comm, int[] remainDims) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Cart_map} (§8.5.8): the rank that the caller could have in a grid. */
  @C(value = "MPI_Cart_map", section = "8.5.8")
  @As(MEMBER)
  default int cartMap(Comm comm, int ndims, int[] dims, int[] periods) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Graph_map} (§8.5.8): the rank that the caller could have in a graph. */
  @C(value = "MPI_Graph_map", section = "8.5.8")
  @As(MEMBER)
  default int graphMap(Comm comm, int nnodes, int[] index, int[] edges) {
    throw new UnsupportedException();
  }
}
