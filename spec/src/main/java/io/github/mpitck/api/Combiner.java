package io.github.mpitck.api;

/** Which constructor made a datatype (§5.1.13). */
public enum Combiner implements Named {
  NAMED,
  DUP,
  CONTIGUOUS,
  VECTOR,
  HVECTOR,
  INDEXED,
  HINDEXED,
  INDEXED_BLOCK,
  HINDEXED_BLOCK,
  STRUCT,
  SUBARRAY,
  DARRAY,
  RESIZED;

  @Override
  public String cName() {
    return "MPI_COMBINER_" + name();
  }
}
