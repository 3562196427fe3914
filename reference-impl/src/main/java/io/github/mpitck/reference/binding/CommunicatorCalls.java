package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Comparison;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Group;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.Request;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.Outcome;
import org.jspecify.annotations.Nullable;

/** Asking about communicators, duplicating and freeing them (§7.4, §7.6.1). */
interface CommunicatorCalls extends SubgroupCalls {
  /** The agreement on a duplicate's context, which it has from the moment that this has ended. */
  record Duplication(Allgather.Round bids, Communicator duplicate) implements Operation {
    @Override
    public @Nullable Outcome outcome() {
      if (!bids.hasEnded()) {
        return null;
      }
      duplicate.settle(SubgroupCalls.agreedContext(bids.values().stream()));
      return Outcome.EMPTY;
    }

    @Override
    public void cancel() {
      throw new MpiError(ErrorClass.ERR_REQUEST, "a duplication cannot be cancelled");
    }
  }

  @Override
  default int commSize(Comm comm) {
    return rank().call(comm, Communicator::size);
  }

  @Override
  default int commRank(Comm comm) {
    return rank().call(comm, Communicator::rank);
  }

  @Override
  default Comparison commCompare(Comm comm1, Comm comm2) {
    return rank().call(comm1, first -> first.compare(rank().communicator(comm2)));
  }

  @Override
  default boolean commTestInter(Comm comm) {
    return rank().call(comm, Communicator::isInter);
  }

  @Override
  default int commRemoteSize(Comm comm) {
    return rank().call(comm, c -> c.remoteGroup().size());
  }

  @Override
  default Group commRemoteGroup(Comm comm) {
    return rank().call(comm, c -> newGroup(c.remoteGroup()));
  }

  @Override
  default Comm commDup(Comm comm) {
    return commDupWithInfo(comm, Info.NULL);
  }

  @Override
  default Comm commDupWithInfo(Comm comm, Info info) {
    return rank()
        .call(
            comm,
            parent -> {
              if (comm.value() instanceof ThreadCommunicator && engine().personality().reorders()) {
                Comm mirrored = split(parent, 0, parent.mirroredRank());
                parent.attributes.copyTo(rank().communicator(mirrored).attributes);
                return mirrored;
              }
              var handle = new Comm();
              engine().await(duplicate(parent, info, handle));
              return handle;
            });
  }

  @Override
  default Request commIdup(Comm comm, Comm newComm) {
    return commIdupWithInfo(comm, Info.NULL, newComm);
  }

  @Override
  default Request commIdupWithInfo(Comm comm, Info info, Comm newComm) {
    return rank().call(comm, parent -> newRequest(parent, duplicate(parent, info, newComm)));
  }

  @Override
  default void commFree(Comm comm) {
    rank()
        .run(
            comm,
            c -> {
              if (!c.equals(comm.value())) {
                throw new MpiError(
                    ErrorClass.ERR_COMM, "MPI_Comm_free cannot free this communicator");
              }
              try {
                c.dispose();
              } finally {
                handles().free(comm);
              }
            });
  }

  private Operation duplicate(Communicator parent, Info info, Comm handle) {
    Allgather.Round bids =
        Allgather.across(rank(), parent).start(_ -> 1, new long[] {process().proposeContext()});
    Communicator duplicate = parent.unsettledCopy();
    parent.attributes.copyTo(duplicate.attributes);
    update(duplicate, info);
    handles().create(handle, duplicate);
    return new Duplication(bids, duplicate);
  }
}
