package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Op;
import io.github.mpitck.api.Request;
import io.github.mpitck.reference.collective.Movements;
import java.lang.foreign.MemorySegment;

/** The nonblocking collective operations (§6.12). */
interface NonblockingCollectiveCalls extends CollectiveCalls {
  @Override
  default Request ibarrier(Comm comm) {
    return nonblocking("MPI_Ibarrier", comm, Movements.barrier());
  }

  @Override
  default Request ibcastC(
      MemorySegment buffer, long count, Datatype datatype, int root, Comm comm) {
    return nonblocking("MPI_Ibcast", comm, Movements.broadcast(one(buffer, count, datatype), root));
  }

  @Override
  default Request igatherC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    return nonblocking(
        "MPI_Igather",
        comm,
        Movements.gather(
            one(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype), root));
  }

  @Override
  default Request igathervC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      int root,
      Comm comm) {
    return nonblocking(
        "MPI_Igatherv",
        comm,
        Movements.gather(
            one(sendbuf, sendcount, sendtype),
            varying(recvbuf, recvcounts, displs, recvtype),
            root));
  }

  @Override
  default Request iscatterC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    return nonblocking(
        "MPI_Iscatter",
        comm,
        Movements.scatter(
            even(sendbuf, sendcount, sendtype), one(recvbuf, recvcount, recvtype), root));
  }

  @Override
  default Request iscattervC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] displs,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      int root,
      Comm comm) {
    return nonblocking(
        "MPI_Iscatterv",
        comm,
        Movements.scatter(
            varying(sendbuf, sendcounts, displs, sendtype),
            one(recvbuf, recvcount, recvtype),
            root));
  }

  @Override
  default Request iallgatherC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    return nonblocking(
        "MPI_Iallgather",
        comm,
        Movements.allgather(one(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default Request iallgathervC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      Comm comm) {
    return nonblocking(
        "MPI_Iallgatherv",
        comm,
        Movements.allgather(
            one(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, displs, recvtype)));
  }

  @Override
  default Request ialltoallC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm) {
    return nonblocking(
        "MPI_Ialltoall",
        comm,
        Movements.alltoall(even(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default Request ialltoallvC(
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
        "MPI_Ialltoallv",
        comm,
        Movements.alltoall(
            varying(sendbuf, sendcounts, sdispls, sendtype),
            varying(recvbuf, recvcounts, rdispls, recvtype)));
  }

  @Override
  default Request ialltoallwC(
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
        "MPI_Ialltoallw",
        comm,
        Movements.alltoall(
            typed(sendbuf, sendcounts, sdispls, sendtypes),
            typed(recvbuf, recvcounts, rdispls, recvtypes)));
  }

  @Override
  default Request ireduceC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      int root,
      Comm comm) {
    return nonblocking(
        "MPI_Ireduce", comm, reduction(sendbuf, recvbuf, datatype, op).toRoot(count, root));
  }

  @Override
  default Request iallreduceC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    return nonblocking(
        "MPI_Iallreduce", comm, reduction(sendbuf, recvbuf, datatype, op).toAll(count));
  }

  @Override
  default Request ireduceScatterBlockC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long recvcount,
      Datatype datatype,
      Op op,
      Comm comm) {
    return nonblocking(
        "MPI_Ireduce_scatter_block",
        comm,
        reduction(sendbuf, recvbuf, datatype, op).scattered(recvcount));
  }

  @Override
  default Request ireduceScatterC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm) {
    return nonblocking(
        "MPI_Ireduce_scatter",
        comm,
        reduction(sendbuf, recvbuf, datatype, op).scattered(recvcounts));
  }

  @Override
  default Request iscanC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    return nonblocking(
        "MPI_Iscan", comm, reduction(sendbuf, recvbuf, datatype, op).inclusivePrefix(count));
  }

  @Override
  default Request iexscanC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm) {
    return nonblocking(
        "MPI_Iexscan", comm, reduction(sendbuf, recvbuf, datatype, op).exclusivePrefix(count));
  }
}
