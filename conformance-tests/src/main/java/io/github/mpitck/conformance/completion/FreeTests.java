package io.github.mpitck.conformance.completion;

import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.conformance.completion.CompletionRules.FREED_RECEIVE_STILL_MATCHES;
import static io.github.mpitck.conformance.completion.CompletionRules.FREED_SEND_DELIVERED;
import static io.github.mpitck.conformance.completion.CompletionRules.FREE_IS_DEFERRED;
import static io.github.mpitck.conformance.completion.CompletionRules.FREE_IS_LOCAL;
import static io.github.mpitck.conformance.completion.CompletionRules.FREE_NULLS_HANDLE;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.handle;
import static io.github.mpitck.harness.test.Expect.messageOf;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.ArrayList;

/** Rank 0 gives up requests with {@code MPI_Request_free}. */
final class FreeTests {
  private static final int TAG = 7;
  private static final int OTHER_TAG = 8;

  @MpiTest(rules = FREE_NULLS_HANDLE)
  void inactiveRequestIsFreed(
      Rank me,
      Mpi mpi,
      @Only({"UNSTARTED_RECEIVE", "UNSTARTED_SEND", "FINISHED_RECEIVE", "FINISHED_SEND"})
          Kind kind) {
    var list = new RequestList(me, kind);
    if (me.is(0)) {
      Request request = list.get(0).request();
      me.check(FREE_NULLS_HANDLE, () -> freed(mpi, request), handle(Request.NULL));
    }
    list.finish();
  }

  @MpiTest(rules = FREE_NULLS_HANDLE)
  void requestWithoutPeerIsFreed(Rank me, Mpi mpi, boolean sends, @Except("BLOCKING") Form form) {
    Transfer<?> transfer =
        sends
            ? me.send(1, SMALL, PROC_NULL, TAG).as(Mode.STANDARD, form)
            : me.receive(SMALL, PROC_NULL, TAG).as(form);
    Request request = transfer.start().request();
    me.check(FREE_NULLS_HANDLE, () -> freed(mpi, request), handle(Request.NULL));
  }

  /** Except in ready mode, the receives are posted only after the request has been freed. */
  @MpiTest(rules = {FREED_SEND_DELIVERED, FREE_IS_LOCAL, FREE_NULLS_HANDLE})
  void activeSendIsFreed(
      Rank me,
      Mode mode,
      @Except("BLOCKING") Form form,
      @Sizes({0, SMALL, MEDIUM, 1_000_003}) int bytes) {
    var freed = me.send(1, bytes, 1, TAG).as(mode, form);
    var next = me.send(2, SMALL, 1, TAG);
    var first = me.receive(Math.max(bytes, SMALL), 0, TAG);
    if (mode == Mode.READY) {
      if (me.is(1)) {
        first.start();
      }
      me.sync();
    }
    if (me.is(0)) {
      free(me, freed.start());
      next.start();
    }
    // So that a library which withdraws a freed send has done so before the receive is posted.
    (me.is(0) ? me.send(0, 0, 1, TAG + 1) : me.receive(0, 0, TAG + 1)).run();
    if (me.is(0)) {
      next.await();
    } else if (me.check(FREED_SEND_DELIVERED, first::finish, messageOf(freed))) {
      me.check(FREED_SEND_DELIVERED, me.receive(SMALL, 0, TAG)::run, messageOf(next));
    }
    acknowledge(me);
  }

  /** The request may be all that still refers to the communicator when its operation ends. */
  @MpiTest(rules = FREE_IS_DEFERRED)
  void communicatorIsFreedToo(
      Rank me, Mpi mpi, @Except("BLOCKING") Form form, @Sizes({SMALL, MEDIUM}) int bytes) {
    Comm comm = mpi.commDup(me.comm());
    var send = me.send(1, bytes, 1, TAG).as(Mode.SYNCHRONOUS, form).on(comm);
    var receive = me.receive(bytes, 0, TAG).on(comm);
    (me.is(0) ? send : receive).startInTurn();
    me.check(
        FREE_IS_DEFERRED,
        () -> {
          if (me.is(0)) {
            send.free();
          }
          receive.await();
          mpi.commFree(comm);
          acknowledge(me);
          mpi.commFree(mpi.commDup(me.comm()));
        });
    if (me.is(1)) {
      me.check(FREE_IS_DEFERRED, () -> receive, messageOf(send));
    }
  }

  /** Nothing tells rank 0 when its buffer is filled, so only the match is checked. */
  @MpiTest(rules = {FREED_RECEIVE_STILL_MATCHES, FREE_IS_LOCAL, FREE_NULLS_HANDLE})
  void activeReceiveIsFreed(
      Rank me,
      @Except("BLOCKING") Form form,
      Wildcards wildcards,
      @Sizes({0, SMALL, MEDIUM}) int bytes) {
    var first = me.send(1, bytes, 0, TAG).as(Mode.SYNCHRONOUS);
    var second = me.send(2, bytes + 1, 0, TAG).as(Mode.SYNCHRONOUS);
    if (me.is(0)) {
      free(me, me.receive(bytes, wildcards.source(1), wildcards.tag(TAG)).as(form).start());
    }
    me.sync();
    if (me.is(0)) {
      me.check(FREED_RECEIVE_STILL_MATCHES, me.receive(bytes + 1, 1, TAG)::run, messageOf(second));
    } else {
      first.start();
      second.start();
      first.await();
      second.await();
    }
  }

  /** A library that recycles the request at once hands its object to one of the new receives. */
  @MpiTest(rules = FREE_IS_DEFERRED)
  void laterRequestsAreUndisturbed(
      Rank me,
      Mpi mpi,
      boolean sends,
      @Except("BLOCKING") Form form,
      @Sizes({SMALL, MEDIUM}) int bytes) {
    int sender = sends ? 0 : 1;
    Transfer<?> old =
        me.is(sender)
            ? me.send(1, bytes, 1 - sender, OTHER_TAG).as(Mode.SYNCHRONOUS, form)
            : me.receive(bytes, sender, OTHER_TAG).as(form);
    if (me.is(0)) {
      mpi.requestFree(old.start().request());
    }
    var later = new RequestList(me, Kind.RECEIVE, Kind.SSEND, Kind.PERSISTENT_RECEIVE);
    me.sync();
    if (me.is(1)) {
      old.run();
    }
    me.sync();
    boolean pending =
        me.is(0)
            && me.check(
                FREE_IS_DEFERRED,
                () -> later.where(slot -> slot.transfer().completesSoon(Completion.TEST)),
                RequestList.none("completed without its counterpart"));
    later.settled();
    if (pending) {
      for (Slot slot : later.where(Slot::receives)) {
        me.check(FREE_IS_DEFERRED, slot::await, slot.itsStatus());
      }
    }
    later.finish();
  }

  /** The only way for rank 0 to learn that a send without a request is over. */
  private static void acknowledge(Rank me) {
    (me.is(0) ? me.receive(0, 1, OTHER_TAG) : me.send(0, 0, 0, OTHER_TAG)).run();
  }

  private static void free(Rank me, Transfer<?> transfer) {
    var errors = new ArrayList<ErrorClass>();
    me.check(FREE_IS_LOCAL, () -> errorOf(transfer::free).ifPresent(errors::add));
    if (me.check(FREE_NULLS_HANDLE, errors::isEmpty, yes("no error", errors.toString()))) {
      me.check(FREE_NULLS_HANDLE, transfer::request, handle(Request.NULL));
    }
  }

  private static Request freed(Mpi mpi, Request request) {
    mpi.requestFree(request);
    return request;
  }
}
