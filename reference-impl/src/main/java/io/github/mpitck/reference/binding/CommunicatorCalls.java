package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Making, freeing and asking about communicators (§7.4). */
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
  default Comm commDup(Comm comm) {
    return rank().call(comm, parent -> split(parent, 0, parent.rank()));
  }

  @Override
  default Comm commSplit(Comm comm, int color, int key) {
    return rank().call(comm, parent -> split(parent, color, key));
  }

  @Override
  default void commFree(Comm comm) {
    rank().run(comm, _ -> handles().free(comm));
  }

  @Override
  default boolean commGetAttr(Comm comm, int keyval, PointerRef value) {
    return rank()
        .call(
            comm,
            _ -> {
              if (keyval != TAG_UB) {
                throw new MpiError(ErrorClass.ERR_KEYVAL, keyval + " is not an attribute key");
              }
              value.set(MemorySegment.ofArray(new int[] {Communicator.MAX_TAG}));
              return true;
            });
  }

  private Comm split(Communicator parent, int color, int key) {
    if (color < 0 && color != UNDEFINED) {
      throw new MpiError(ErrorClass.ERR_ARG, "the colour " + color + " is negative");
    }
    record Member(int color, int key, long context, int oldRank) {}
    List<long[]> bids = Allgather.among(rank(), parent, color, key, rank().proposeContext());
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
    List<Integer> addresses = members.stream().map(m -> parent.address(m.oldRank())).toList();
    int newRank = addresses.indexOf(endpoint().transport().address());
    return handles()
        .create(
            handle,
            new Communicator(members.getFirst().context(), addresses, newRank, parent.handler()));
  }
}
