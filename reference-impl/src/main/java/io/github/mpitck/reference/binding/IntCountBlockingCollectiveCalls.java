package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Op;
import java.lang.foreign.MemorySegment;

/** The blocking collective operations with {@code int} counts, which only widen them. */
interface IntCountBlockingCollectiveCalls extends BlockingCollectiveCalls {
  @Override
  default void bcast(MemorySegment buffer, int count, Datatype datatype, int root, Comm comm) {
    bcastC(buffer, count, datatype, root, comm);
  }

  @Override
  default void gather(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    gatherC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm);
  }

  @Override
  default void gatherv(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      int root,
      Comm comm) {
    gathervC(
        sendbuf,
        sendcount,
        sendtype,
        recvbuf,
        widened(recvcounts),
        widened(displs),
        recvtype,
        root,
        comm);
  }

  @Override
  default void scatter(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    scatterC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm);
  }

  @Override
  default void scatterv(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] displs,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    scattervC(
        sendbuf,
        widened(sendcounts),
        widened(displs),
        sendtype,
        recvbuf,
        recvcount,
        recvtype,
        root,
        comm);
  }

  @Override
  default void allgather(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    allgatherC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm);
  }

  @Override
  default void allgatherv(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      Comm comm) {
    allgathervC(
        sendbuf,
        sendcount,
        sendtype,
        recvbuf,
        widened(recvcounts),
        widened(displs),
        recvtype,
        comm);
  }

  @Override
  default void alltoall(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    alltoallC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm);
  }

  @Override
  default void alltoallv(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype recvtype,
      Comm comm) {
    alltoallvC(
        sendbuf,
        widened(sendcounts),
        widened(sdispls),
        sendtype,
        recvbuf,
        widened(recvcounts),
        widened(rdispls),
        recvtype,
        comm);
  }

  @Override
  default void alltoallw(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype[] sendtypes,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype[] recvtypes,
      Comm comm) {
    alltoallwC(
        sendbuf,
        widened(sendcounts),
        widened(sdispls),
        sendtypes,
        recvbuf,
        widened(recvcounts),
        widened(rdispls),
        recvtypes,
        comm);
  }

  @Override
  default void reduce(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      int root,
      Comm comm) {
    reduceC(sendbuf, recvbuf, count, datatype, op, root, comm);
  }

  @Override
  default void allreduce(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    allreduceC(sendbuf, recvbuf, count, datatype, op, comm);
  }

  @Override
  default void reduceScatterBlock(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int recvcount,
      Datatype datatype,
      Op op,
      Comm comm) {
    reduceScatterBlockC(sendbuf, recvbuf, recvcount, datatype, op, comm);
  }

  @Override
  default void reduceScatter(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm) {
    reduceScatterC(sendbuf, recvbuf, widened(recvcounts), datatype, op, comm);
  }

  @Override
  default void scan(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    scanC(sendbuf, recvbuf, count, datatype, op, comm);
  }

  @Override
  default void exscan(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    exscanC(sendbuf, recvbuf, count, datatype, op, comm);
  }
}
