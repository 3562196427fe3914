package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.conformance.cancel.CancelRules.ACCEPTS_ACTIVE_REQUEST;
import static io.github.mpitck.conformance.cancel.CancelRules.BSEND_FREES_SPACE;
import static io.github.mpitck.conformance.cancel.CancelRules.CANCELLED_SEND_NEVER_RECEIVED;
import static io.github.mpitck.conformance.cancel.CancelRules.COMMITTED_RECV_NOT_CANCELLED;
import static io.github.mpitck.conformance.cancel.CancelRules.FLAG_FALSE_WITHOUT_CANCEL;
import static io.github.mpitck.conformance.cancel.CancelRules.IS_LOCAL;
import static io.github.mpitck.conformance.cancel.CancelRules.OTHER_OPERATIONS_UNAFFECTED;
import static io.github.mpitck.conformance.cancel.CancelRules.PERSISTENT_REQUEST_SURVIVES;
import static io.github.mpitck.conformance.cancel.CancelRules.RECEIVED_SEND_NOT_CANCELLED;
import static io.github.mpitck.conformance.cancel.CancelRules.RECV_BUFFER_UNTOUCHED;
import static io.github.mpitck.conformance.cancel.CancelRules.RECV_TEST_SUCCEEDS;
import static io.github.mpitck.conformance.cancel.CancelRules.RECV_WAIT_RETURNS;
import static io.github.mpitck.conformance.cancel.CancelRules.REQUEST_AWAITS_COMPLETION;
import static io.github.mpitck.conformance.cancel.CancelRules.REQUEST_MAY_BE_FREED;
import static io.github.mpitck.conformance.cancel.CancelRules.SEND_GOES_TO_NEXT_RECV;
import static io.github.mpitck.conformance.cancel.CancelRules.SEND_TEST_SUCCEEDS;
import static io.github.mpitck.conformance.cancel.CancelRules.SEND_WAIT_RETURNS;
import static io.github.mpitck.conformance.cancel.CancelRules.UNCANCELLED_RECV_COMPLETES;
import static io.github.mpitck.conformance.cancel.CancelRules.UNCANCELLED_SEND_DELIVERED;
import static io.github.mpitck.conformance.cancel.CancelRules.UNMATCHED_RECV_CANCELS;
import static io.github.mpitck.conformance.cancel.CancelRules.UNMATCHED_SSEND_CANCELS;
import static io.github.mpitck.conformance.mutants.Hooks.RECEIVES;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import java.lang.foreign.Arena;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Faults in cancelling. */
final class CancelMutants {
  static final List<Mutant> ALL =
      List.of(
          new Mutant(
              ACCEPTS_ACTIVE_REQUEST,
              "MPI_Cancel reports that it came too late",
              m ->
                  m.before(
                      "Cancel",
                      c -> {
                        if (m.real.requestGetStatus(c.request(), Status.IGNORE)) {
                          throw m.error(ErrorClass.ERR_REQUEST);
                        }
                      })),
          new Mutant(
              IS_LOCAL,
              "cancelling a synchronous send waits for its receive",
              m ->
                  onCancel(
                      m,
                      "Issend",
                      (c, _) -> {
                        while (!m.real.requestGetStatus(c.request(), Status.IGNORE)) {
                          Thread.onSpinWait();
                        }
                      })),
          new Mutant(
              REQUEST_AWAITS_COMPLETION,
              "MPI_Cancel frees the request",
              m -> m.after("Cancel", c -> m.real.requestFree(c.request()))),
          new Mutant(
              REQUEST_MAY_BE_FREED,
              "a cancelled request cannot be freed",
              m ->
                  m.before(
                      "Request_free",
                      c -> {
                        Status status = m.real.newStatus();
                        if (m.real.requestGetStatus(c.request(), status)
                            && m.real.testCancelled(status)) {
                          throw m.error(ErrorClass.ERR_REQUEST);
                        }
                      })),
          new Mutant(
              FLAG_FALSE_WITHOUT_CANCEL,
              "MPI_Recv leaves the flag as it was",
              m -> keepFlag(m, "Recv")),
          new Mutant(
              FLAG_FALSE_WITHOUT_CANCEL,
              "MPI_Testsome leaves the flag as it was",
              m -> keepFlag(m, "Testsome")),
          new Mutant(
              OTHER_OPERATIONS_UNAFFECTED,
              "the receive that was posted last is cancelled too",
              m -> {
                var last = new Request();
                m.after("Irecv", c -> last.assign(c.request()));
                m.after("Cancel", _ -> m.real.cancel(last));
              }),
          new Mutant(
              RECV_WAIT_RETURNS,
              "a receive from any source is not found in the queue",
              m ->
                  onCancel(
                      m,
                      "Irecv",
                      (c, start) -> proceedUnless(start.integer("source") == ANY_SOURCE, c))),
          new Mutant(
              RECV_TEST_SUCCEEDS,
              "MPI_Testany does not notice a cancelled request",
              m ->
                  m.around(
                      "Testany",
                      c -> {
                        Status status = m.real.newStatus();
                        return m.real.requestGetStatus(
                                    c.get("requests", Request[].class)[0], status)
                                && !m.real.testCancelled(status)
                            ? c.proceed()
                            : false;
                      })),
          new Mutant(
              UNMATCHED_RECV_CANCELS,
              "MPI_Waitall does not copy the flag",
              m -> m.after("Waitall", c -> c.onStatus(s -> m.real.statusSetCancelled(s, false)))),
          new Mutant(
              RECV_BUFFER_UNTOUCHED,
              "a large receive uses the end of its buffer as scratch space",
              m ->
                  m.before(
                      RECEIVES,
                      c -> {
                        if (c.integer("count") > 1 << 20) {
                          c.buf().asSlice(c.integer("count") - 8L, 8).fill((byte) 0);
                        }
                      })),
          new Mutant(
              SEND_GOES_TO_NEXT_RECV,
              "a cancelled wildcard receive stays in the posted queue",
              m ->
                  onCancel(
                      m,
                      "Irecv",
                      (c, start) -> {
                        c.proceed();
                        if (start.integer("tag") == ANY_TAG) {
                          var sink = Arena.ofAuto().allocate(start.integer("count"));
                          m.real.requestFree(
                              m.real.irecv(
                                  sink,
                                  start.integer("count"),
                                  BYTE,
                                  start.integer("source"),
                                  ANY_TAG,
                                  start.comm()));
                        }
                      })),
          new Mutant(
              UNCANCELLED_RECV_COMPLETES,
              "a cancel that loses clears the status",
              m -> afterMarkedWait(m, "Irecv", status -> status.setTag(ANY_TAG))),
          new Mutant(
              COMMITTED_RECV_NOT_CANCELLED,
              "a marked persistent receive always says cancelled",
              m ->
                  afterMarkedWait(
                      m, "Recv_init", status -> m.real.statusSetCancelled(status, true))),
          new Mutant(
              SEND_WAIT_RETURNS,
              "a rendezvous send is not withdrawn",
              m ->
                  onCancel(
                      m, "Isend", (c, start) -> proceedUnless(start.integer("count") > 65_536, c))),
          new Mutant(
              SEND_TEST_SUCCEEDS,
              "a send to oneself is not withdrawn",
              m ->
                  onCancel(
                      m,
                      "Issend",
                      (c, start) ->
                          proceedUnless(
                              start.integer("dest") == m.real.commRank(start.comm()), c))),
          new Mutant(
              UNMATCHED_SSEND_CANCELS,
              "a withdrawn persistent synchronous send does not say so",
              m ->
                  afterMarkedWait(
                      m, "Ssend_init", status -> m.real.statusSetCancelled(status, false))),
          new Mutant(
              CANCELLED_SEND_NEVER_RECEIVED,
              "an eager send says cancelled, but has left",
              m -> {
                afterMarkedWait(m, "Isend", status -> m.real.statusSetCancelled(status, true));
                onCancel(m, "Isend", (c, start) -> proceedUnless(start.integer("count") < 1024, c));
              }),
          new Mutant(
              UNCANCELLED_SEND_DELIVERED,
              "a withdrawn buffered send does not say so",
              m ->
                  afterMarkedWait(m, "Ibsend", status -> m.real.statusSetCancelled(status, false))),
          new Mutant(
              RECEIVED_SEND_NOT_CANCELLED,
              "a marked ready send always says cancelled",
              m -> afterMarkedWait(m, "Irsend", status -> m.real.statusSetCancelled(status, true))),
          new Mutant(
              BSEND_FREES_SPACE,
              "a cancelled buffered send keeps its space",
              m -> {
                var lost = new AtomicInteger();
                var room = new AtomicInteger();
                m.after("Buffer_attach", c -> room.set(c.integer("size")));
                onCancel(
                    m,
                    "Ibsend",
                    (c, start) -> {
                      c.proceed();
                      lost.set(start.integer("count"));
                    });
                m.before(
                    "Bsend",
                    c -> {
                      if (lost.get() + c.integer("count") > room.get()) {
                        throw m.error(ErrorClass.ERR_BUFFER);
                      }
                    });
              }),
          new Mutant(
              PERSISTENT_REQUEST_SURVIVES,
              "completing a cancelled persistent request frees it",
              m ->
                  m.after(
                      "Test",
                      c ->
                          c.onStatus(
                              status -> {
                                if (m.real.testCancelled(status) && !c.request().isNull()) {
                                  m.real.requestFree(c.request());
                                }
                              }))));

