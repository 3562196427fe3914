package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.conformance.mutants.GrequestMutants.holding;
import static io.github.mpitck.conformance.mutants.GrequestMutants.inside;
import static io.github.mpitck.conformance.xrequest.XrequestRules.CALLBACK_BLOCKS_NO_OTHER_THREAD;
import static io.github.mpitck.conformance.xrequest.XrequestRules.CLASS_OUTLIVES_REQUESTS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.CLASS_SHARES_CALLBACKS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.DECLARED_FROM_OUTSIDE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.DRIVEN_ONLY_WHEN_PASSED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.DRIVEN_ON_CALLERS_THREAD;
import static io.github.mpitck.conformance.xrequest.XrequestRules.FAILED_POLL_KEEPS_REQUEST;
import static io.github.mpitck.conformance.xrequest.XrequestRules.INSPECTION_POLLS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.NEEDS_NO_THREAD;
import static io.github.mpitck.conformance.xrequest.XrequestRules.NO_WAIT_FN_WHERE_IT_MAY_STALL;
import static io.github.mpitck.conformance.xrequest.XrequestRules.NULL_CALLBACK_CLASS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.NULL_CALLBACK_REJECTED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.PENDING_UNTIL_DECLARED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLLED_CANCEL;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLLED_FREED_ON_COMPLETION;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLLED_FREE_IS_DEFERRED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLLED_STATUS_FROM_QUERY;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLLS_EXACTLY_ONCE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLL_ERROR_FAILS_CALL;
import static io.github.mpitck.conformance.xrequest.XrequestRules.PROGRESS_BETWEEN_POLLS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.STATUS_ALWAYS_VALID;
import static io.github.mpitck.conformance.xrequest.XrequestRules.STATUS_VALID_UNLESS_IGNORED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.TEST_POLLS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.WAITALL_ONE_BY_ONE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.WAITALL_REPEATS_WAIT_FN;
import static io.github.mpitck.conformance.xrequest.XrequestRules.WAIT_ERROR_FAILS_CALL;
import static io.github.mpitck.conformance.xrequest.XrequestRules.WAIT_ONLY_POLLS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.WAIT_POLLS;
import static io.github.mpitck.harness.test.Expect.errorOf;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestCancelFunction;
import io.github.mpitck.api.GrequestFreeFunction;
import io.github.mpitck.api.GrequestPollFunction;
import io.github.mpitck.api.GrequestQueryFunction;
import io.github.mpitck.api.GrequestWaitFunction;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.NullFunction;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** Faults in generalized requests that are polled. */
final class PolledRequestMutants {
  private static final int SUCCESS = 0;

  /** The procedures that take the five callbacks, so not the standard's MPI_Grequest_start. */
  private static final String MAKERS = "(?<=MPIX_)Grequest_(start|class_create)";

