package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Op;
import io.github.mpitck.api.Request;
import java.lang.foreign.MemorySegment;

/** The nonblocking collective operations with {@code int} counts, which only widen them. */
interface IntCountNonblockingCollectiveCalls extends NonblockingCollectiveCalls {
  @Override
  default Request ibcast(MemorySegment buffer, int count, Datatype datatype, int root, Comm comm) {
    return ibcastC(buffer, count, datatype, root, comm);
  }

  @Override
  default Request igather(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    return igatherC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm);
  }

  @Override
  default Request igatherv(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      int root,
      Comm comm) {
    return igathervC(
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
  default Request iscatter(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    return iscatterC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm);
  }

  @Override
  default Request iscatterv(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] displs,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    return iscattervC(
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
  default Request iallgather(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    return iallgatherC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm);
  }

  @Override
  default Request iallgatherv(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      Comm comm) {
    return iallgathervC(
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
  default Request ialltoall(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    return ialltoallC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm);
  }

  @Override
  default Request ialltoallv(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype recvtype,
      Comm comm) {
    return ialltoallvC(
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
  default Request ialltoallw(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype[] sendtypes,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype[] recvtypes,
      Comm comm) {
    return ialltoallwC(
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
  default Request ireduce(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      int root,
      Comm comm) {
    return ireduceC(sendbuf, recvbuf, count, datatype, op, root, comm);
  }

  @Override
  default Request iallreduce(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    return iallreduceC(sendbuf, recvbuf, count, datatype, op, comm);
  }

  @Override
  default Request ireduceScatterBlock(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int recvcount,
      Datatype datatype,
      Op op,
      Comm comm) {
    return ireduceScatterBlockC(sendbuf, recvbuf, recvcount, datatype, op, comm);
  }

  @Override
  default Request ireduceScatter(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm) {
    return ireduceScatterC(sendbuf, recvbuf, widened(recvcounts), datatype, op, comm);
  }

  @Override
  default Request iscan(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    return iscanC(sendbuf, recvbuf, count, datatype, op, comm);
  }

  @Override
  default Request iexscan(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm) {
    return iexscanC(sendbuf, recvbuf, count, datatype, op, comm);
  }
}
