package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Op;
import io.github.mpitck.reference.collective.Movements;
import java.lang.foreign.MemorySegment;

/** The blocking collective operations (§6.3 to §6.11). */
interface BlockingCollectiveCalls extends CollectiveCalls {
  @Override
  default void barrier(Comm comm) {
    blocking("MPI_Barrier", comm, Movements.barrier());
  }

  @Override
  default void bcastC(MemorySegment buffer, long count, Datatype datatype, int root, Comm comm) {
    blocking("MPI_Bcast", comm, Movements.broadcast(one(buffer, count, datatype), root));
  }

  @Override
  default void gatherC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    blocking(
        "MPI_Gather",
        comm,
        Movements.gather(
            one(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype), root));
  }

  @Override
  default void gathervC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      int root,
      Comm comm) {
    blocking(
        "MPI_Gatherv",
        comm,
        Movements.gather(
            one(sendbuf, sendcount, sendtype),
            varying(recvbuf, recvcounts, displs, recvtype),
            root));
  }

  @Override
  default void scatterC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    blocking(
        "MPI_Scatter",
        comm,
        Movements.scatter(
            even(sendbuf, sendcount, sendtype), one(recvbuf, recvcount, recvtype), root));
  }

  @Override
  default void scattervC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] displs,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    blocking(
        "MPI_Scatterv",
        comm,
        Movements.scatter(
            varying(sendbuf, sendcounts, displs, sendtype),
            one(recvbuf, recvcount, recvtype),
            root));
  }

  @Override
  default void allgatherC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    blocking(
        "MPI_Allgather",
        comm,
        Movements.allgather(one(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default void allgathervC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      Comm comm) {
    blocking(
        "MPI_Allgatherv",
        comm,
        Movements.allgather(
            one(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, displs, recvtype)));
  }

  @Override
  default void alltoallC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    blocking(
        "MPI_Alltoall",
        comm,
        Movements.alltoall(even(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default void alltoallvC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] sdispls,
      Datatype sendtype,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] rdispls,
      Datatype recvtype,
      Comm comm) {
    blocking(
        "MPI_Alltoallv",
        comm,
        Movements.alltoall(
            varying(sendbuf, sendcounts, sdispls, sendtype),
            varying(recvbuf, recvcounts, rdispls, recvtype)));
  }

  @Override
  default void alltoallwC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] sdispls,
      Datatype[] sendtypes,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] rdispls,
      Datatype[] recvtypes,
      Comm comm) {
    blocking(
        "MPI_Alltoallw",
        comm,
        Movements.alltoall(
            typed(sendbuf, sendcounts, sdispls, sendtypes),
            typed(recvbuf, recvcounts, rdispls, recvtypes)));
  }

  @Override
  default void reduceC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      int root,
      Comm comm) {
    blocking("MPI_Reduce", comm, reduction(sendbuf, recvbuf, datatype, op).toRoot(count, root));
  }

  @Override
  default void allreduceC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    blocking("MPI_Allreduce", comm, reduction(sendbuf, recvbuf, datatype, op).toAll(count));
  }

  @Override
  default void reduceScatterBlockC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long recvcount,
      Datatype datatype,
      Op op,
      Comm comm) {
    blocking(
        "MPI_Reduce_scatter_block",
        comm,
        reduction(sendbuf, recvbuf, datatype, op).scattered(recvcount));
  }

  @Override
  default void reduceScatterC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm) {
    blocking(
        "MPI_Reduce_scatter",
        comm,
        reduction(sendbuf, recvbuf, datatype, op).scattered(recvcounts));
  }

  @Override
  default void scanC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    blocking("MPI_Scan", comm, reduction(sendbuf, recvbuf, datatype, op).inclusivePrefix(count));
  }

  @Override
  default void exscanC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    blocking("MPI_Exscan", comm, reduction(sendbuf, recvbuf, datatype, op).exclusivePrefix(count));
  }
}
