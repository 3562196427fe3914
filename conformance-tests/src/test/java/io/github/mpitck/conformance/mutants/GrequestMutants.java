package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.conformance.grequest.GrequestRules.CALLBACKS_MAY_CALL_MPI;
import static io.github.mpitck.conformance.grequest.GrequestRules.CANCEL_DOES_NOT_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.CANCEL_ERROR_RETURNED;
import static io.github.mpitck.conformance.grequest.GrequestRules.CANCEL_INVOKES_CALLBACK;
import static io.github.mpitck.conformance.grequest.GrequestRules.CANCEL_TOLD_IF_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.DECLARED_FROM_ANOTHER_THREAD;
import static io.github.mpitck.conformance.grequest.GrequestRules.ERROR_ON_COMM_SELF;
import static io.github.mpitck.conformance.grequest.GrequestRules.EXTRA_STATE_PASSED;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_AFTER_QUERY;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ERROR_FROM_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ERROR_FROM_REQUEST_FREE;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ERROR_IN_STATUS;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ERROR_RETURNED;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_IN_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_IN_REQUEST_FREE;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_NOT_EARLY;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ONLY_ONCE;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ON_COMPLETION;
import static io.github.mpitck.conformance.grequest.GrequestRules.PENDING_UNTIL_DECLARED;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_DECIDES_CANCELLED;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_ERROR_RETURNED;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_GETS_CALLERS_STATUS;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_GETS_STATUS_WHEN_IGNORED;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_ONLY_WHEN_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_ON_COMPLETION;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_ON_GET_STATUS;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_SETS_STATUS;
import static io.github.mpitck.conformance.grequest.GrequestRules.WAIT_BLOCKS_UNTIL_DECLARED;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestCancelFunction;
import io.github.mpitck.api.GrequestFreeFunction;
import io.github.mpitck.api.GrequestQueryFunction;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Faults in generalized requests. */
final class GrequestMutants {
  private static final int SUCCESS = 0;

