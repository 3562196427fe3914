package io.github.mpitck.conformance.endpoints;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.CONFLICTING_ATTACH;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.COUNT_IS_POSITIVE;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.CREATED_ONCE;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.FOREIGN_COMMUNICATOR;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.FOREIGN_REQUEST;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.INITIALIZER_FINALIZES;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.UNATTACHED_CALL;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.UNATTACHED_MAY_INQUIRE;
import static io.github.mpitck.conformance.endpoints.Mail.TAG;
import static io.github.mpitck.conformance.endpoints.Team.outcomeOf;
import static io.github.mpitck.conformance.endpoints.Team.raises;
import static io.github.mpitck.harness.test.Expect.value;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** The attach model: what it forbids. */
final class AttachErrorTests {
  /** A call that needs an endpoint. */
  enum Use {
    RANK,
    SEND,
    RECEIVE,
    PROBE,
    DUPLICATE;

    void on(Mpi mpi, Comm comm) {
      switch (this) {
        case RANK -> mpi.commRank(comm);
        case SEND -> new Mail(mpi, comm).send(1, PROC_NULL, TAG);
        case RECEIVE -> new Mail(mpi, comm).receive(PROC_NULL, TAG);
        case PROBE -> mpi.iprobe(ANY_SOURCE, ANY_TAG, comm, Status.IGNORE);
        case DUPLICATE -> mpi.commDup(comm);
      }
    }
  }

  @MpiTest(rules = CREATED_ONCE, pristine = true)
  void lateCreation(Rank me, Mpi mpi, boolean second) {
    if (second) {
      create(me, 2);
    } else {
      mpi.barrier(Comm.WORLD);
    }
    me.check(CREATED_ONCE, () -> outcomeOf(() -> create(me, 2)), raises(ErrorClass.ERR_OTHER));
  }

  @MpiTest(rules = COUNT_IS_POSITIVE, pristine = true)
  void noEndpoints(Rank me, @Ints({0, -1}) int count) {
    me.check(
        COUNT_IS_POSITIVE, () -> outcomeOf(() -> create(me, count)), raises(ErrorClass.ERR_ARG));
  }

  @MpiTest(ranks = 1, rules = CONFLICTING_ATTACH, pristine = true)
  void conflictingAttach(Rank me, Mpi mpi) {
    var own = new Attachable(me, 2);
    for (int index : List.of(0, 1)) {
      me.check(
          CONFLICTING_ATTACH,
          () -> outcomeOf(() -> mpi.threadAttach(own.get(index))),
          raises(ErrorClass.ERR_OTHER));
    }
    me.check(
        CONFLICTING_ATTACH,
        () ->
            Team.elsewhere(
                me,
                () ->
                    List.of(
                        outcomeOf(() -> mpi.threadAttach(own.get(0))),
                        outcomeOf(() -> mpi.commRank(Comm.WORLD)))),
        value(
            "from the attach and the next call",
            Collections.nCopies(2, ErrorClass.ERR_OTHER.cName())));
    me.check(
        CONFLICTING_ATTACH,
        () -> own.onAll(_ -> mpi.commRank(Comm.WORLD)),
        value("the ranks", List.of(0, 1)));
  }

  @MpiTest(ranks = 1, rules = UNATTACHED_CALL, pristine = true)
  void unattachedThreadCalls(Rank me, Mpi mpi, Use use, boolean wasAttached) {
    create(me, 1);
    Supplier<String> call = () -> outcomeOf(() -> use.on(mpi, Comm.WORLD));
    if (wasAttached) {
      mpi.threadDetach();
    }
    me.check(
        UNATTACHED_CALL,
        () -> wasAttached ? call.get() : Team.elsewhere(me, call),
        raises(ErrorClass.ERR_OTHER));
  }

  @MpiTest(ranks = 1, rules = UNATTACHED_MAY_INQUIRE, pristine = true)
  void unattachedThreadInquires(Rank me, Mpi mpi) {
    create(me, 1);
    mpi.threadDetach();
    me.check(UNATTACHED_MAY_INQUIRE, () -> mpi.getVersion(new IntRef(), new IntRef()));
    me.check(
        UNATTACHED_MAY_INQUIRE,
        () -> mpi.errorClass(mpi.codeOf(ErrorClass.ERR_TAG)),
        value("the class", ErrorClass.ERR_TAG));
  }

  @MpiTest(ranks = 1, rules = FOREIGN_COMMUNICATOR, pristine = true)
  void communicatorOfAnotherEndpoint(Rank me, Mpi mpi, Use use, boolean member) {
    var own = new Attachable(me, 2);
    Comm first =
        member ? own.onAll(_ -> mpi.commDup(Comm.WORLD)).getFirst() : mpi.commDup(Comm.SELF);
    me.check(
        FOREIGN_COMMUNICATOR,
        () -> own.on(1, () -> outcomeOf(() -> use.on(mpi, first))),
        raises(ErrorClass.ERR_COMM));
  }

  @MpiTest(ranks = 1, rules = FOREIGN_REQUEST, pristine = true)
  void requestOfAnotherEndpoint(Rank me, Mpi mpi, Completion call) {
    var own = new Attachable(me, 2);
    var mail = new Mail(mpi, Comm.SELF);
    Mail.Pending receive = mail.irecv(0, TAG);
    mail.send(1, 0, TAG);
    if (me.check(
        FOREIGN_REQUEST,
        () -> own.on(1, () -> outcomeOf(() -> call.call(mpi, receive.request(), mpi.newStatus()))),
        raises(ErrorClass.ERR_REQUEST))) {
      me.check(
          FOREIGN_REQUEST,
          () -> mail.await(receive),
          value("the arrival of", mail.arrival(1, 0, TAG)));
    }
  }

  @MpiTest(rules = INITIALIZER_FINALIZES, pristine = true)
  void whoFinalizes(Rank me, Mpi mpi) {
    var own = new Attachable(me, 2);
    mpi.threadDetach();
    me.check(
        INITIALIZER_FINALIZES,
        () -> own.on(0, () -> outcomeOf(mpi::finalizeMpi)),
        raises(ErrorClass.ERR_OTHER));
    mpi.threadAttach(own.get(0));
    me.check(
        INITIALIZER_FINALIZES,
        () ->
            own.onAll(
                    i -> {
                      // The barriers keep the second thread attached meanwhile.
                      mpi.barrier(Comm.PROCESS);
                      String outcome = i == 0 ? outcomeOf(mpi::finalizeMpi) : "";
                      mpi.barrier(Comm.PROCESS);
                      return outcome;
                    })
                .getFirst(),
        raises(ErrorClass.ERR_OTHER));
    me.check(INITIALIZER_FINALIZES, mpi::finalizeMpi);
  }

  private static void create(Rank me, int count) {
    var _ = new Attachable(me, count);
  }
}
