package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Request;
import java.lang.foreign.MemorySegment;

/** The nonblocking neighbourhood collectives (§8.7). */
interface NonblockingNeighborCalls extends CollectiveCalls, TopologyCalls {
  @Override
  default Request ineighborAllgather(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    return ineighborAllgatherC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm);
  }

  @Override
  default Request ineighborAllgatherC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    return nonblocking(
        "MPI_Ineighbor_allgather",
        comm,
        amongNeighbors(
            comm, one(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default Request ineighborAllgatherv(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      Comm comm) {
    return ineighborAllgathervC(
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
  default Request ineighborAllgathervC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      Comm comm) {
    return nonblocking(
        "MPI_Ineighbor_allgatherv",
        comm,
        amongNeighbors(
            comm,
            one(sendbuf, sendcount, sendtype),
            varying(recvbuf, recvcounts, displs, recvtype)));
  }

  @Override
  default Request ineighborAlltoall(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    return ineighborAlltoallC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm);
  }

  @Override
  default Request ineighborAlltoallC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    return nonblocking(
        "MPI_Ineighbor_alltoall",
        comm,
        amongNeighbors(
            comm, even(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default Request ineighborAlltoallv(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype recvtype,
      Comm comm) {
    return ineighborAlltoallvC(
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
  default Request ineighborAlltoallvC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] sdispls,
      Datatype sendtype,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] rdispls,
      Datatype recvtype,
      Comm comm) {
    return nonblocking(
        "MPI_Ineighbor_alltoallv",
        comm,
        amongNeighbors(
            comm,
            varying(sendbuf, sendcounts, sdispls, sendtype),
            varying(recvbuf, recvcounts, rdispls, recvtype)));
  }

  @Override
  default Request ineighborAlltoallw(
      MemorySegment sendbuf,
      int[] sendcounts,
      long[] sdispls,
      Datatype[] sendtypes,
      MemorySegment recvbuf,
      int[] recvcounts,
      long[] rdispls,
      Datatype[] recvtypes,
      Comm comm) {
    return ineighborAlltoallwC(
        sendbuf,
        widened(sendcounts),
        sdispls,
        sendtypes,
        recvbuf,
        widened(recvcounts),
        rdispls,
        recvtypes,
        comm);
  }

  @Override
  default Request ineighborAlltoallwC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] sdispls,
      Datatype[] sendtypes,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] rdispls,
      Datatype[] recvtypes,
      Comm comm) {
    return nonblocking(
        "MPI_Ineighbor_alltoallw",
        comm,
        amongNeighbors(
            comm,
            typed(sendbuf, sendcounts, sdispls, sendtypes),
            typed(recvbuf, recvcounts, rdispls, recvtypes)));
  }
}
