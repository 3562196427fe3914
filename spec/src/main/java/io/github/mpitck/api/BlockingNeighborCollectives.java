package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** The blocking neighbourhood collectives (§8.6). */
public interface BlockingNeighborCollectives {
  /**
   * {@code MPI_Neighbor_allgather} (§8.6.1): sends one block to every neighbour, and gets one from
   * each.
   */
  @C(value = "MPI_Neighbor_allgather", section = "8.6.1", since = "3.0")
  default void neighborAllgather(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_allgather_c} (§8.6.1): as {@code MPI_Neighbor_allgather}, with large
   * counts.
   */
  @C(value = "MPI_Neighbor_allgather_c", section = "8.6.1", since = "4.0")
  default void neighborAllgatherC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_allgatherv} (§8.6.1): gathers blocks of varying sizes from the neighbours.
   */
  @C(value = "MPI_Neighbor_allgatherv", section = "8.6.1", since = "3.0")
  default void neighborAllgatherv(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_allgatherv_c} (§8.6.1): as {@code MPI_Neighbor_allgatherv}, with large
   * counts.
   */
  @C(value = "MPI_Neighbor_allgatherv_c", section = "8.6.1", since = "4.0")
  default void neighborAllgathervC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Neighbor_alltoall} (§8.6.2): exchanges a block with each neighbour. */
  @C(value = "MPI_Neighbor_alltoall", section = "8.6.2", since = "3.0")
  default void neighborAlltoall(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_alltoall_c} (§8.6.2): as {@code MPI_Neighbor_alltoall}, with large counts.
   */
  @C(value = "MPI_Neighbor_alltoall_c", section = "8.6.2", since = "4.0")
  default void neighborAlltoallC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_alltoallv} (§8.6.2): exchanges blocks of varying sizes with the neighbours.
   */
  @C(value = "MPI_Neighbor_alltoallv", section = "8.6.2", since = "3.0")
  default void neighborAlltoallv(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_alltoallv_c} (§8.6.2): as {@code MPI_Neighbor_alltoallv}, with large
   * counts.
   */
  @C(value = "MPI_Neighbor_alltoallv_c", section = "8.6.2", since = "4.0")
  default void neighborAlltoallvC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] sdispls,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long[] recvcounts,
      long[] rdispls,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_alltoallw} (§8.6.2): exchanges blocks of varying types with the neighbours.
   */
  @C(value = "MPI_Neighbor_alltoallw", section = "8.6.2", since = "3.0")
  default void neighborAlltoallw(
      MemorySegment sendbuf,
      int[] sendcounts,
      long[] sdispls,
      Datatype[] sendtypes,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      long[] rdispls,
      Datatype[] recvtypes,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_alltoallw_c} (§8.6.2): as {@code MPI_Neighbor_alltoallw}, with large
   * counts.
   */
  @C(value = "MPI_Neighbor_alltoallw_c", section = "8.6.2", since = "4.0")
  default void neighborAlltoallwC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] sdispls,
      Datatype[] sendtypes,
      @Out MemorySegment recvbuf,
      long[] recvcounts,
      long[] rdispls,
      Datatype[] recvtypes,
      Comm comm) {
    throw new UnsupportedException();
  }
}