  static final List<Mutant> ALL =
      List.of(
          new Mutant(
              EXTRA_STATE_PASSED,
              "extra_state is kept in an int",
              m ->
                  m.before(
                      "Grequest_start",
                      c ->
                          c.set(
                              "extraState",
                              MemorySegment.ofAddress(state(c).address() & 0xFFFF_FFFFL)))),
          new Mutant(
              PENDING_UNTIL_DECLARED,
              "MPI_Testall overlooks generalized requests",
              m ->
                  m.around(
                      "Testall",
                      c -> {
                        c.proceed();
                        return true;
                      })),
          new Mutant(
              WAIT_BLOCKS_UNTIL_DECLARED,
              "MPI_Waitsome gives up when there is no communication to wait for",
              m ->
                  m.instead(
                      "Waitsome",
                      c ->
                          m.real.testsome(
                              c.integer("count"),
                              c.get("requests", Request[].class),
                              c.get("outCount", IntRef.class),
                              c.get("indices", int[].class),
                              c.get("statuses", Status[].class)))),
          new Mutant(
              DECLARED_FROM_ANOTHER_THREAD,
              "MPI_Wait holds a lock that MPI_Grequest_complete needs",
              m -> {
                var lock = new ReentrantLock();
                m.around("Wait|Grequest_complete", c -> holding(lock, c));
              }),
          new Mutant(
              QUERY_ON_COMPLETION,
              "query_fn is skipped when the statuses are ignored",
              m -> {
                BooleanSupplier skipped =
                    inside(m, "Waitall", c -> Status.IGNORE.equals(c.status()));
                onQuery(
                    m,
                    query ->
                        (state, status) ->
                            skipped.getAsBoolean() ? SUCCESS : query.query(state, status));
              }),
          new Mutant(
              QUERY_ON_GET_STATUS,
              "query_fn runs only once",
              m ->
                  onQuery(
                      m,
                      query -> {
                        var ran = new AtomicBoolean();
                        return (state, status) ->
                            ran.getAndSet(true) ? SUCCESS : query.query(state, status);
                      })),
          new Mutant(
              QUERY_ONLY_WHEN_COMPLETE,
              "MPI_Request_get_status queries before it looks at the flag",
              m ->
                  afterStart(
                      m,
                      "Request_get_status",
                      (c, start) -> {
                        start
                            .get("queryFn", GrequestQueryFunction.class)
                            .query(state(start), m.real.newStatus());
                        return c.proceed();
                      })),
          new Mutant(
              QUERY_SETS_STATUS,
              "MPI_Testsome drops the status that query_fn set",
              m -> {
                BooleanSupplier dropped = inside(m, "Testsome", _ -> true);
                onQuery(
                    m,
                    query ->
                        (state, status) ->
                            query.query(
                                state, dropped.getAsBoolean() ? m.real.newStatus() : status));
              }),
          new Mutant(
              QUERY_DECIDES_CANCELLED,
              "a request that was marked counts as cancelled",
              m -> {
                var marked = new AtomicBoolean();
                m.after("Grequest_start", _ -> marked.set(false));
                m.after("Cancel", _ -> marked.set(true));
                m.after(
                    "Wait",
                    c ->
                        c.onStatus(
                            status ->
                                m.real.statusSetCancelled(
                                    status, marked.get() || m.real.testCancelled(status))));
              }),
          new Mutant(
              QUERY_GETS_CALLERS_STATUS,
              "query_fn fills a status inside the request",
              m ->
                  onQuery(
                      m,
                      query ->
                          (state, status) -> {
                            Status own = m.real.newStatus();
                            int code = query.query(state, own);
                            status.setSource(own.source());
                            status.setTag(own.tag());
                            m.real.statusSetElements(status, BYTE, m.real.getCount(own, BYTE));
                            m.real.statusSetCancelled(status, m.real.testCancelled(own));
                            return code;
                          })),
          new Mutant(
              QUERY_GETS_STATUS_WHEN_IGNORED,
              "MPI_Testany passes MPI_STATUS_IGNORE on",
              m -> {
                BooleanSupplier ignored =
                    inside(m, "Testany", c -> Status.IGNORE.equals(c.status()));
                onQuery(
                    m,
                    query ->
                        (state, status) ->
                            query.query(state, ignored.getAsBoolean() ? Status.IGNORE : status));
              }),
          new Mutant(
              FREE_ON_COMPLETION,
              "MPI_Waitany forgets free_fn",
              m -> freeInside(m, "Waitany", _ -> _ -> SUCCESS)),
          new Mutant(
              FREE_IN_REQUEST_FREE,
              "MPI_Request_free forgets free_fn",
              m -> freeInside(m, "Request_free", _ -> _ -> SUCCESS)),
          new Mutant(
              FREE_ONLY_ONCE,
              "MPI_Testall runs free_fn, and so does the release of the object",
              m ->
                  freeInside(
                      m,
                      "Testall",
                      free ->
                          state -> {
                            free.free(state);
                            return free.free(state);
                          })),
          new Mutant(
              FREE_AFTER_QUERY,
              "MPI_Test computes the status after it has freed the request",
              m ->
                  afterStart(
                      m,
                      "Test",
                      (c, start) -> {
                        if ((Boolean) c.proceed()) {
                          c.onStatus(
                              status ->
                                  start
                                      .get("queryFn", GrequestQueryFunction.class)
                                      .query(state(start), status));
                        }
                        return c.result();
                      })),
          new Mutant(
              FREE_NOT_EARLY,
              "MPI_Request_get_status shares the code of MPI_Test, with free_fn",
              m ->
                  afterStart(
                      m,
                      "Request_get_status",
                      (c, start) -> {
                        if ((Boolean) c.proceed()) {
                          start.get("freeFn", GrequestFreeFunction.class).free(state(start));
                        }
                        return c.result();
                      })),
          new Mutant(
              FREE_IN_COMPLETE,
              "MPI_Request_free does not wait for MPI_Grequest_complete",
              m ->
                  afterStart(
                      m,
                      "Request_free",
                      (c, _) -> {
                        if (!m.real.requestGetStatus(c.request(), Status.IGNORE)) {
                          m.real.grequestComplete(c.request());
                        }
                        return c.proceed();
                      })),
          new Mutant(
              CANCEL_INVOKES_CALLBACK,
              "MPI_Cancel does nothing to a request that is complete",
              m ->
                  onCancel(
                      m,
                      cancel ->
                          (state, complete) -> complete ? SUCCESS : cancel.cancel(state, false))),
          new Mutant(
              CANCEL_TOLD_IF_COMPLETE,
              "cancel_fn is always told that the request is not complete",
              m -> onCancel(m, cancel -> (state, _) -> cancel.cancel(state, false))),
          new Mutant(
              CANCEL_DOES_NOT_COMPLETE,
              "MPI_Cancel completes the request",
              m -> m.after("Cancel", c -> m.real.grequestComplete(c.request()))),
          new Mutant(
              CALLBACKS_MAY_CALL_MPI,
              "MPI_Cancel runs cancel_fn under a lock that is not recursive",
              m -> {
                BooleanSupplier locked = inside(m, "Cancel", _ -> true);
                m.before(
                    "Grequest_complete|Isend",
                    _ -> {
                      if (locked.getAsBoolean()) {
                        throw m.error(ErrorClass.ERR_INTERN);
                      }
                    });
              }),
          new Mutant(
              CANCEL_ERROR_RETURNED,
              "the code of cancel_fn is dropped",
              m ->
                  onCancel(
                      m,
                      cancel ->
                          (state, complete) -> Math.min(SUCCESS, cancel.cancel(state, complete)))),
          new Mutant(
              QUERY_ERROR_RETURNED,
              "the code of query_fn is dropped",
              m ->
                  onQuery(
                      m,
                      query -> (state, status) -> Math.min(SUCCESS, query.query(state, status)))),
          new Mutant(
              FREE_ERROR_RETURNED,
              "MPI_Testany drops the code of free_fn",
              m -> dropFreeCode(m, "Testany")),
          new Mutant(
              FREE_ERROR_FROM_COMPLETE,
              "MPI_Grequest_complete drops the code of free_fn",
              m -> dropFreeCode(m, "Grequest_complete")),
          new Mutant(
              FREE_ERROR_FROM_REQUEST_FREE,
              "MPI_Request_free drops the code of free_fn",
              m -> dropFreeCode(m, "Request_free")),
          new Mutant(
              FREE_ERROR_IN_STATUS,
              "MPI_Waitsome turns every code of free_fn into MPI_ERR_OTHER",
              m ->
                  freeInside(
                      m,
                      "Waitsome",
                      free ->
                          state ->
                              free.free(state) == SUCCESS
                                  ? SUCCESS
                                  : m.real.codeOf(ErrorClass.ERR_OTHER))),
          new Mutant(
              ERROR_ON_COMM_SELF,
              "errors without a communicator go to MPI_COMM_WORLD, as before MPI 4.0",
              m ->
                  m.before(
                      "Comm_set_errhandler",
                      c ->
                          c.set(
                              "comm",
                              c.comm().sameAs(Comm.WORLD)
                                  ? Comm.SELF
                                  : c.comm().sameAs(Comm.SELF) ? Comm.WORLD : c.comm()))));

