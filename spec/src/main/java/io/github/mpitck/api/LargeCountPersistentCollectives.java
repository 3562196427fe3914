package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.ROOT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 6: the persistent collective operations whose counts are of type {@code MPI_Count}. */
public interface LargeCountPersistentCollectives {
  /** {@code MPI_Bcast_init_c} (§6.13.2): as {@code MPI_Bcast_init}, with large counts. */
  @C(value = "MPI_Bcast_init_c", section = "6.13.2", since = "4.0")
  default Request bcastInitC(
      @InOut MemorySegment buffer,
      long count,
      Datatype datatype,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Gather_init_c} (§6.13.3): as {@code MPI_Gather_init}, with large counts. */
  @C(value = "MPI_Gather_init_c", section = "6.13.3", since = "4.0")
  default Request gatherInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Gatherv_init_c} (§6.13.3): as {@code MPI_Gatherv_init}, with large counts. */
  @C(value = "MPI_Gatherv_init_c", section = "6.13.3", since = "4.0")
  default Request gathervInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Scatter_init_c} (§6.13.4): as {@code MPI_Scatter_init}, with large counts. */
  @C(value = "MPI_Scatter_init_c", section = "6.13.4", since = "4.0")
  default Request scatterInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Scatterv_init_c} (§6.13.4): as {@code MPI_Scatterv_init}, with large counts. */
  @C(value = "MPI_Scatterv_init_c", section = "6.13.4", since = "4.0")
  default Request scattervInitC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] displs,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Allgather_init_c} (§6.13.5): as {@code MPI_Allgather_init}, with large counts. */
  @C(value = "MPI_Allgather_init_c", section = "6.13.5", since = "4.0")
  default Request allgatherInitC(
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

  /** {@code MPI_Allgatherv_init_c} (§6.13.5): as {@code MPI_Allgatherv_init}, with large counts. */
  @C(value = "MPI_Allgatherv_init_c", section = "6.13.5", since = "4.0")
  default Request allgathervInitC(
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

  /** {@code MPI_Alltoall_init_c} (§6.13.6): as {@code MPI_Alltoall_init}, with large counts. */
  @C(value = "MPI_Alltoall_init_c", section = "6.13.6", since = "4.0")
  default Request alltoallInitC(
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

  /** {@code MPI_Alltoallv_init_c} (§6.13.6): as {@code MPI_Alltoallv_init}, with large counts. */
  @C(value = "MPI_Alltoallv_init_c", section = "6.13.6", since = "4.0")
  default Request alltoallvInitC(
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

  /** {@code MPI_Alltoallw_init_c} (§6.13.6): as {@code MPI_Alltoallw_init}, with large counts. */
  @C(value = "MPI_Alltoallw_init_c", section = "6.13.6", since = "4.0")
  default Request alltoallwInitC(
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

  /** {@code MPI_Reduce_init_c} (§6.13.7): as {@code MPI_Reduce_init}, with large counts. */
  @C(value = "MPI_Reduce_init_c", section = "6.13.7", since = "4.0")
  default Request reduceInitC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      @As(ROOT) int root,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Allreduce_init_c} (§6.13.8): as {@code MPI_Allreduce_init}, with large counts. */
  @C(value = "MPI_Allreduce_init_c", section = "6.13.8", since = "4.0")
  default Request allreduceInitC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Reduce_scatter_block_init_c} (§6.13.9): as {@code MPI_Reduce_scatter_block_init},
   * with large counts.
   */
  @C(value = "MPI_Reduce_scatter_block_init_c", section = "6.13.9", since = "4.0")
  default Request reduceScatterBlockInitC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Reduce_scatter_init_c} (§6.13.10): as {@code MPI_Reduce_scatter_init}, with large
   * counts.
   */
  @C(value = "MPI_Reduce_scatter_init_c", section = "6.13.10", since = "4.0")
  default Request reduceScatterInitC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Scan_init_c} (§6.13.11): as {@code MPI_Scan_init}, with large counts. */
  @C(value = "MPI_Scan_init_c", section = "6.13.11", since = "4.0")
  default Request scanInitC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Exscan_init_c} (§6.13.12): as {@code MPI_Exscan_init}, with large counts. */
  @C(value = "MPI_Exscan_init_c", section = "6.13.12", since = "4.0")
  default Request exscanInitC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    throw new UnsupportedException();
  }
}
