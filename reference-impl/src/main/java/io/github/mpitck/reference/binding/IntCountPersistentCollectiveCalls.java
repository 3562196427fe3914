package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.Op;
import io.github.mpitck.api.Request;
import java.lang.foreign.MemorySegment;

/** The persistent collective operations with {@code int} counts, which only widen them. */
interface IntCountPersistentCollectiveCalls extends PersistentCollectiveCalls {
  @Override
  default Request bcastInit(
      MemorySegment buffer, int count, Datatype datatype, int root, Comm comm, Info info) {
    return bcastInitC(buffer, count, datatype, root, comm, info);
  }

  @Override
  default Request gatherInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      int root,
      Comm comm,
      Info info) {
    return gatherInitC(
        sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info);
  }

  @Override
  default Request gathervInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      int root,
      Comm comm,
      Info info) {
    return gathervInitC(
        sendbuf,
        sendcount,
        sendtype,
        recvbuf,
        widened(recvcounts),
        widened(displs),
        recvtype,
        root,
        comm,
        info);
  }

  @Override
  default Request scatterInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      int root,
      Comm comm,
      Info info) {
    return scatterInitC(
        sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info);
  }

  @Override
  default Request scattervInit(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] displs,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      int root,
      Comm comm,
      Info info) {
    return scattervInitC(
        sendbuf,
        widened(sendcounts),
        widened(displs),
        sendtype,
        recvbuf,
        recvcount,
        recvtype,
        root,
        comm,
        info);
  }

  @Override
  default Request allgatherInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return allgatherInitC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info);
  }

  @Override
  default Request allgathervInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return allgathervInitC(
        sendbuf,
        sendcount,
        sendtype,
        recvbuf,
        widened(recvcounts),
        widened(displs),
        recvtype,
        comm,
        info);
  }

  @Override
  default Request alltoallInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return alltoallInitC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info);
  }

  @Override
  default Request alltoallvInit(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return alltoallvInitC(
        sendbuf,
        widened(sendcounts),
        widened(sdispls),
        sendtype,
        recvbuf,
        widened(recvcounts),
        widened(rdispls),
        recvtype,
        comm,
        info);
  }

  @Override
  default Request alltoallwInit(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype[] sendtypes,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype[] recvtypes,
      Comm comm,
      Info info) {
    return alltoallwInitC(
        sendbuf,
        widened(sendcounts),
        widened(sdispls),
        sendtypes,
        recvbuf,
        widened(recvcounts),
        widened(rdispls),
        recvtypes,
        comm,
        info);
  }

  @Override
  default Request reduceInit(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      int root,
      Comm comm,
      Info info) {
    return reduceInitC(sendbuf, recvbuf, count, datatype, op, root, comm, info);
  }

  @Override
  default Request allreduceInit(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    return allreduceInitC(sendbuf, recvbuf, count, datatype, op, comm, info);
  }

  @Override
  default Request reduceScatterBlockInit(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int recvcount,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    return reduceScatterBlockInitC(sendbuf, recvbuf, recvcount, datatype, op, comm, info);
  }

  @Override
  default Request reduceScatterInit(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    return reduceScatterInitC(sendbuf, recvbuf, widened(recvcounts), datatype, op, comm, info);
  }

  @Override
  default Request scanInit(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    return scanInitC(sendbuf, recvbuf, count, datatype, op, comm, info);
  }

  @Override
  default Request exscanInit(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      int count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    return exscanInitC(sendbuf, recvbuf, count, datatype, op, comm, info);
  }
}
