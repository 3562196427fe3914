package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.Request;
import java.lang.foreign.MemorySegment;

/** The persistent neighbourhood collectives (§8.8). */
interface PersistentNeighborCalls extends CollectiveCalls, TopologyCalls {
  @Override
  default Request neighborAllgatherInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return neighborAllgatherInitC(
        sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info);
  }

  @Override
  default Request neighborAllgatherInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Neighbor_allgather_init",
        comm,
        info,
        amongNeighbors(
            comm, one(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default Request neighborAllgathervInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return neighborAllgathervInitC(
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
  default Request neighborAllgathervInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Neighbor_allgatherv_init",
        comm,
        info,
        amongNeighbors(
            comm,
            one(sendbuf, sendcount, sendtype),
            varying(recvbuf, recvcounts, displs, recvtype)));
  }

  @Override
  default Request neighborAlltoallInit(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return neighborAlltoallInitC(
        sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info);
  }

  @Override
  default Request neighborAlltoallInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Neighbor_alltoall_init",
        comm,
        info,
        amongNeighbors(
            comm, even(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default Request neighborAlltoallvInit(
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
    return neighborAlltoallvInitC(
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
  default Request neighborAlltoallvInitC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] sdispls,
      Datatype sendtype,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] rdispls,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Neighbor_alltoallv_init",
        comm,
        info,
        amongNeighbors(
            comm,
            varying(sendbuf, sendcounts, sdispls, sendtype),
            varying(recvbuf, recvcounts, rdispls, recvtype)));
  }

  @Override
  default Request neighborAlltoallwInit(
      MemorySegment sendbuf,
      int[] sendcounts,
      long[] sdispls,
      Datatype[] sendtypes,
      MemorySegment recvbuf,
      int[] recvcounts,
      long[] rdispls,
      Datatype[] recvtypes,
      Comm comm,
      Info info) {
    return neighborAlltoallwInitC(
        sendbuf,
        widened(sendcounts),
        sdispls,
        sendtypes,
        recvbuf,
        widened(recvcounts),
        rdispls,
        recvtypes,
        comm,
        info);
  }

  @Override
  default Request neighborAlltoallwInitC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] sdispls,
      Datatype[] sendtypes,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] rdispls,
      Datatype[] recvtypes,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Neighbor_alltoallw_init",
        comm,
        info,
        amongNeighbors(
            comm,
            typed(sendbuf, sendcounts, sdispls, sendtypes),
            typed(recvbuf, recvcounts, rdispls, recvtypes)));
  }
}
