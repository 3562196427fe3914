package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.ROOT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 6: the blocking collective operations. */
public interface BlockingCollectives {
  /** {@code MPI_Barrier} (§6.3): waits until every rank has called it. */
  @C(value = "MPI_Barrier", section = "6.3")
  default void barrier(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Bcast} (§6.4): copies the root's buffer to every rank. */
  @C(value = "MPI_Bcast", section = "6.4")
  default void bcast(
      @InOut MemorySegment buffer, int count, Datatype datatype, @As(ROOT) int root, Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Gather} (§6.5): collects a block from each rank at the root. */
  @C(value = "MPI_Gather", section = "6.5")
  default void gather(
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

  /** {@code MPI_Gatherv} (§6.5): gathers blocks that each have their own size and place. */
  @C(value = "MPI_Gatherv", section = "6.5")
  default void gatherv(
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

  /** {@code MPI_Scatter} (§6.6): gives each rank a block of the root's. */
  @C(value = "MPI_Scatter", section = "6.6")
  default void scatter(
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

  /** {@code MPI_Scatterv} (§6.6): scatters blocks that each have their own size and place. */
  @C(value = "MPI_Scatterv", section = "6.6")
  default void scatterv(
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

  /** {@code MPI_Allgather} (§6.7): collects a block from each rank at every rank. */
  @C(value = "MPI_Allgather", section = "6.7")
  default void allgather(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Allgatherv} (§6.7): gathers blocks of differing sizes at every rank. */
  @C(value = "MPI_Allgatherv", section = "6.7")
  default void allgatherv(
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

  /** {@code MPI_Alltoall} (§6.8): sends a block from each rank to each rank. */
  @C(value = "MPI_Alltoall", section = "6.8")
  default void alltoall(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Alltoallv} (§6.8): exchanges blocks that each have their own size and place. */
  @C(value = "MPI_Alltoallv", section = "6.8")
  default void alltoallv(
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
   * {@code MPI_Alltoallw} (§6.8): exchanges blocks that each have their own type, at displacements
   * in bytes.
   */
  @C(value = "MPI_Alltoallw", section = "6.8", since = "2.0")
  default void alltoallw(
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

  /** {@code MPI_Reduce} (§6.9.1): combines the ranks' vectors at the root. */
  @C(value = "MPI_Reduce", section = "6.9.1")
  default void reduce(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      @As(ROOT) int root,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Allreduce} (§6.9.6): combines the ranks' vectors at every rank. */
  @C(value = "MPI_Allreduce", section = "6.9.6")
  default void allreduce(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Reduce_scatter_block} (§6.10.1): combines the ranks' vectors, and gives each rank an
   * equal block.
   */
  @C(value = "MPI_Reduce_scatter_block", section = "6.10.1", since = "2.2")
  default void reduceScatterBlock(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int recvcount,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Reduce_scatter} (§6.10.2): combines the ranks' vectors, and gives each rank a block
   * of its own size.
   */
  @C(value = "MPI_Reduce_scatter", section = "6.10.2")
  default void reduceScatter(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Scan} (§6.11.1): combines the vectors of the ranks up to the caller's. */
  @C(value = "MPI_Scan", section = "6.11.1")
  default void scan(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Exscan} (§6.11.2): combines the vectors of the ranks below the caller's. */
  @C(value = "MPI_Exscan", section = "6.11.2", since = "2.0")
  default void exscan(
      MemorySegment sendbuf,
      @Out MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    throw new UnsupportedException();
  }
}
