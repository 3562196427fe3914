package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.ROOT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 6: the persistent collective operations. */
public interface PersistentCollectives {
  /**
   * {@code MPI_Barrier_init} (§6.13.1): makes a persistent request for what {@code MPI_Barrier}
   * does.
   */
  @C(value = "MPI_Barrier_init", section = "6.13.1", since = "4.0")
  default Request barrierInit(Comm comm, Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Bcast_init} (§6.13.2): makes a persistent request for what {@code MPI_Bcast} does.
   */
  @C(value = "MPI_Bcast_init", section = "6.13.2", since = "4.0")
  default Request bcastInit(
      @InOut MemorySegment buffer,
      int count,
      Datatype datatype,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Gather_init} (§6.13.3): makes a persistent request for what {@code MPI_Gather} does.
   */
  @C(value = "MPI_Gather_init", section = "6.13.3", since = "4.0")
  default Request gatherInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Gatherv_init} (§6.13.3): makes a persistent request for what {@code MPI_Gatherv}
   * does.
   */
  @C(value = "MPI_Gatherv_init", section = "6.13.3", since = "4.0")
  default Request gathervInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Scatter_init} (§6.13.4): makes a persistent request for what {@code MPI_Scatter}
   * does.
   */
  @C(value = "MPI_Scatter_init", section = "6.13.4", since = "4.0")
  default Request scatterInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Scatterv_init} (§6.13.4): makes a persistent request for what {@code MPI_Scatterv}
   * does.
   */
  @C(value = "MPI_Scatterv_init", section = "6.13.4", since = "4.0")
  default Request scattervInit(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] displs,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Allgather_init} (§6.13.5): makes a persistent request for what {@code MPI_Allgather}
   * does.
   */
  @C(value = "MPI_Allgather_init", section = "6.13.5", since = "4.0")
  default Request allgatherInit(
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
   * {@code MPI_Allgatherv_init} (§6.13.5): makes a persistent request for what {@code
   * MPI_Allgatherv} does.
   */
  @C(value = "MPI_Allgatherv_init", section = "6.13.5", since = "4.0")
  default Request allgathervInit(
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
   * {@code MPI_Alltoall_init} (§6.13.6): makes a persistent request for what {@code MPI_Alltoall}
   * does.
   */
  @C(value = "MPI_Alltoall_init", section = "6.13.6", since = "4.0")
  default Request alltoallInit(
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
   * {@code MPI_Alltoallv_init} (§6.13.6): makes a persistent request for what {@code MPI_Alltoallv}
   * does.
   */
  @C(value = "MPI_Alltoallv_init", section = "6.13.6", since = "4.0")
  default Request alltoallvInit(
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
   * {@code MPI_Alltoallw_init} (§6.13.6): makes a persistent request for what {@code MPI_Alltoallw}
   * does.
   */
  @C(value = "MPI_Alltoallw_init", section = "6.13.6", since = "4.0")
  default Request alltoallwInit(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype[] sendtypes,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype[] recvtypes,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Reduce_init} (§6.13.7): makes a persistent request for what {@code MPI_Reduce} does.
   */
  @C(value = "MPI_Reduce_init", section = "6.13.7", since = "4.0")
  default Request reduceInit(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Allreduce_init} (§6.13.8): makes a persistent request for what {@code MPI_Allreduce}
   * does.
   */
  @C(value = "MPI_Allreduce_init", section = "6.13.8", since = "4.0")
  default Request allreduceInit(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Reduce_scatter_block_init} (§6.13.9): makes a persistent request for what {@code
   * MPI_Reduce_scatter_block} does.
   */
  @C(value = "MPI_Reduce_scatter_block_init", section = "6.13.9", since = "4.0")
  default Request reduceScatterBlockInit(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Reduce_scatter_init} (§6.13.10): makes a persistent request for what {@code
   * MPI_Reduce_scatter} does.
   */
  @C(value = "MPI_Reduce_scatter_init", section = "6.13.10", since = "4.0")
  default Request reduceScatterInit(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Scan_init} (§6.13.11): makes a persistent request for what {@code MPI_Scan} does.
   */
  @C(value = "MPI_Scan_init", section = "6.13.11", since = "4.0")
  default Request scanInit(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Exscan_init} (§6.13.12): makes a persistent request for what {@code MPI_Exscan}
   * does.
   */
  @C(value = "MPI_Exscan_init", section = "6.13.12", since = "4.0")
  default Request exscanInit(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }
}
