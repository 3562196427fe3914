package io.github.mpitck.api;

/** What {@code MPI_Topo_test} tells (§8.5.5). */
public enum TopologyKind implements Named {
  UNDEFINED,
  CART,
  GRAPH,
  DIST_GRAPH
}
