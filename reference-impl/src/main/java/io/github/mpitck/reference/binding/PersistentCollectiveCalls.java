package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.Op;
import io.github.mpitck.api.Request;
import io.github.mpitck.reference.collective.Movements;
import java.lang.foreign.MemorySegment;

/** The persistent collective operations (§6.13). */
interface PersistentCollectiveCalls extends CollectiveCalls {
  @Override
  default Request barrierInit(Comm comm, Info info) {
    return persistent("MPI_Barrier_init", comm, info, Movements.barrier());
  }

  @Override
  default Request bcastInitC(
      MemorySegment buffer, long count, Datatype datatype, int root, Comm comm, Info info) {
    return persistent(
        "MPI_Bcast_init", comm, info, Movements.broadcast(one(buffer, count, datatype), root));
  }

  @Override
  default Request gatherInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      int root,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Gather_init",
        comm,
        info,
        Movements.gather(
            one(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype), root));
  }

  @Override
  default Request gathervInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long[] recvcounts,
      long[] displs,
      Datatype recvtype,
      int root,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Gatherv_init",
        comm,
        info,
        Movements.gather(
            one(sendbuf, sendcount, sendtype),
            varying(recvbuf, recvcounts, displs, recvtype),
            root));
  }

  @Override
  default Request scatterInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      int root,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Scatter_init",
        comm,
        info,
        Movements.scatter(
            even(sendbuf, sendcount, sendtype), one(recvbuf, recvcount, recvtype), root));
  }

  @Override
  default Request scattervInitC(
      MemorySegment sendbuf,
      long[] sendcounts,
      long[] displs,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      int root,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Scatterv_init",
        comm,
        info,
        Movements.scatter(
            varying(sendbuf, sendcounts, displs, sendtype),
            one(recvbuf, recvcount, recvtype),
            root));
  }

  @Override
  default Request allgatherInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Allgather_init",
        comm,
        info,
        Movements.allgather(one(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default Request allgathervInitC(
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
        "MPI_Allgatherv_init",
        comm,
        info,
        Movements.allgather(
            one(sendbuf, sendcount, sendtype), varying(recvbuf, recvcounts, displs, recvtype)));
  }

  @Override
  default Request alltoallInitC(
      MemorySegment sendbuf,
      long sendcount,
      Datatype sendtype,
      MemorySegment recvbuf,
      long recvcount,
      Datatype recvtype,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Alltoall_init",
        comm,
        info,
        Movements.alltoall(even(sendbuf, sendcount, sendtype), even(recvbuf, recvcount, recvtype)));
  }

  @Override
  default Request alltoallvInitC(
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
        "MPI_Alltoallv_init",
        comm,
        info,
        Movements.alltoall(
            varying(sendbuf, sendcounts, sdispls, sendtype),
            varying(recvbuf, recvcounts, rdispls, recvtype)));
  }

  @Override
  default Request alltoallwInitC(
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
        "MPI_Alltoallw_init",
        comm,
        info,
        Movements.alltoall(
            typed(sendbuf, sendcounts, sdispls, sendtypes),
            typed(recvbuf, recvcounts, rdispls, recvtypes)));
  }

  @Override
  default Request reduceInitC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      int root,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Reduce_init",
        comm,
        info,
        reduction(sendbuf, recvbuf, datatype, op).toRoot(count, root));
  }

  @Override
  default Request allreduceInitC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Allreduce_init", comm, info, reduction(sendbuf, recvbuf, datatype, op).toAll(count));
  }

  @Override
  default Request reduceScatterBlockInitC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long recvcount,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Reduce_scatter_block_init",
        comm,
        info,
        reduction(sendbuf, recvbuf, datatype, op).scattered(recvcount));
  }

  @Override
  default Request reduceScatterInitC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long[] recvcounts,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Reduce_scatter_init",
        comm,
        info,
        reduction(sendbuf, recvbuf, datatype, op).scattered(recvcounts));
  }

  @Override
  default Request scanInitC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Scan_init",
        comm,
        info,
        reduction(sendbuf, recvbuf, datatype, op).inclusivePrefix(count));
  }

  @Override
  default Request exscanInitC(
      MemorySegment sendbuf,
      MemorySegment recvbuf,
      long count,
      Datatype datatype,
      Op op,
      Comm comm,
      Info info) {
    return persistent(
        "MPI_Exscan_init",
        comm,
        info,
        reduction(sendbuf, recvbuf, datatype, op).exclusivePrefix(count));
  }
}
