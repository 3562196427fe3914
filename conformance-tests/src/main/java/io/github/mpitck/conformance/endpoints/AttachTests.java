package io.github.mpitck.conformance.endpoints;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.ATTACH_IS_LOCAL;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.COMM_ENDPOINT;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.DETACH_PRESERVES;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.INIT_ATTACHES;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.PROCESS_COMMUNICATOR;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.RANK_OF_ATTACHED;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.REQUESTS_ARE_PRIVATE;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.SELF_IS_ONE_ENDPOINT;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.WORLD_HOLDS_ALL;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.WORLD_ORDER;
import static io.github.mpitck.conformance.endpoints.Mail.TAG;
import static io.github.mpitck.harness.test.Expect.value;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.EndpointId;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Sizes;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The attach model: who has which rank. */
final class AttachTests {
  @MpiTest(rules = INIT_ATTACHES, pristine = true)
  void initializerHasTheFirstEndpoint(Rank me, Mpi mpi) {
    EndpointId before = mpi.commEndpoint(Comm.WORLD);
    var own = new Attachable(me, 2);
    me.check(INIT_ATTACHES, () -> own.indexOf(before), value("endpoint", 0));
    me.check(INIT_ATTACHES, () -> own.indexOf(mpi.commEndpoint(Comm.WORLD)), value("endpoint", 0));
  }

  @MpiTest(
      rules = {WORLD_HOLDS_ALL, WORLD_ORDER},
      pristine = true)
  void worldHoldsEveryEndpoint(
      Rank me, Mpi mpi, Counts counts, @Sizes({Sizes.SMALL, Sizes.MEDIUM}) int bytes) {
    int count = counts.of(me.rank());
    var own = new Attachable(me, count);
    me.check(
        WORLD_HOLDS_ALL,
        () -> own.onAll(_ -> mpi.commSize(Comm.WORLD)),
        value("the sizes", Collections.nCopies(count, counts.total())));
    me.check(
        WORLD_ORDER,
        () -> own.onAll(_ -> mpi.commRank(Comm.WORLD)),
        value("the ranks", counts.ranksOf(me.rank())));
    me.check(
        WORLD_HOLDS_ALL,
        () -> own.onAll(_ -> new Mail(mpi, Comm.WORLD, bytes).greetAll().get()),
        Mail.allDelivered());
  }

  @MpiTest(
      rules = {PROCESS_COMMUNICATOR, SELF_IS_ONE_ENDPOINT},
      pristine = true)
  void processAndSelf(Rank me, Mpi mpi, Counts counts) {
    int count = counts.of(me.rank());
    var own = new Attachable(me, count);
    me.check(
        PROCESS_COMMUNICATOR,
        () -> own.onAll(_ -> place(mpi, Comm.PROCESS)),
        value("the places", Team.numbers(0, count).stream().map(i -> i + " of " + count).toList()));
    me.check(
        PROCESS_COMMUNICATOR,
        () -> own.onAll(_ -> new Mail(mpi, Comm.PROCESS).greetAll().get()),
        Mail.allDelivered());
    me.check(
        SELF_IS_ONE_ENDPOINT,
        () -> own.onAll(_ -> place(mpi, Comm.SELF)),
        value("the places", Collections.nCopies(count, "0 of 1")));
    var mail = new Mail(mpi, Comm.SELF);
    // Every endpoint's message waits at once, so a shared queue would mix them up.
    List<Mail.Pending> sends = own.onAll(i -> mail.isend(i, 0, TAG));
    for (int index : Team.numbers(0, count).reversed()) {
      own.moveTo(index);
      me.check(
          SELF_IS_ONE_ENDPOINT,
          () -> mail.receive(0, TAG),
          value("the arrival of", mail.arrival(index, 0, TAG)));
      mail.await(sends.get(index));
    }
  }

