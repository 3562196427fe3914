package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import java.lang.foreign.MemorySegment;

/** The blocking neighbourhood collectives (§8.6). */
interface BlockingNeighborCalls extends CollectiveCalls, TopologyCalls {
  @Override
  default void neighborAllgather(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    neighborAllgatherC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm);
  }

  @Override
  default void neighborAllgatherC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    blocking(
        "MPI_Neighbor_allgather",
        comm,
        amongNeighbors(
            comm, one(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default void neighborAllgatherv(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] displs,
      Datatype recvtype,
      Comm comm) {
    neighborAllgathervC(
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
  default void neighborAllgathervC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      Comm comm) {
    blocking(
        "MPI_Neighbor_allgatherv",
        comm,
        amongNeighbors(
            comm,
            one(sendbuf, sendcount, sendtype),
            varying(recvbuf, recvcounts, displs, recvtype)));
  }

  @Override
  default void neighborAlltoall(
      MemorySegment sendbuf,
      int sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      int recvcount,
      Datatype recvtype,
      Comm comm) {
    neighborAlltoallC(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm);
  }

  @Override
  default void neighborAlltoallC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    blocking(
        "MPI_Neighbor_alltoall",
        comm,
        amongNeighbors(
            comm, even(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default void neighborAlltoallv(
      MemorySegment sendbuf,
      int[] sendcounts,
      int[] sdispls,
      Datatype sendtype,
      MemorySegment recvbuf,
      int[] recvcounts,
      int[] rdispls,
      Datatype recvtype,
      Comm comm) {
    neighborAlltoallvC(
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
  default void neighborAlltoallvC(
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
        "MPI_Neighbor_alltoallv",
        comm,
        amongNeighbors(
            comm,
            varying(sendbuf, sendcounts, sdispls, sendtype),
            varying(recvbuf, recvcounts, rdispls, recvtype)));
  }

  @Override
  default void neighborAlltoallw(
      MemorySegment sendbuf,
      int[] sendcounts,
      long[] sdispls,
      Datatype[] sendtypes,
      MemorySegment recvbuf,
      int[] recvcounts,
      long[] rdispls,
      Datatype[] recvtypes,
      Comm comm) {
    neighborAlltoallwC(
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
  default void neighborAlltoallwC(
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
        "MPI_Neighbor_alltoallw",
        comm,
        amongNeighbors(
            comm,
            typed(sendbuf, sendcounts, sdispls, sendtypes),
            typed(recvbuf, recvcounts, rdispls, recvtypes)));
  }
}
