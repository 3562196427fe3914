package io.github.mpitck.conformance.endpoints;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.TAG_UB;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.ANY_SOURCE_IN_ONE_PROCESS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.ATTRIBUTES_PER_THREAD;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.BARRIERS_ARE_LOCAL;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.FINISH_DELETES_ATTRIBUTES;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.FINISH_IS_A_BARRIER;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.FREED_DUPLICATE_IS_NULL;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.INACTIVE_THREADCOMM;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.START_IS_A_BARRIER;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_AT_ANY_LEVEL;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_BARRIER;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_DUPLICATES;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_HAS_NO_LIMITS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_LIFE_CYCLE;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_LIMITS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_RANK_BLOCKS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_RESTARTS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_SIZE;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_TRANSFERS;
import static io.github.mpitck.conformance.endpoints.Mail.TAG;
import static io.github.mpitck.conformance.endpoints.Team.outcomeOf;
import static io.github.mpitck.conformance.endpoints.Team.raises;
import static io.github.mpitck.harness.test.Expect.value;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Expect;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Sizes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** Thread communicators. No test here asks for {@code MPI_THREAD_MULTIPLE}. */
final class ThreadcommTests {
  private static final int MOST_THREADS = 64;
  private static final int RESERVED_TAG_BITS = 12;

  @MpiTest(rules = {THREADCOMM_LIFE_CYCLE, THREADCOMM_SIZE, THREADCOMM_RANK_BLOCKS})
  void threadsGetBlocksOfRanks(Rank me, Mpi mpi, Counts counts, boolean reversedParent) {
    Comm parent = me.freedAfterTest(mpi.commSplit(me.comm(), 0, reversedParent ? -me.rank() : 0));
    int process = mpi.commRank(parent);
    var shared = new Threadcomm(me, parent, counts.of(process));
    me.check(
        THREADCOMM_SIZE,
        () -> shared.region(_ -> mpi.commSize(shared.handle)),
        value("the sizes", Collections.nCopies(counts.of(process), counts.total())));
    me.check(
        THREADCOMM_RANK_BLOCKS,
        () -> sorted(shared.region(rank -> rank)),
        value("the ranks", counts.ranksOf(process)));
    me.check(
        THREADCOMM_LIFE_CYCLE,
        () -> {
          mpi.threadcommFree(shared.handle);
          return shared.handle;
        },
        Expect.handle(Comm.NULL));
  }

  @MpiTest(rules = START_IS_A_BARRIER)
  void startWaitsForAllThreads(Rank me, Mpi mpi, @Ints({0, 1}) int late) {
    Comm shared = new Threadcomm(me, me.comm(), 2).handle;
    me.check(
        START_IS_A_BARRIER,
        () ->
            Team.holdsBack(
                me,
                late,
                _ -> {},
                _ -> mpi.threadcommStart(shared),
                _ -> mpi.threadcommFinish(shared)),
        Team.heldBack());
  }

  @MpiTest(rules = FINISH_IS_A_BARRIER)
  void finishWaitsForAllThreads(Rank me, Mpi mpi, @Ints({0, 1}) int late) {
    Comm shared = new Threadcomm(me, me.comm(), 2).handle;
    me.check(
        FINISH_IS_A_BARRIER,
        () ->
            Team.holdsBack(
                me,
                late,
                _ -> mpi.threadcommStart(shared),
                _ -> mpi.threadcommFinish(shared),
                _ -> {}),
        Team.heldBack());
  }

  @MpiTest(rules = BARRIERS_ARE_LOCAL)
  void otherProcessesNeedNotStart(Rank me) {
    var shared = new Threadcomm(me, me.comm(), 2);
    if (me.is(0)) {
      me.check(
          BARRIERS_ARE_LOCAL,
          () -> shared.region(rank -> rank).size(),
          value("threads that finished:", 2));
    }
    me.sync();
  }

  @MpiTest(rules = THREADCOMM_RESTARTS)
  void startsAgain(Rank me) {
    var shared = new Threadcomm(me, me.comm(), 2);
    for (int round = 0; round < 3; round++) {
      me.check(
          THREADCOMM_RESTARTS,
          () -> sorted(shared.region(rank -> rank)),
          value("the ranks", Counts.TWO_EACH.ranksOf(me.rank())));
      me.check(THREADCOMM_RESTARTS, () -> shared.greetAll(Sizes.SMALL), Mail.allDelivered());
    }
  }