  private CancelMutants() {}

  /**
   * Replaces MPI_Cancel for the requests of some procedures. The body also gets the call that made
   * it.
   */
  private static void onCancel(Hooks m, String makers, BiConsumer<Call, Call> body) {
    var starts = new HashMap<Object, Call>();
    m.after(makers, c -> starts.put(c.request().value(), c));
    m.instead(
        "Cancel",
        c -> {
          Call start = starts.get(c.request().value());
          if (start == null) {
            c.proceed();
          } else {
            body.accept(c, start);
          }
        });
  }

  private static void afterMarkedWait(Hooks m, String makers, Consumer<Status> change) {
    var marked = new HashSet<Object>();
    onCancel(
        m,
        makers,
        (c, _) -> {
          marked.add(c.request().value());
          c.proceed();
        });
    m.instead(
        "Wait",
        c -> {
          boolean wasMarked = marked.remove(c.request().value());
          c.proceed();
          if (wasMarked) {
            c.onStatus(change);
          }
        });
  }

  private static void keepFlag(Hooks m, String procedure) {
    m.instead(
        procedure,
        c -> {
          boolean stale = !Status.IGNORE.equals(c.status()) && m.real.testCancelled(c.status());
          c.proceed();
          c.onStatus(
              status -> m.real.statusSetCancelled(status, stale || m.real.testCancelled(status)));
        });
  }

  private static void proceedUnless(boolean forgotten, Call call) {
    if (!forgotten) {
      call.proceed();
    }
  }
}