  @MpiTest(
      rules = {RANK_OF_ATTACHED, COMM_ENDPOINT},
      pristine = true)
  void rankFollowsTheAttachment(Rank me, Mpi mpi) {
    var own = new Attachable(me, 3);
    List<Integer> ranks = own.onAll(_ -> mpi.commRank(Comm.WORLD));
    me.check(RANK_OF_ATTACHED, () -> Set.copyOf(ranks).size(), value("distinct ranks:", 3));
    List<Comm> reversed = own.onAll(i -> mpi.commSplit(Comm.WORLD, 0, -ranks.get(i)));
    for (int index : List.of(2, 0, 1)) {
      own.moveTo(index);
      me.check(RANK_OF_ATTACHED, () -> mpi.commRank(Comm.WORLD), value("rank", ranks.get(index)));
      me.check(
          RANK_OF_ATTACHED,
          () -> mpi.commRank(reversed.get(index)),
          value("rank", 5 - ranks.get(index)));
      for (Comm comm : List.of(Comm.WORLD, Comm.SELF, reversed.get(index))) {
        me.check(
            COMM_ENDPOINT, () -> own.indexOf(mpi.commEndpoint(comm)), value("endpoint", index));
      }
    }
  }

  @MpiTest(rules = ATTACH_IS_LOCAL, pristine = true)
  void attachNeedsNobodyElse(Rank me, Mpi mpi) {
    var own = new Attachable(me, 2);
    // The other process waits outside MPI, and so does this one's first endpoint.
    if (me.is(0)) {
      me.check(ATTACH_IS_LOCAL, () -> own.on(1, () -> mpi.commRank(Comm.WORLD)), value("rank", 1));
    }
    me.sync();
  }

  @MpiTest(rules = REQUESTS_ARE_PRIVATE, pristine = true)
  void receiveTakesOnlyItsEndpointsMessage(Rank me, Mpi mpi) {
    var own = new Attachable(me, 2);
    var mail = new Mail(mpi, Comm.WORLD);
    int first = Integer.parseInt(me.share(0, Integer.toString(mpi.commRank(Comm.WORLD))));
    int second =
        Integer.parseInt(me.share(0, Integer.toString(own.on(1, () -> mpi.commRank(Comm.WORLD)))));
    int sender = Integer.parseInt(me.share(1, Integer.toString(mpi.commRank(Comm.WORLD))));
    if (me.is(0)) {
      Mail.Pending early = mail.irecv(ANY_SOURCE, ANY_TAG);
      me.sync();
      me.check(
          REQUESTS_ARE_PRIVATE,
          () -> own.on(1, () -> mail.receive(sender, TAG)),
          value("the arrival of", mail.arrival(1, sender, TAG)));
      me.check(
          REQUESTS_ARE_PRIVATE,
          () -> mail.await(early),
          value("the arrival of", mail.arrival(2, sender, TAG)));
    } else {
      me.sync();
      mail.send(1, second, TAG);
      mail.send(2, first, TAG);
    }
  }

  @MpiTest(rules = DETACH_PRESERVES, pristine = true)
  void nextThreadFindsEverything(Rank me, Mpi mpi, @Sizes({Sizes.SMALL, Sizes.LARGE}) int bytes) {
    var own = new Attachable(me, 2);
    Comm comm = own.onAll(_ -> mpi.commDup(Comm.WORLD)).get(1);
    var mail = new Mail(mpi, comm, bytes);
    int peer = me.is(0) ? 3 : 1;
    // One thread leaves a receive and two sends pending, and a message in the queue.
    List<Mail.Pending> pending =
        own.on(
            1,
            () -> {
              var started =
                  List.of(
                      mail.irecv(peer, TAG),
                      mail.isend(1, peer, TAG + 1),
                      mail.isend(2, peer, TAG));
              mpi.probe(peer, TAG + 1, comm, Status.IGNORE);
              return started;
            });
    me.check(
        DETACH_PRESERVES,
        () ->
            own.on(
                1,
                () -> {
                  var seen = List.of(mail.receive(peer, TAG + 1), mail.await(pending.getFirst()));
                  pending.subList(1, 3).forEach(mail::await);
                  mpi.commFree(comm);
                  return seen;
                }),
        value(
            "the arrival of", List.of(mail.arrival(1, peer, TAG + 1), mail.arrival(2, peer, TAG))));
  }

  private static String place(Mpi mpi, Comm comm) {
    return mpi.commRank(comm) + " of " + mpi.commSize(comm);
  }
}