  static final List<Mutant> ALL =
      List.of(
          new Mutant(
              POLLED_STATUS_FROM_QUERY,
              "the caller's status is for poll_fn, so query_fn gets another",
              m ->
                  m.changing(
                      MAKERS,
                      "queryFn",
                      GrequestQueryFunction.class,
                      query -> (state, _) -> query.query(state, m.real.newStatus()))),
          new Mutant(
              POLLED_FREED_ON_COMPLETION,
              "a class does not keep free_fn",
              m ->
                  m.changing(
                      "Grequest_class_create",
                      "freeFn",
                      GrequestFreeFunction.class,
                      _ -> _ -> SUCCESS)),
          new Mutant(
              POLLED_CANCEL,
              "cancel_fn is always told that the request is not complete",
              m ->
                  m.changing(
                      MAKERS,
                      "cancelFn",
                      GrequestCancelFunction.class,
                      cancel -> (state, _) -> cancel.cancel(state, false))),
          new Mutant(
              POLLED_FREE_IS_DEFERRED,
              "MPI_Request_free ends a request, since nothing would poll it again",
              m ->
                  m.before(
                      "Request_free", c -> errorOf(() -> m.real.grequestComplete(c.request())))),
          new Mutant(
              PENDING_UNTIL_DECLARED,
              "MPI_Cancel completes the request",
              m -> m.after("Cancel", c -> m.real.grequestComplete(c.request()))),
          new Mutant(
              DECLARED_FROM_OUTSIDE,
              "MPI_Wait polls under a lock that MPI_Grequest_complete needs",
              m -> {
                var lock = new ReentrantLock();
                m.around("Wait|Grequest_complete", c -> holding(lock, c));
              }),
          new Mutant(
              NEEDS_NO_THREAD,
              "MPI_Wait cannot be entered again to start a send",
              m -> {
                BooleanSupplier waiting = inside(m, "Wait", _ -> true);
                m.before(
                    "Isend",
                    _ -> {
                      if (waiting.getAsBoolean()) {
                        throw m.error(ErrorClass.ERR_INTERN);
                      }
                    });
              }),
          new Mutant(
              CLASS_SHARES_CALLBACKS,
              "each class overwrites the one before",
              m -> keepClasses(m, 1)),
          new Mutant(
              CLASS_OUTLIVES_REQUESTS,
              "the table of classes wraps round after 16",
              m -> keepClasses(m, 16)),
          new Mutant(
              DRIVEN_ONLY_WHEN_PASSED,
              "MPI_Cancel polls to learn whether it is too late",
              m -> m.before("Cancel", c -> m.real.requestGetStatus(c.request(), Status.IGNORE))),
          new Mutant(
              DRIVEN_ON_CALLERS_THREAD,
              "polls are handed to a progress thread",
              m ->
                  onPoll(
                      m,
                      poll ->
                          (state, status) ->
                              CompletableFuture.supplyAsync(
                                      () -> poll.poll(state, status),
                                      Thread.ofPlatform().daemon()::start)
                                  .join())),
          new Mutant(TEST_POLLS, "MPI_Testsome does not poll", m -> skipPolls(m, "Testsome")),
          new Mutant(
              INSPECTION_POLLS,
              "MPI_Request_get_status does not poll",
              m -> skipPolls(m, "Request_get_status")),
          new Mutant(
              POLLS_EXACTLY_ONCE,
              "MPI_Testany polls before and after it makes progress",
              m ->
                  m.before(
                      "Testany",
                      c ->
                          m.real.requestGetStatus(
                              c.get("requests", Request[].class)[0], Status.IGNORE))),
          new Mutant(
              WAIT_POLLS,
              "MPI_Waitany polls only the first request",
              m ->
                  m.instead(
                      "Waitany",
                      c ->
                          m.real.waitany(
                              1,
                              c.get("requests", Request[].class),
                              c.get("index", IntRef.class),
                              c.status()))),
          new Mutant(
              NO_WAIT_FN_WHERE_IT_MAY_STALL,
              "MPI_Waitsome blocks in wait_fn",
              m -> waitInsteadOfPoll(m, "Waitsome")),
          new Mutant(
              WAIT_ONLY_POLLS,
              "MPI_Wait is MPI_Waitall of one request",
              m -> waitInsteadOfPoll(m, "Wait")),
          new Mutant(
              WAITALL_REPEATS_WAIT_FN,
              "wait_fn is never used",
              m ->
                  m.before(
                      MAKERS,
                      c -> {
                        var poll = c.get("pollFn", GrequestPollFunction.class);
                        c.set(
                            "waitFn",
                            (GrequestWaitFunction)
                                (_, states, _, status) -> poll.poll(states[0], status));
                      })),
          new Mutant(
              WAITALL_ONE_BY_ONE,
              "wait_fn is given a timeout",
              m ->
                  onWait(
                      m,
                      wait -> (count, states, _, status) -> wait.await(count, states, 1, status))),
          new Mutant(
              POLL_ERROR_FAILS_CALL,
              "the code of poll_fn is dropped",
              m ->
                  onPoll(
                      m, poll -> (state, status) -> Math.min(SUCCESS, poll.poll(state, status)))),
          new Mutant(
              FAILED_POLL_KEEPS_REQUEST,
              "MPI_Wait nulls the handle even if it fails",
              m ->
                  m.around(
                      "Wait",
                      c -> {
                        try {
                          return c.proceed();
                        } finally {
                          c.request().assign(Request.NULL);
                        }
                      })),
          new Mutant(
              STATUS_VALID_UNLESS_IGNORED,
              "wait_fn is always given MPI_STATUS_IGNORE",
              m ->
                  onWait(
                      m,
                      wait ->
                          (count, states, timeout, _) ->
                              wait.await(count, states, timeout, Status.IGNORE))),
          new Mutant(
              STATUS_ALWAYS_VALID,
              "MPI_Test passes MPI_STATUS_IGNORE on",
              m -> {
                BooleanSupplier ignored = inside(m, "Test", c -> Status.IGNORE.equals(c.status()));
                onPoll(
                    m,
                    poll ->
                        (state, status) ->
                            poll.poll(state, ignored.getAsBoolean() ? Status.IGNORE : status));
              }),
          new Mutant(
              NULL_CALLBACK_CLASS,
              "a NULL poll_fn is an internal error",
              m ->
                  onPoll(
                      m,
                      poll -> {
                        if (poll instanceof NullFunction) {
                          throw m.error(ErrorClass.ERR_INTERN);
                        }
                        return poll;
                      })),
          new Mutant(
              NULL_CALLBACK_REJECTED,
              "wait_fn is not checked",
              m ->
                  onWait(m, wait -> wait instanceof NullFunction ? (_, _, _, _) -> SUCCESS : wait)),
          new Mutant(
              WAIT_ERROR_FAILS_CALL,
              "the code of wait_fn is dropped",
              m ->
                  onWait(
                      m,
                      wait ->
                          (count, states, timeout, status) ->
                              Math.min(SUCCESS, wait.await(count, states, timeout, status)))),
          new Mutant(
              PROGRESS_BETWEEN_POLLS,
              "MPI_Wait does nothing but poll",
              PolledRequestMutants::pollWithoutProgress),
          new Mutant(
              CALLBACK_BLOCKS_NO_OTHER_THREAD,
              "MPI_Test polls under the library's lock",
              m -> {
                var lock = new ReentrantLock();
                m.around("Test|Grequest_complete", c -> holding(lock, c));
              }));

