package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.ROOT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 6: the nonblocking collective operations. */
public interface NonblockingCollectives {
  /** {@code MPI_Ibarrier} (§6.12.1): starts what {@code MPI_Barrier} does. */
  @C(value = "MPI_Ibarrier", section = "6.12.1", since = "3.0")
  default Request ibarrier(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ibcast} (§6.12.2): starts what {@code MPI_Bcast} does. */
  @C(value = "MPI_Ibcast", section = "6.12.2", since = "3.0")
  default Request ibcast(
      @InOut MemorySegment buffer, int count, Datatype datatype, @As(ROOT) int root, Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Igather} (§6.12.3): starts what {@code MPI_Gather} does. */
  @C(value = "MPI_Igather", section = "6.12.3", since = "3.0")
  default Request igather(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Igatherv} (§6.12.3): starts what {@code MPI_Gatherv} does. */
  @C(value = "MPI_Igatherv", section = "6.12.3", since = "3.0")
  default Request igatherv(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iscatter} (§6.12.4): starts what {@code MPI_Scatter} does. */
  @C(value = "MPI_Iscatter", section = "6.12.4", since = "3.0")
  default Request iscatter(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iscatterv} (§6.12.4): starts what {@code MPI_Scatterv} does. */
  @C(value = "MPI_Iscatterv", section = "6.12.4", since = "3.0")
  default Request iscatterv(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] displs,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iallgather} (§6.12.5): starts what {@code MPI_Allgather} does. */
  @C(value = "MPI_Iallgather", section = "6.12.5", since = "3.0")
  default Request iallgather(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iallgatherv} (§6.12.5): starts what {@code MPI_Allgatherv} does. */
  @C(value = "MPI_Iallgatherv", section = "6.12.5", since = "3.0")
  default Request iallgatherv(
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

  /** {@code MPI_Ialltoall} (§6.12.6): starts what {@code MPI_Alltoall} does. */
  @C(value = "MPI_Ialltoall", section = "6.12.6", since = "3.0")
  default Request ialltoall(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ialltoallv} (§6.12.6): starts what {@code MPI_Alltoallv} does. */
  @C(value = "MPI_Ialltoallv", section = "6.12.6", since = "3.0")
  default Request ialltoallv(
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

  /** {@code MPI_Ialltoallw} (§6.12.6): starts what {@code MPI_Alltoallw} does. */
  @C(value = "MPI_Ialltoallw", section = "6.12.6", since = "3.0")
  default Request ialltoallw(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype[] sendtypes,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype[] recvtypes,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ireduce} (§6.12.7): starts what {@code MPI_Reduce} does. */
  @C(value = "MPI_Ireduce", section = "6.12.7", since = "3.0")
  default Request ireduce(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iallreduce} (§6.12.8): starts what {@code MPI_Allreduce} does. */
  @C(value = "MPI_Iallreduce", section = "6.12.8", since = "3.0")
  default Request iallreduce(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Ireduce_scatter_block} (§6.12.9): starts what {@code MPI_Reduce_scatter_block} does.
   */
  @C(value = "MPI_Ireduce_scatter_block", section = "6.12.9", since = "3.0")
  default Request ireduceScatterBlock(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ireduce_scatter} (§6.12.10): starts what {@code MPI_Reduce_scatter} does. */
  @C(value = "MPI_Ireduce_scatter", section = "6.12.10", since = "3.0")
  default Request ireduceScatter(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iscan} (§6.12.11): starts what {@code MPI_Scan} does. */
  @C(value = "MPI_Iscan", section = "6.12.11", since = "3.0")
  default Request iscan(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iexscan} (§6.12.12): starts what {@code MPI_Exscan} does. */
  @C(value = "MPI_Iexscan", section = "6.12.12", since = "3.0")
  default Request iexscan(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }
}
