package io.github.mpitck.api;

/** What {@code MPI_Comm_split_type} groups processes by (§7.4.2). */
public enum SplitType implements Named {
  UNDEFINED,
  COMM_TYPE_SHARED,
  COMM_TYPE_HW_GUIDED,
  COMM_TYPE_HW_UNGUIDED,
  COMM_TYPE_RESOURCE_GUIDED;

  /** The others came with MPI 4.0 and 4.1. */
  @Override
  public boolean isStandard() {
    return this == UNDEFINED || this == COMM_TYPE_SHARED;
  }
}
