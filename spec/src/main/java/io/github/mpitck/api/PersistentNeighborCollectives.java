package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** The persistent neighbourhood collectives (§8.8). */
public interface PersistentNeighborCollectives {
  /**
   * {@code MPI_Neighbor_allgather_init} (§8.8.1): makes a persistent request for {@code
   * MPI_Neighbor_allgather}.
   */
  @C(value = "MPI_Neighbor_allgather_init", section = "8.8.1", since = "4.0")
  default Request neighborAllgatherInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_allgather_init_c} (§8.8.1): as {@code MPI_Neighbor_allgather_init}, with
   * large counts.
   */
  @C(value = "MPI_Neighbor_allgather_init_c", section = "8.8.1", since = "4.0")
  default Request neighborAllgatherInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_allgatherv_init} (§8.8.1): makes a persistent request for {@code
   * MPI_Neighbor_allgatherv}.
   */
  @C(value = "MPI_Neighbor_allgatherv_init", section = "8.8.1", since = "4.0")
  default Request neighborAllgathervInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_allgatherv_init_c} (§8.8.1): as {@code MPI_Neighbor_allgatherv_init}, with
   * large counts.
   */
  @C(value = "MPI_Neighbor_allgatherv_init_c", section = "8.8.1", since = "4.0")
  default Request neighborAllgathervInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_alltoall_init} (§8.8.2): makes a persistent request for {@code
   * MPI_Neighbor_alltoall}.
   */
  @C(value = "MPI_Neighbor_alltoall_init", section = "8.8.2", since = "4.0")
  default Request neighborAlltoallInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_alltoall_init_c} (§8.8.2): as {@code MPI_Neighbor_alltoall_init}, with
   * large counts.
   */
  @C(value = "MPI_Neighbor_alltoall_init_c", section = "8.8.2", since = "4.0")
  default Request neighborAlltoallInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_alltoallv_init} (§8.8.2): makes a persistent request for {@code
   * MPI_Neighbor_alltoallv}.
   */
  @C(value = "MPI_Neighbor_alltoallv_init", section = "8.8.2", since = "4.0")
  default Request neighborAlltoallvInit(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype recvtype,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_alltoallv_init_c} (§8.8.2): as {@code MPI_Neighbor_alltoallv_init}, with
   * large counts.
   */
  @C(value = "MPI_Neighbor_alltoallv_init_c", section = "8.8.2", since = "4.0")
  default Request neighborAlltoallvInitC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] sdispls,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long[] recvcounts,
      long[] rdispls,
      Datatype recvtype,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_alltoallw_init} (§8.8.2): makes a persistent request for {@code
   * MPI_Neighbor_alltoallw}.
   */
  @C(value = "MPI_Neighbor_alltoallw_init", section = "8.8.2", since = "4.0")
  default Request neighborAlltoallwInit(
      MemorySegment sendbuf,
      int[] sendcounts,
      long[] sdispls,
      Datatype[] sendtypes,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      long[] rdispls,
      Datatype[] recvtypes,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Neighbor_alltoallw_init_c} (§8.8.2): as {@code MPI_Neighbor_alltoallw_init}, with
   * large counts.
   */
  @C(value = "MPI_Neighbor_alltoallw_init_c", section = "8.8.2", since = "4.0")
  default Request neighborAlltoallwInitC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] sdispls,
      Datatype[] sendtypes,
      @Out MemorySegment recvbuf,
      long[] recvcounts,
      long[] rdispls,
      Datatype[] recvtypes,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }
}
