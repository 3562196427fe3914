package io.github.mpitck.conformance.xrequest;

import static io.github.mpitck.conformance.xrequest.Callback.exactly;
import static io.github.mpitck.conformance.xrequest.XrequestRules.BAD_MARKING_REJECTED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.CALLBACKS_RUN_DESPITE_ERROR;
import static io.github.mpitck.conformance.xrequest.XrequestRules.FAILED_START_ACTIVATES_NOTHING;
import static io.github.mpitck.conformance.xrequest.XrequestRules.FIRST_ERROR_REPORTED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.TEMPLATE_IS_NO_REQUEST;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.value;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.MetaTemplate;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import java.util.EnumSet;
import java.util.List;

/** Meta requests that are misused, and callbacks that fail. Both ranks do alike. */
final class MetaErrorTests {
  /** What is marked that must not be. */
  enum Target {
    MARKED,
    BEING_MARKED,
    NEVER_STARTED,
    COMPLETED,
    POLLED,
    NULL
  }

  /** A callback that fails, as do those after it, each with a class of its own. */
  enum Failing {
    COMPLETE(Callback.COMPLETE, ErrorClass.ERR_TOPOLOGY),
    HANDLER(Callback.HANDLER, ErrorClass.ERR_DIMS),
    FREE(Callback.FREE, ErrorClass.ERR_ROOT);

    private final Callback callback;
    private final ErrorClass error;

    Failing(Callback callback, ErrorClass error) {
      this.callback = callback;
      this.error = error;
    }

    private Task start(Functions functions, boolean persistent) {
      Task task = functions.handled(functions.active(persistent));
      EnumSet.range(this, FREE).forEach(each -> task.failingOnce(each.callback, each.error));
      return task;
    }
  }

  @MpiTest(rules = TEMPLATE_IS_NO_REQUEST, erroneous = true)
  void templateAsRequest(Rank me, Call call) {
    var cast = new Request();
    cast.assign(Functions.requiring(me, call.made).template());
    checkRaises(
        me,
        TEMPLATE_IS_NO_REQUEST,
        () -> Answer.of(me, call.made, List.of(cast)).orThrow(),
        ErrorClass.ERR_REQUEST);
  }

  @MpiTest(rules = TEMPLATE_IS_NO_REQUEST, erroneous = true)
  void requestAsTemplate(Rank me, Mpi mpi) {
    var functions = new Functions(me);
    Task task = functions.init(functions.task());
    var cast = new MetaTemplate();
    cast.assign(task.request);
    checkRaises(
        me,
        TEMPLATE_IS_NO_REQUEST,
        () -> mpi.metaRequestStart(cast, task.state),
        ErrorClass.ERR_ARG);
    checkRaises(
        me,
        TEMPLATE_IS_NO_REQUEST,
        () -> mpi.metaRequestInit(cast, task.state),
        ErrorClass.ERR_ARG);
    checkRaises(me, TEMPLATE_IS_NO_REQUEST, () -> mpi.metaRequestFree(cast), ErrorClass.ERR_ARG);
  }

  @MpiTest(rules = BAD_MARKING_REJECTED, erroneous = true)
  void markedWrongly(Rank me, Target target) {
    var functions = new Functions(me);
    Task task =
        switch (target) {
          case MARKED, COMPLETED -> functions.active(true).mark();
          case BEING_MARKED -> functions.active(true);
          case NEVER_STARTED -> functions.init(functions.task());
          case POLLED -> functions.polled(Functions.Origin.START);
          case NULL -> functions.task().startedAs(Request.NULL);
        };
    if (target == Target.COMPLETED) {
      task.await(Completion.WAIT).orThrow();
    }
    Runnable wrong =
        () -> checkRaises(me, BAD_MARKING_REJECTED, task::mark, ErrorClass.ERR_REQUEST);
    Runnable checked = () -> me.check(BAD_MARKING_REJECTED, () -> task.during(wrong), exactly());
    if (target == Target.BEING_MARKED) {
      task.doing(
              Callback.COMPLETE,
              _ -> {
                task.doing(Callback.COMPLETE, _ -> {});
                checked.run();
              })
          .mark();
    } else {
      checked.run();
    }
  }

  @MpiTest(rules = FAILED_START_ACTIVATES_NOTHING)
  void startFnFails(Rank me, Mpi mpi, boolean persistent) {
    var functions = new Functions(me);
    Task task = functions.task().failingOnce(Callback.START, ErrorClass.ERR_DIMS);
    checkRaises(
        me,
        FAILED_START_ACTIVATES_NOTHING,
        () -> functions.activate(task, persistent),
        ErrorClass.ERR_DIMS);
    checkRaises(me, FAILED_START_ACTIVATES_NOTHING, task::mark, ErrorClass.ERR_REQUEST);
    me.check(FAILED_START_ACTIVATES_NOTHING, task::log, exactly(Callback.START));
    if (persistent) {
      me.check(FAILED_START_ACTIVATES_NOTHING, () -> mpi.start(task.request));
      task.mark();
    }
  }

  @MpiTest(rules = {FIRST_ERROR_REPORTED, CALLBACKS_RUN_DESPITE_ERROR})
  void failsBeforeCompletion(Rank me, Completion call, Failing first) {
    Task task = first.start(new Functions(me), false);
    me.check(FIRST_ERROR_REPORTED, task::mark);
    checkReported(me, task, call, first.error);
    checkAllRan(me, task);
  }

  @MpiTest(rules = {FIRST_ERROR_REPORTED, CALLBACKS_RUN_DESPITE_ERROR})
  void failsAndIsFreed(Rank me, Failing first, boolean persistent, boolean markedFirst) {
    Task task = first.start(new Functions(me), persistent);
    me.check(FIRST_ERROR_REPORTED, markedFirst ? (Runnable) task::mark : task::free);
    checkRaises(me, FIRST_ERROR_REPORTED, markedFirst ? task::free : task::mark, first.error);
    checkAllRan(me, task);
  }

  @MpiTest(rules = FIRST_ERROR_REPORTED)
  void failsAndIsRestarted(Rank me, Mpi mpi, Completion call, @Except("FREE") Failing first) {
    Task task = first.start(new Functions(me), true);
    me.check(FIRST_ERROR_REPORTED, task::mark);
    checkReported(me, task, call, first.error);
    mpi.start(task.request);
    me.check(FIRST_ERROR_REPORTED, () -> task.mark().await(call).orThrow());
    checkRaises(me, FIRST_ERROR_REPORTED, task::free, Failing.FREE.error);
  }

  private static void checkReported(Rank me, Task task, Completion call, ErrorClass expected) {
    Answer answer = task.await(call);
    boolean inStatus = call.shape().hasStatusArray();
    if (me.check(
            FIRST_ERROR_REPORTED,
            answer.returned()::cName,
            value("class", (inStatus ? ErrorClass.ERR_IN_STATUS : expected).cName()))
        && inStatus) {
      me.check(
          FIRST_ERROR_REPORTED,
          () -> answer.errorField(0),
          value("in the status", expected.cName()));
    }
  }

  private static void checkAllRan(Rank me, Task task) {
    me.check(
        CALLBACKS_RUN_DESPITE_ERROR,
        task::log,
        exactly(Callback.START, Callback.COMPLETE, Callback.HANDLER, Callback.FREE));
  }

  private static void checkRaises(Rank me, String rule, Runnable call, ErrorClass expected) {
    me.check(
        rule,
        () -> errorOf(call).orElse(ErrorClass.SUCCESS).cName(),
        value("class", expected.cName()));
  }
}
