package io.github.mpitck.conformance.xrequest;

import static io.github.mpitck.conformance.xrequest.XrequestRules.FAILED_POLL_KEEPS_REQUEST;
import static io.github.mpitck.conformance.xrequest.XrequestRules.NULL_CALLBACK_CLASS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.NULL_CALLBACK_REJECTED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLL_ERROR_FAILS_CALL;
import static io.github.mpitck.conformance.xrequest.XrequestRules.WAIT_ERROR_FAILS_CALL;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.handle;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestCancelFunction;
import io.github.mpitck.api.GrequestFreeFunction;
import io.github.mpitck.api.GrequestPollFunction;
import io.github.mpitck.api.GrequestQueryFunction;
import io.github.mpitck.api.GrequestWaitFunction;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.NullFunction;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** Callbacks of a polled request that fail or are missing. Both ranks do alike. */
final class PolledErrorTests {
  /** A class that a library would not itself raise here. */
  private static final ErrorClass FAILURE = ErrorClass.ERR_DIMS;

  @MpiTest(rules = {POLL_ERROR_FAILS_CALL, FAILED_POLL_KEEPS_REQUEST})
  void pollFails(Rank me, @Except("WAITALL") Call call, Functions.Origin origin) {
    Task task =
        Functions.requiring(me, call.made).polled(origin).failingOnce(Callback.POLL, FAILURE);
    // If the error is lost, a wait must still end.
    ErrorClass returned = task.endingAtStep(2).ask(call.made).returned();
    if (task.count(Callback.POLL) == 0) {
      return;
    }
    boolean inStatus = returned == ErrorClass.ERR_IN_STATUS && call.made.shape().hasStatusArray();
    me.check(
        POLL_ERROR_FAILS_CALL,
        returned::cName,
        value("class", (inStatus ? returned : FAILURE).cName()));
    if (!task.isDeclared()) {
      checkRecovers(me, FAILED_POLL_KEEPS_REQUEST, task);
    }
  }

  @MpiTest(rules = WAIT_ERROR_FAILS_CALL)
  void waitFnFails(Rank me, Functions.Origin origin) {
    Task task =
        new Functions(me).polled(origin).failingOnce(Callback.WAIT, FAILURE).endingAtStep(2);
    if (me.check(
        WAIT_ERROR_FAILS_CALL,
        () -> task.ask(Completion.WAITALL).returned().cName(),
        value("class", FAILURE.cName()))) {
      checkRecovers(me, WAIT_ERROR_FAILS_CALL, task);
    }
  }

  /** A request that is accepted is left as it is, since anything more might call the NULL. */
  @MpiTest(
      rules = {NULL_CALLBACK_CLASS, NULL_CALLBACK_REJECTED},
      erroneous = true)
  void callbackIsNull(
      Rank me,
      Mpi mpi,
      Functions.Origin origin,
      @Only({"QUERY", "FREE", "CANCEL", "POLL", "WAIT"}) Callback missing) {
    var real = new Functions(me);
    GrequestQueryFunction query = missing == Callback.QUERY ? NullFunction.NULL : real.query;
    GrequestFreeFunction free = missing == Callback.FREE ? NullFunction.NULL : real.free;
    GrequestCancelFunction cancel = missing == Callback.CANCEL ? NullFunction.NULL : real.cancel;
    GrequestPollFunction poll = missing == Callback.POLL ? NullFunction.NULL : real.poll;
    GrequestWaitFunction await = missing == Callback.WAIT ? NullFunction.NULL : real.await;
    Optional<ErrorClass> error =
        errorOf(
            origin == Functions.Origin.START
                ? () -> mpi.grequestStart(query, free, cancel, poll, await, MemorySegment.NULL)
                : () -> mpi.grequestClassCreate(query, free, cancel, poll, await));
    me.check(NULL_CALLBACK_REJECTED, error::isPresent, yes("an error", "none"));
    error.ifPresent(
        raised ->
            me.check(
                NULL_CALLBACK_CLASS, raised::cName, value("class", ErrorClass.ERR_ARG.cName())));
  }

  private static void checkRecovers(Rank me, String rule, Task task) {
    if (me.check(rule, () -> task.request, handle(task.handle))) {
      me.check(rule, () -> task.await(Completion.WAIT).orThrow().statusOf(0), task.itsStatus());
      me.check(
          rule, task::isDeclared, yes("a wait for MPI_Grequest_complete", "an earlier return"));
    }
  }
}