  @MpiTest(rules = THREADCOMM_TRANSFERS)
  void everyThreadReachesEveryOther(
      Rank me,
      @Except("MORE_FIRST") Counts counts,
      @Sizes({Sizes.SMALL, 8193, Sizes.MEDIUM, Sizes.LARGE}) int bytes) {
    var shared = new Threadcomm(me, me.comm(), counts.of(me.rank()));
    me.check(THREADCOMM_TRANSFERS, () -> shared.greetAll(bytes), Mail.allDelivered());
  }

  @MpiTest(rules = {THREADCOMM_AT_ANY_LEVEL, THREADCOMM_TRANSFERS})
  void pairsPlayAtOnce(Rank me, Mpi mpi, boolean acrossProcesses) {
    var shared = new Threadcomm(me, me.comm(), 2);
    var mail = new Mail(mpi, shared.handle);
    IntFunction<List<String>> rally =
        rank -> {
          int peer = rank ^ (acrossProcesses ? 2 : 1);
          var wrong = new ArrayList<String>();
          for (int id = 0; id < 20; id++) {
            if (id % 2 == (rank < peer ? 0 : 1)) {
              mail.send(id, peer, TAG);
              continue;
            }
            String seen = mail.receive(peer, TAG);
            if (!seen.equals(mail.arrival(id, peer, TAG))) {
              wrong.add(seen);
            }
          }
          return wrong;
        };
    me.check(THREADCOMM_TRANSFERS, () -> shared.region(rally), Mail.allDelivered());
    me.check(THREADCOMM_AT_ANY_LEVEL, () -> shared.region(rally), Mail.allDelivered());
  }

  @MpiTest(rules = THREADCOMM_BARRIER)
  void barrierWaitsForEveryThread(Rank me, Mpi mpi, @Ints({0, 1}) int late) {
    Comm shared = new Threadcomm(me, me.comm(), 2).handle;
    me.check(
        THREADCOMM_BARRIER,
        () ->
            Team.holdsBack(
                me,
                late,
                _ -> mpi.threadcommStart(shared),
                _ -> mpi.barrier(shared),
                _ -> mpi.threadcommFinish(shared)),
        Team.heldBack());
  }

  @MpiTest(rules = THREADCOMM_BARRIER)
  void barrierWaitsForEveryProcess(Rank me, Mpi mpi) {
    var shared = new Threadcomm(me, me.comm(), 2);
    Runnable meet =
        () ->
            shared.region(
                _ -> {
                  mpi.barrier(shared.handle);
                  return true;
                });
    if (me.is(0)) {
      meet.run();
      me.sync();
    } else if (!me.check(
        THREADCOMM_BARRIER,
        () -> me.syncAfterReleasing(meet),
        Expect.yes("the barrier waits for the other process", "it returned without"))) {
      meet.run();
    }
  }

  @MpiTest(rules = THREADCOMM_DUPLICATES)
  void duplicateIsActiveAndApart(Rank me, Mpi mpi) {
    var shared = new Threadcomm(me, me.comm(), 2);
    me.check(
        THREADCOMM_DUPLICATES,
        () ->
            shared.region(
                _ -> {
                  Comm duplicate = mpi.commDup(shared.handle);
                  // The two differ in size, and are started in opposite orders by the processes.
                  var mails = List.of(new Mail(mpi, shared.handle), new Mail(mpi, duplicate, 40));
                  var started =
                      (me.is(0) ? mails : mails.reversed()).stream().map(Mail::greetAll).toList();
                  var wrong = new ArrayList<String>();
                  started.forEach(greetings -> wrong.addAll(greetings.get()));
                  mpi.commFree(duplicate);

                  return List.copyOf(wrong);
                }),
        Mail.allDelivered());
  }

  @MpiTest(rules = FREED_DUPLICATE_IS_NULL)
  void freeNullsEveryThreadsHandle(Rank me, Mpi mpi) {
    var shared = new Threadcomm(me, me.comm(), 2);
    me.check(
        FREED_DUPLICATE_IS_NULL,
        () ->
            shared.region(
                _ -> {
                  Comm duplicate = mpi.commDup(shared.handle);
                  mpi.commFree(duplicate);
                  return duplicate.toString();
                }),
        value("the handles", Collections.nCopies(2, Comm.NULL.toString())));
  }

