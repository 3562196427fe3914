package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Group;
import io.github.mpitck.api.Info;
import io.github.mpitck.reference.engine.Endpoint;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.matching.Envelope;
import io.github.mpitck.reference.transport.Address;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Making and merging inter-communicators (§7.6.2). */
interface IntercommCalls extends SubgroupCalls {
  @Override
  default Comm intercommCreate(
      Comm localComm, int localLeader, Comm peerComm, int remoteLeader, int tag) {
    return rank()
        .call(
            localComm,
            local -> {
              local.requireIntra();
              Communicator.checkTag(tag);
              return bridge(
                  Allgather.across(rank(), local),
                  localLeader,
                  local.handler(),
                  () -> {
                    Communicator via = rank().communicator(peerComm);
                    return new Allgather(
                        rank(),
                        via.endpoint,
                        List.of(via.endpoint.address(), via.address(remoteLeader)),
                        via.internal(0, tag));
                  });
            });
  }

  @Override
  default Comm intercommCreateFromGroups(
      Group localGroup,
      int localLeader,
      Group remoteGroup,
      int remoteLeader,
      String stringTag,
      Info info,
      Errhandler errhandler) {
    return rank()
        .call(
            () -> {
              if (localGroup.sameAs(Group.EMPTY) || remoteGroup.sameAs(Group.EMPTY)) {
                return SubgroupCalls.none();
              }
              Endpoint own = rank().endpoint;
              if (!members(localGroup).contains(own.address())) {
                throw new MpiError(ErrorClass.ERR_GROUP, "the caller is not in the local group");
              }
              Envelope line = SubgroupCalls.lineOf(stringTag);
              Supplier<Allgather> leaders =
                  () ->
                      new Allgather(
                          rank(),
                          own,
                          List.of(
                              own.address(), GroupCalls.member(members(remoteGroup), remoteLeader)),
                          line);
              return hinted(
                  bridge(
                      new Allgather(rank(), own, members(localGroup), line),
                      localLeader,
                      givenHandler(errhandler),
                      leaders),
                  info);
            });
  }

  @Override
  default Comm intercommMerge(Comm comm, boolean high) {
    return rank()
        .call(
            comm,
            inter -> {
              List<Address> remote = inter.remoteGroup();
              List<long[]> bids =
                  Allgather.across(rank(), inter).even(process().proposeContext(), high ? 1 : 0);
              boolean tie = bids.getFirst()[1] == bids.getLast()[1];
              boolean lowerAddress =
                  inter.members().getFirst().encoded() < remote.getFirst().encoded();
              boolean localFirst = tie ? lowerAddress != engine().personality().reorders() : !high;
              List<Address> members =
                  localFirst
                      ? inter.everyone()
                      : Stream.concat(remote.stream(), inter.members().stream()).toList();
              return handles()
                  .create(
                      new Comm(),
                      new Communicator(
                          inter.endpoint,
                          SubgroupCalls.agreedContext(bids.stream()),
                          members,
                          inter.handler()));
            });
  }

  /** The two leaders agree on a context and swap their groups, and each then tells its own. */
  private Comm bridge(
      Allgather local, int leader, ErrorHandler handler, Supplier<Allgather> leaders) {
    long[] heard = {};
    if (GroupCalls.member(local.members(), leader).equals(local.endpoint().address())) {
      List<long[]> bids =
          leaders
              .get()
              .uneven(
                  LongStream.concat(
                          LongStream.of(process().proposeContext()),
                          local.members().stream().mapToLong(Address::encoded))
                      .toArray());
      heard = bids.getLast();
      heard[0] = SubgroupCalls.agreedContext(bids.stream());
    }
    long[] remote = local.uneven(heard).get(leader);
    List<Address> peers = Arrays.stream(remote).skip(1).mapToObj(Address::decode).toList();
    if (!Collections.disjoint(local.members(), peers)) {
      throw new MpiError(ErrorClass.ERR_COMM, "the local and remote groups overlap");
    }
    return handles()
        .create(
            new Comm(),
            new Communicator(local.endpoint(), remote[0], local.members(), peers, handler));
  }
}
