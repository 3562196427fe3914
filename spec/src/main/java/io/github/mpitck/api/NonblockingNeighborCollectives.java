package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** The nonblocking neighbourhood collectives (§8.7). */
public interface NonblockingNeighborCollectives {
  /** {@code MPI_Ineighbor_allgather} (§8.7.1): starts an {@code MPI_Neighbor_allgather}. */
  @C(value = "MPI_Ineighbor_allgather", section = "8.7.1", since = "3.0")
  default Request ineighborAllgather(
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
   * {@code MPI_Ineighbor_allgather_c} (§8.7.1): as {@code MPI_Ineighbor_allgather}, with large
   * counts.
   */
  @C(value = "MPI_Ineighbor_allgather_c", section = "8.7.1", since = "4.0")
  default Request ineighborAllgatherC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ineighbor_allgatherv} (§8.7.1): starts an {@code MPI_Neighbor_allgatherv}. */
  @C(value = "MPI_Ineighbor_allgatherv", section = "8.7.1", since = "3.0")
  default Request ineighborAllgatherv(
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
   * {@code MPI_Ineighbor_allgatherv_c} (§8.7.1): as {@code MPI_Ineighbor_allgatherv}, with large
   * counts.
   */
  @C(value = "MPI_Ineighbor_allgatherv_c", section = "8.7.1", since = "4.0")
  default Request ineighborAllgathervC(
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

  /** {@code MPI_Ineighbor_alltoall} (§8.7.2): starts an {@code MPI_Neighbor_alltoall}. */
  @C(value = "MPI_Ineighbor_alltoall", section = "8.7.2", since = "3.0")
  default Request ineighborAlltoall(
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
   * {@code MPI_Ineighbor_alltoall_c} (§8.7.2): as {@code MPI_Ineighbor_alltoall}, with large
   * counts.
   */
  @C(value = "MPI_Ineighbor_alltoall_c", section = "8.7.2", since = "4.0")
  default Request ineighborAlltoallC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ineighbor_alltoallv} (§8.7.2): starts an {@code MPI_Neighbor_alltoallv}. */
  @C(value = "MPI_Ineighbor_alltoallv", section = "8.7.2", since = "3.0")
  default Request ineighborAlltoallv(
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
   * {@code MPI_Ineighbor_alltoallv_c} (§8.7.2): as {@code MPI_Ineighbor_alltoallv}, with large
   * counts.
   */
  @C(value = "MPI_Ineighbor_alltoallv_c", section = "8.7.2", since = "4.0")
  default Request ineighborAlltoallvC(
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

  /** {@code MPI_Ineighbor_alltoallw} (§8.7.2): starts an {@code MPI_Neighbor_alltoallw}. */
  @C(value = "MPI_Ineighbor_alltoallw", section = "8.7.2", since = "3.0")
  default Request ineighborAlltoallw(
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
   * {@code MPI_Ineighbor_alltoallw_c} (§8.7.2): as {@code MPI_Ineighbor_alltoallw}, with large
   * counts.
   */
  @C(value = "MPI_Ineighbor_alltoallw_c", section = "8.7.2", since = "4.0")
  default Request ineighborAlltoallwC(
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
