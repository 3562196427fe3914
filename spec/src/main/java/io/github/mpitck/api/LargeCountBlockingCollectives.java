package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.ROOT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 6: the blocking collective operations whose counts are of type {@code MPI_Count}. */
public interface LargeCountBlockingCollectives {
  /** {@code MPI_Bcast_c} (§6.4): as {@code MPI_Bcast}, with large counts. */
  @C(value = "MPI_Bcast_c", section = "6.4", since = "4.0")
  default void bcastC(
      @InOut MemorySegment buffer, long count, Datatype datatype, @As(ROOT) int root, Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Gather_c} (§6.5): as {@code MPI_Gather}, with large counts. */
  @C(value = "MPI_Gather_c", section = "6.5", since = "4.0")
  default void gatherC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Gatherv_c} (§6.5): as {@code MPI_Gatherv}, with large counts. */
  @C(value = "MPI_Gatherv_c", section = "6.5", since = "4.0")
  default void gathervC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Scatter_c} (§6.6): as {@code MPI_Scatter}, with large counts. */
  @C(value = "MPI_Scatter_c", section = "6.6", since = "4.0")
  default void scatterC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Scatterv_c} (§6.6): as {@code MPI_Scatterv}, with large counts. */
  @C(value = "MPI_Scatterv_c", section = "6.6", since = "4.0")
  default void scattervC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] displs,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Allgather_c} (§6.7): as {@code MPI_Allgather}, with large counts. */
  @C(value = "MPI_Allgather_c", section = "6.7", since = "4.0")
  default void allgatherC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Allgatherv_c} (§6.7): as {@code MPI_Allgatherv}, with large counts. */
  @C(value = "MPI_Allgatherv_c", section = "6.7", since = "4.0")
  default void allgathervC(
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

  /** {@code MPI_Alltoall_c} (§6.8): as {@code MPI_Alltoall}, with large counts. */
  @C(value = "MPI_Alltoall_c", section = "6.8", since = "4.0")
  default void alltoallC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Alltoallv_c} (§6.8): as {@code MPI_Alltoallv}, with large counts. */
  @C(value = "MPI_Alltoallv_c", section = "6.8", since = "4.0")
  default void alltoallvC(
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

  /** {@code MPI_Alltoallw_c} (§6.8): as {@code MPI_Alltoallw}, with large counts. */
  @C(value = "MPI_Alltoallw_c", section = "6.8", since = "4.0")
  default void alltoallwC(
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

  /** {@code MPI_Reduce_c} (§6.9.1): as {@code MPI_Reduce}, with large counts. */
  @C(value = "MPI_Reduce_c", section = "6.9.1", since = "4.0")
  default void reduceC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Allreduce_c} (§6.9.6): as {@code MPI_Allreduce}, with large counts. */
  @C(value = "MPI_Allreduce_c", section = "6.9.6", since = "4.0")
  default void allreduceC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Reduce_scatter_block_c} (§6.10.1): as {@code MPI_Reduce_scatter_block}, with large
   * counts.
   */
  @C(value = "MPI_Reduce_scatter_block_c", section = "6.10.1", since = "4.0")
  default void reduceScatterBlockC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Reduce_scatter_c} (§6.10.2): as {@code MPI_Reduce_scatter}, with large counts. */
  @C(value = "MPI_Reduce_scatter_c", section = "6.10.2", since = "4.0")
  default void reduceScatterC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Scan_c} (§6.11.1): as {@code MPI_Scan}, with large counts. */
  @C(value = "MPI_Scan_c", section = "6.11.1", since = "4.0")
  default void scanC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Exscan_c} (§6.11.2): as {@code MPI_Exscan}, with large counts. */
  @C(value = "MPI_Exscan_c", section = "6.11.2", since = "4.0")
  default void exscanC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }
}
