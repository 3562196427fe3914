package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.UNDEFINED;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Group;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.SplitType;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.matching.Envelope;
import io.github.mpitck.reference.transport.Address;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The constructors that make an intra-communicator of a group, or divide a communicator (§7.4.2).
 */
interface SubgroupCalls extends GroupCalls, HintCalls {
  /** The value of {@code MPI_MAX_STRINGTAG_LEN}, which counts the null character. */
  int STRINGTAG_ROOM = 63;

  /** The context of a new communicator, from its members' bids. A bid opens with a proposal. */
  static long agreedContext(Stream<long[]> bids) {
    return bids.mapToLong(bid -> bid[0]).max().orElseThrow();
  }

  /** What a constructor gives a caller that is left out. */
  static Comm none() {
    var handle = new Comm();
    handle.assign(Comm.NULL);
    return handle;
  }

  /** Where the messages of a constructor without a parent go. No communicator has this context. */
  static Envelope lineOf(String stringTag) {
    if (Strings.bytes(stringTag) >= STRINGTAG_ROOM) {
      throw new MpiError(ErrorClass.ERR_ARG, "the tag is longer than MPI_MAX_STRINGTAG_LEN allows");
    }
    return new Envelope(-1, 0, stringTag.hashCode() & Integer.MAX_VALUE);
  }

  /** Divides a communicator of either kind by colours and keys. */
  default Comm split(Communicator parent, int color, int key) {
    if (color < 0 && color != UNDEFINED) {
      throw new MpiError(ErrorClass.ERR_ARG, "the colour " + color + " is negative");
    }
    List<long[]> bids =
        Allgather.across(rank(), parent).even(process().proposeContext(), color, key);
    List<Address> everyone = parent.everyone();
    List<Address> alike =
        IntStream.range(0, bids.size())
            .boxed()
            .filter(i -> bids.get(i)[1] == color)
            .sorted(Comparator.comparingLong(i -> bids.get(i)[2]))
            .map(everyone::get)
            .toList();
    List<Address> local = alike.stream().filter(parent.members()::contains).toList();
    List<Address> peers =
        parent.isInter() ? alike.stream().filter(parent.remoteGroup()::contains).toList() : local;
    if (color == UNDEFINED || peers.isEmpty()) {
      return none();
    }
    long context = agreedContext(bids.stream().filter(bid -> bid[1] == color));
    return handles()
        .create(
            new Comm(), new Communicator(parent.endpoint, context, local, peers, parent.handler()));
  }

  /** The handler that a constructor without a parent is given. */
  default ErrorHandler givenHandler(Errhandler errhandler) {
    return handles().resolve(errhandler, ErrorHandler.class, ErrorClass.ERR_ARG);
  }

  @Override
  default Comm commSplit(Comm comm, int color, int key) {
    return rank().call(comm, parent -> split(parent, color, key));
  }

  /** The ranks share a host, and no other resource has a name. */
  @Override
  default Comm commSplitType(Comm comm, SplitType splitType, int key, Info info) {
    return rank()
        .call(
            comm,
            parent -> {
              boolean shared =
                  switch (splitType) {
                    case UNDEFINED, COMM_TYPE_HW_UNGUIDED -> false;
                    case COMM_TYPE_SHARED -> true;
                    case COMM_TYPE_HW_GUIDED, COMM_TYPE_RESOURCE_GUIDED ->
                        hints(info)
                            .get("mpi_hw_resource_type")
                            .orElse("")
                            .equals("mpi_shared_memory");
                  };
              int domain =
                  engine().personality().reorders() && !parent.isInter()
                      ? parent.endpoint.address().process() % 2
                      : 0;
              return hinted(split(parent, shared ? domain : UNDEFINED, key), info);
            });
  }

  @Override
  default Comm commCreate(Comm comm, Group group) {
    return rank()
        .call(
            comm,
            parent -> {
              List<Address> members = subgroup(parent, group);
              int key = members.indexOf(parent.endpoint.address());
              if (key < 0) {
                return split(parent, UNDEFINED, 0);
              }
              Comm made =
                  split(
                      parent,
                      parent.isInter() ? 0 : parent.members().indexOf(members.getFirst()),
                      key);
              if (!made.isNull() && !rank().communicator(made).members().equals(members)) {
                throw new MpiError(
                    ErrorClass.ERR_GROUP, "the members of the group gave different groups");
              }
              return made;
            });
  }

  @Override
  default Comm commCreateGroup(Comm comm, Group group, int tag) {
    return rank()
        .call(
            comm,
            parent -> {
              parent.requireIntra();
              Communicator.checkTag(tag);
              return convene(
                  new Allgather(
                      rank(), parent.endpoint, subgroup(parent, group), parent.internal(0, tag)),
                  parent.handler());
            });
  }

  @Override
  default Comm commCreateFromGroup(
      Group group, String stringTag, Info info, Errhandler errhandler) {
    return rank()
        .call(
            () ->
                hinted(
                    convene(
                        new Allgather(rank(), rank().endpoint, members(group), lineOf(stringTag)),
                        givenHandler(errhandler)),
                    info));
  }

  private Comm convene(Allgather group, ErrorHandler handler) {
    if (!group.members().contains(group.endpoint().address())) {
      return none();
    }
    long context = agreedContext(group.even(process().proposeContext()).stream());
    return handles()
        .create(new Comm(), new Communicator(group.endpoint(), context, group.members(), handler));
  }

  private List<Address> subgroup(Communicator parent, Group group) {
    List<Address> members = members(group);
    if (!parent.members().containsAll(members)) {
      throw new MpiError(ErrorClass.ERR_GROUP, "the group is no subgroup of the communicator's");
    }
    return members;
  }
}