  @MpiTest(rules = {ATTRIBUTES_PER_THREAD, FINISH_DELETES_ATTRIBUTES})
  void attributesAreTheThreads(Rank me, Mpi mpi) {
    var tags = new Tags(me);
    var shared = new Threadcomm(me, Comm.SELF, 2);
    me.check(
        ATTRIBUTES_PER_THREAD,
        () ->
            sorted(
                shared.region(
                    rank -> {
                      tags.set(shared.handle, rank + 1L);
                      mpi.barrier(shared.handle);
                      String seen = rank + " has " + tags.get(shared.handle);
                      mpi.barrier(shared.handle);
                      return seen;
                    })),
        value("the attributes", List.of("0 has 1", "1 has 2")));
    me.check(
        FINISH_DELETES_ATTRIBUTES, tags::deleted, value("the deleted values", List.of(1L, 2L)));
    me.check(
        FINISH_DELETES_ATTRIBUTES,
        () -> shared.region(_ -> tags.get(shared.handle)),
        value("after a restart", List.of("none", "none")));
  }

  @MpiTest(rules = ANY_SOURCE_IN_ONE_PROCESS)
  void anySourceWithinAProcess(Rank me, Mpi mpi) {
    if (me.is(0)) {
      var shared = new Threadcomm(me, Comm.SELF, 3);
      me.check(
          ANY_SOURCE_IN_ONE_PROCESS,
          () -> shared.deliver(2, 1, TAG, ANY_SOURCE, TAG),
          arrives(mpi, 2, TAG));
    }
  }

  @MpiTest(rules = THREADCOMM_LIMITS)
  void lastThreadAndLastTag(Rank me, Mpi mpi, boolean fromTheMany) {
    int tag = tagBound(mpi) >> RESERVED_TAG_BITS;
    checkDelivery(me, THREADCOMM_LIMITS, MOST_THREADS, fromTheMany, tag, false);
  }

  @MpiTest(rules = THREADCOMM_HAS_NO_LIMITS)
  void beyondTheLimits(Rank me, Mpi mpi, boolean fromTheMany, boolean wildcards) {
    checkDelivery(
        me, THREADCOMM_HAS_NO_LIMITS, MOST_THREADS + 1, fromTheMany, tagBound(mpi), wildcards);
  }

  @MpiTest(rules = THREADCOMM_HAS_NO_LIMITS)
  void probeAndCancel(Rank me, Mpi mpi) {
    var shared = new Threadcomm(me, me.comm(), 2);
    var mail = new Mail(mpi, shared.handle);
    me.check(
        THREADCOMM_HAS_NO_LIMITS,
        () ->
            shared.region(
                rank -> {
                  Status status = mpi.newStatus();
                  Mail.Pending send = mail.isend(1, (rank + 1) % 4, TAG);
                  mpi.probe(ANY_SOURCE, ANY_TAG, shared.handle, status);
                  boolean found = status.source() == (rank + 3) % 4;
                  mail.receive((rank + 3) % 4, TAG);
                  mail.await(send);
                  Mail.Pending unmatched = mail.irecv(ANY_SOURCE, TAG + 1);
                  mpi.cancel(unmatched.request());
                  mpi.await(unmatched.request(), status);
                  return found && mpi.testCancelled(status);
                }),
        value("probed and cancelled:", List.of(true, true)));
  }

  @MpiTest(rules = INACTIVE_THREADCOMM)
  void useOutsideARegion(Rank me, Mpi mpi, AttachErrorTests.Use use, boolean wasActive) {
    var shared = new Threadcomm(me, me.comm(), 1);
    if (wasActive) {
      shared.region(rank -> rank);
    }
    me.check(
        INACTIVE_THREADCOMM,
        () -> outcomeOf(() -> use.on(mpi, shared.handle)),
        raises(ErrorClass.ERR_COMM));
  }

  /** One message between the last of the first process's many threads and the second's only one. */
  private static void checkDelivery(
      Rank me, String rule, int many, boolean fromTheMany, int tag, boolean wildcards) {
    var shared = new Threadcomm(me, me.comm(), me.is(0) ? many : 1);
    int from = fromTheMany ? many - 1 : many;
    int to = fromTheMany ? many : many - 1;
    me.check(
        rule,
        () ->
            shared.deliver(from, to, tag, wildcards ? ANY_SOURCE : from, wildcards ? ANY_TAG : tag),
        me.is(0) == fromTheMany ? value("no arrival", "") : arrives(me.mpi(), from, tag));
  }

  private static Expectation<String> arrives(Mpi mpi, int source, int tag) {
    return value("the arrival of", new Mail(mpi, Comm.NULL).arrival(1, source, tag));
  }

  private static int tagBound(Mpi mpi) {
    var bound = new PointerRef();
    return mpi.commGetAttr(Comm.WORLD, TAG_UB, bound)
        ? bound.get().get(JAVA_INT, 0)
        : Short.MAX_VALUE;
  }

  private static <T> List<T> sorted(List<T> values) {
    return values.stream().sorted().toList();
  }
}
