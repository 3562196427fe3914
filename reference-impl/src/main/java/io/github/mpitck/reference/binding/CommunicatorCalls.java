package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.UNDEFINED;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Comparison;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.reference.transport.Address;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Making, freeing and asking about communicators (§7.4, §7.6). */
interface CommunicatorCalls extends Calls {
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
  default Comm commDup(Comm comm) {
    return rank()
        .call(
            comm,
            parent -> {
              boolean reorders =
                  comm.value() instanceof ThreadCommunicator
                      && engine().personality().wildcard() == Personality.Wildcard.HIGHEST_RANK;
              Comm duplicate = split(parent, 0, reorders ? parent.mirroredRank() : parent.rank());
              parent.attributes.copyTo(rank().communicator(duplicate).attributes);
              return duplicate;
            });
  }

  @Override
  default Comm commSplit(Comm comm, int color, int key) {
    return rank().call(comm, parent -> split(parent, color, key));
  }

  @Override
  default Comm intercommCreate(
      Comm localComm, int localLeader, Comm peerComm, int remoteLeader, int tag) {
    return rank()
        .call(
            localComm,
            local -> {
              local.requireIntra();
              boolean leads = local.address(localLeader).equals(local.endpoint.address());
              long[] heard =
                  leads
                      ? meetLeader(local, rank().communicator(peerComm), remoteLeader, tag)
                      : new long[0];
              long[] remote = Allgather.uneven(rank(), local, heard).get(localLeader);
              List<Address> peers =
                  Arrays.stream(remote).skip(1).mapToObj(Address::decode).toList();
              return handles().create(new Comm(), local.bridgeTo(remote[0], peers));
            });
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
              c.dispose();
              handles().free(comm);
            });
  }

  /** Gives the context that the two leaders agree on, and then the other group's addresses. */
  private long[] meetLeader(Communicator local, Communicator via, int leader, int tag) {
    long[] own =
        LongStream.concat(
                LongStream.of(process().proposeContext()),
                local.members().stream().mapToLong(Address::encoded))
            .toArray();
    long[] theirs = Allgather.withPeer(rank(), via, leader, tag, own);
    theirs[0] = Math.max(own[0], theirs[0]);
    return theirs;
  }

  private Comm split(Communicator parent, int color, int key) {
    if (color < 0 && color != UNDEFINED) {
      throw new MpiError(ErrorClass.ERR_ARG, "the colour " + color + " is negative");
    }
    record Member(int color, int key, long context, int oldRank) {}
    List<long[]> bids = Allgather.among(rank(), parent, color, key, process().proposeContext());
    var handle = new Comm();
    if (color == UNDEFINED) {
      handle.assign(Comm.NULL);
      return handle;
    }
    List<Member> members =
        IntStream.range(0, parent.size())
            .mapToObj(
                i -> new Member((int) bids.get(i)[0], (int) bids.get(i)[1], bids.get(i)[2], i))
            .filter(member -> member.color() == color)
            .sorted(Comparator.comparingInt(Member::key))
            .toList();
    List<Address> addresses = members.stream().map(m -> parent.address(m.oldRank())).toList();
    return handles()
        .create(
            handle,
            new Communicator(
                parent.endpoint, members.getFirst().context(), addresses, parent.handler()));
  }
}
