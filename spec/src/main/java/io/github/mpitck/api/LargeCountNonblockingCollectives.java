package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.ROOT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 6: the nonblocking collective operations whose counts are of type {@code MPI_Count}. */
public interface LargeCountNonblockingCollectives {
  /** {@code MPI_Ibcast_c} (§6.12.2): as {@code MPI_Ibcast}, with large counts. */
  @C(value = "MPI_Ibcast_c", section = "6.12.2", since = "4.0")
  default Request ibcastC(
      @InOut MemorySegment buffer, long count, Datatype datatype, @As(ROOT) int root, Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Igather_c} (§6.12.3): as {@code MPI_Igather}, with large counts. */
  @C(value = "MPI_Igather_c", section = "6.12.3", since = "4.0")
  default Request igatherC(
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

  /** {@code MPI_Igatherv_c} (§6.12.3): as {@code MPI_Igatherv}, with large counts. */
  @C(value = "MPI_Igatherv_c", section = "6.12.3", since = "4.0")
  default Request igathervC(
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

  /** {@code MPI_Iscatter_c} (§6.12.4): as {@code MPI_Iscatter}, with large counts. */
  @C(value = "MPI_Iscatter_c", section = "6.12.4", since = "4.0")
  default Request iscatterC(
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

  /** {@code MPI_Iscatterv_c} (§6.12.4): as {@code MPI_Iscatterv}, with large counts. */
  @C(value = "MPI_Iscatterv_c", section = "6.12.4", since = "4.0")
  default Request iscattervC(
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

  /** {@code MPI_Iallgather_c} (§6.12.5): as {@code MPI_Iallgather}, with large counts. */
  @C(value = "MPI_Iallgather_c", section = "6.12.5", since = "4.0")
  default Request iallgatherC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iallgatherv_c} (§6.12.5): as {@code MPI_Iallgatherv}, with large counts. */
  @C(value = "MPI_Iallgatherv_c", section = "6.12.5", since = "4.0")
  default Request iallgathervC(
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

  /** {@code MPI_Ialltoall_c} (§6.12.6): as {@code MPI_Ialltoall}, with large counts. */
  @C(value = "MPI_Ialltoall_c", section = "6.12.6", since = "4.0")
  default Request ialltoallC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ialltoallv_c} (§6.12.6): as {@code MPI_Ialltoallv}, with large counts. */
  @C(value = "MPI_Ialltoallv_c", section = "6.12.6", since = "4.0")
  default Request ialltoallvC(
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

  /** {@code MPI_Ialltoallw_c} (§6.12.6): as {@code MPI_Ialltoallw}, with large counts. */
  @C(value = "MPI_Ialltoallw_c", section = "6.12.6", since = "4.0")
  default Request ialltoallwC(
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

  /** {@code MPI_Ireduce_c} (§6.12.7): as {@code MPI_Ireduce}, with large counts. */
  @C(value = "MPI_Ireduce_c", section = "6.12.7", since = "4.0")
  default Request ireduceC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iallreduce_c} (§6.12.8): as {@code MPI_Iallreduce}, with large counts. */
  @C(value = "MPI_Iallreduce_c", section = "6.12.8", since = "4.0")
  default Request iallreduceC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Ireduce_scatter_block_c} (§6.12.9): as {@code MPI_Ireduce_scatter_block}, with large
   * counts.
   */
  @C(value = "MPI_Ireduce_scatter_block_c", section = "6.12.9", since = "4.0")
  default Request ireduceScatterBlockC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long recvcount,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Ireduce_scatter_c} (§6.12.10): as {@code MPI_Ireduce_scatter}, with large counts.
   */
  @C(value = "MPI_Ireduce_scatter_c", section = "6.12.10", since = "4.0")
  default Request ireduceScatterC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iscan_c} (§6.12.11): as {@code MPI_Iscan}, with large counts. */
  @C(value = "MPI_Iscan_c", section = "6.12.11", since = "4.0")
  default Request iscanC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iexscan_c} (§6.12.12): as {@code MPI_Iexscan}, with large counts. */
  @C(value = "MPI_Iexscan_c", section = "6.12.12", since = "4.0")
  default Request iexscanC(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }
}