  private GrequestMutants() {}

  private static MemorySegment state(Call start) {
    return start.get("extraState", MemorySegment.class);
  }

  /** Tells whether a call of these procedures that meets the condition is under way. */
  static BooleanSupplier inside(Hooks m, String procedures, Predicate<Call> condition) {
    var inside = new AtomicBoolean();
    m.around(
        procedures,
        c -> {
          boolean before = inside.getAndSet(condition.test(c));
          try {
            return c.proceed();
          } finally {
            inside.set(before);
          }
        });
    return inside::get;
  }

  private static void onQuery(Hooks m, UnaryOperator<GrequestQueryFunction> fault) {
    m.changing("Grequest_start", "queryFn", GrequestQueryFunction.class, fault);
  }

  private static void onCancel(Hooks m, UnaryOperator<GrequestCancelFunction> fault) {
    m.changing("Grequest_start", "cancelFn", GrequestCancelFunction.class, fault);
  }

  /** Changes what becomes of {@code free_fn} in these procedures only. */
  private static void freeInside(
      Hooks m, String procedures, UnaryOperator<GrequestFreeFunction> fault) {
    BooleanSupplier inside = inside(m, procedures, _ -> true);
    m.before(
        "Grequest_start",
        c -> {
          var free = c.get("freeFn", GrequestFreeFunction.class);
          c.set(
              "freeFn",
              (GrequestFreeFunction)
                  state -> (inside.getAsBoolean() ? fault.apply(free) : free).free(state));
        });
  }

  private static void dropFreeCode(Hooks m, String procedures) {
    freeInside(m, procedures, free -> state -> Math.min(SUCCESS, free.free(state)));
  }

  /** Replaces procedures on a generalized request, given the call that started it. */
  private static void afterStart(Hooks m, String procedures, BiFunction<Call, Call, Object> fault) {
    var starts = new ConcurrentHashMap<Object, Call>();
    m.after("Grequest_start", c -> starts.put(c.request().value(), c));
    m.around(
        procedures,
        c -> {
          Call start = starts.get(c.request().value());
          return start == null ? c.proceed() : fault.apply(c, start);
        });
  }

  static Object holding(ReentrantLock lock, Call call) {
    try {
      lock.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the job was ended", e);
    }
    try {
      return call.proceed();
    } finally {
      lock.unlock();
    }
  }
}