  private PolledRequestMutants() {}

  private static void onPoll(Hooks m, UnaryOperator<GrequestPollFunction> fault) {
    m.changing(MAKERS, "pollFn", GrequestPollFunction.class, fault);
  }

  private static void onWait(Hooks m, UnaryOperator<GrequestWaitFunction> fault) {
    m.changing(MAKERS, "waitFn", GrequestWaitFunction.class, fault);
  }

  private static void skipPolls(Hooks m, String procedures) {
    BooleanSupplier skipped = inside(m, procedures, _ -> true);
    onPoll(
        m, poll -> (state, status) -> skipped.getAsBoolean() ? SUCCESS : poll.poll(state, status));
  }

  private static void waitInsteadOfPoll(Hooks m, String procedures) {
    BooleanSupplier waits = inside(m, procedures, _ -> true);
    m.before(
        MAKERS,
        c -> {
          var poll = c.get("pollFn", GrequestPollFunction.class);
          var wait = c.get("waitFn", GrequestWaitFunction.class);
          c.set(
              "pollFn",
              (GrequestPollFunction)
                  (state, status) ->
                      waits.getAsBoolean()
                          ? wait.await(1, new MemorySegment[] {state}, 0, status)
                          : poll.poll(state, status));
        });
  }

  /** Has room for so many classes, after which a new one takes the place of an old one. */
  private static void keepClasses(Hooks m, int places) {
    int[] table = new int[places];
    m.after(
        "Grequest_class_create", c -> table[(Integer) c.result() % places] = (Integer) c.result());
    m.changing("Grequest_class_allocate", "greqClass", Integer.class, made -> table[made % places]);
  }

  private static void pollWithoutProgress(Hooks m) {
    var declared = new AtomicBoolean();
    m.after("Grequest_complete", _ -> declared.set(true));
    BooleanSupplier waiting = inside(m, "Wait", _ -> true);
    onPoll(
        m,
        poll ->
            (state, status) -> {
              declared.set(false);
              int code;
              do {
                code = poll.poll(state, status);
              } while (waiting.getAsBoolean()
                  && !declared.get()
                  && !Thread.currentThread().isInterrupted());
              return code;
            });
  }
}
