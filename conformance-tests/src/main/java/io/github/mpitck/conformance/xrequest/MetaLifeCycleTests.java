package io.github.mpitck.conformance.xrequest;

import static io.github.mpitck.conformance.xrequest.Callback.exactly;
import static io.github.mpitck.conformance.xrequest.Functions.requests;
import static io.github.mpitck.conformance.xrequest.XrequestRules.COMPLETION_FREES_INSTANCE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.COMPLETION_NULLS_HANDLE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.HANDLER_PERSISTS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.INIT_IS_INACTIVE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.INSTANCES_HAVE_OWN_STATE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.INSTANCES_OUTLIVE_TEMPLATE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.MARKING_COMPLETES;
import static io.github.mpitck.conformance.xrequest.XrequestRules.PERSISTENT_BECOMES_INACTIVE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.REQUEST_FREE_FREES_INSTANCE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.START_ACTIVATES;
import static io.github.mpitck.conformance.xrequest.XrequestRules.STATUS_FROM_COMPLETE_FN;
import static io.github.mpitck.conformance.xrequest.XrequestRules.TEMPLATE_FREE_NULLS_HANDLE;
import static io.github.mpitck.harness.test.Expect.handle;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.MetaTemplate;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;

/** Templates, and the life of their instances. Both ranks do alike. */
final class MetaLifeCycleTests {
  private static final int ROUNDS = 3;

  /** How far an instance has come. */
  enum Stage {
    NEVER_STARTED,
    ACTIVE,
    MARKED,
    COMPLETED
  }

  /** They are marked from the last to the first, so each has pending ones on its list. */
  @MpiTest(rules = INSTANCES_HAVE_OWN_STATE)
  void instancesAreIndependent(
      Rank me, @Only({"WAITANY", "WAITSOME", "TESTANY", "TESTSOME"}) Completion call) {
    var functions = new Functions(me);
    List<Task> tasks = IntStream.range(0, 4).mapToObj(i -> functions.active(i % 2 == 1)).toList();
    for (Task task : tasks.reversed()) {
      int position = tasks.indexOf(task);
      if (!me.check(
          INSTANCES_HAVE_OWN_STATE,
          () -> task.mark().log(),
          exactly(Callback.START, Callback.COMPLETE))) {
        return;
      }
      Answer answer = Answer.awaited(me, () -> Answer.of(me, call, requests(tasks)));
      if (me.check(
          INSTANCES_HAVE_OWN_STATE,
          () -> answer.orThrow().reported(),
          value("the positions", List.of(position)))) {
        me.check(INSTANCES_HAVE_OWN_STATE, () -> answer.statusOf(position), task.itsStatus());
      }
    }
  }

  @MpiTest(rules = {INSTANCES_HAVE_OWN_STATE, MARKING_COMPLETES})
  void allKindsShareAList(Rank me, Mpi mpi, @Only({"WAITALL", "TESTALL"}) Completion call) {
    var functions = new Functions(me);
    Task plain = functions.task();
    plain.startedAs(
        mpi.grequestStart(functions.query, functions.free, functions.cancel, plain.state));
    Task once = functions.active(false);
    Task persistent = functions.active(true);
    // The polled request is the engine of the others.
    Task polled = functions.polled(Functions.Origin.START);
    polled.endingWhen(
        () -> {
          persistent.mark();
          once.mark();
          plain.declare();
          return true;
        });
    List<Task> tasks = List.of(once, plain, persistent, polled);
    var answer = new AtomicReference<Answer>();
    if (me.check(
        MARKING_COMPLETES,
        () ->
            answer.set(Answer.awaited(me, () -> Answer.of(me, call, requests(tasks))).orThrow()))) {
      for (Task task : tasks) {
        me.check(
            INSTANCES_HAVE_OWN_STATE,
            () -> requireNonNull(answer.get()).statusOf(tasks.indexOf(task)),
            task.itsStatus());
      }
    }
  }

  @MpiTest(rules = START_ACTIVATES)
  void startRunsStartFn(Rank me) {
    Task task = new Functions(me).active(false);
    if (me.check(START_ACTIVATES, task::log, exactly(Callback.START))) {
      me.check(START_ACTIVATES, () -> task.handle, handle(task.request));
      me.check(
          START_ACTIVATES,
          () -> task.isReportedBy(Completion.TEST),
          no("an active request", "an idle one"));
      task.mark().free();
    }
  }

  @MpiTest(
      rules = {
        INIT_IS_INACTIVE,
        PERSISTENT_BECOMES_INACTIVE,
        HANDLER_PERSISTS,
        STATUS_FROM_COMPLETE_FN
      })
  void persistentIsRestarted(Rank me, Mpi mpi, Completion call, boolean startall) {
    var functions = new Functions(me);
    Task task = functions.handled(functions.init(functions.task()));
    checkInactive(me, INIT_IS_INACTIVE, task);
    me.check(INIT_IS_INACTIVE, task::log, exactly());
    Runnable start =
        startall
            ? () -> mpi.startall(1, new Request[] {task.request})
            : () -> mpi.start(task.request);
    for (int round = 0; round < ROUNDS; round++) {
      task.renumber(10 + round);
      if (!me.check(INIT_IS_INACTIVE, () -> task.during(start), exactly(Callback.START))) {
        return;
      }
      me.check(
          INIT_IS_INACTIVE,
          () -> task.isReportedBy(Completion.TEST),
          no("a pending request", "a complete one"));
      me.check(
          HANDLER_PERSISTS,
          () -> task.during(task::mark).contains(Callback.HANDLER),
          yes("a call of the handler", "none"));
      me.check(
          STATUS_FROM_COMPLETE_FN, () -> task.await(call).orThrow().statusOf(0), task.itsStatus());
      me.check(
          PERSISTENT_BECOMES_INACTIVE,
          () -> task.count(Callback.FREE),
          value("calls of free_fn:", 0));
      if (!me.check(PERSISTENT_BECOMES_INACTIVE, () -> task.request, handle(task.handle))) {
        return;
      }
      checkInactive(me, PERSISTENT_BECOMES_INACTIVE, task);
    }
  }

  @MpiTest(rules = {COMPLETION_NULLS_HANDLE, COMPLETION_FREES_INSTANCE})
  void completionEndsAnInstance(Rank me, Call call, boolean ignoring) {
    Task task = Functions.requiring(me, call.made).active(false).mark();
    Runnable ask =
        () ->
            Answer.awaited(me, () -> Answer.of(me, call.made, List.of(task.request), ignoring))
                .orThrow();
    if (call.made.completes()) {
      me.check(COMPLETION_FREES_INSTANCE, () -> task.during(ask), exactly(Callback.FREE));
      me.check(COMPLETION_NULLS_HANDLE, () -> task.request, handle(Request.NULL));
    } else if (me.check(COMPLETION_FREES_INSTANCE, () -> task.during(ask), exactly())) {
      task.free();
    }
  }

  @MpiTest(rules = REQUEST_FREE_FREES_INSTANCE)
  void persistentIsFreed(Rank me, Stage stage) {
    var functions = new Functions(me);
    checkFree(
        me,
        functions,
        stage == Stage.NEVER_STARTED ? functions.init(functions.task()) : functions.active(true),
        stage);
  }

  @MpiTest(rules = REQUEST_FREE_FREES_INSTANCE)
  void nonpersistentIsFreed(Rank me, @Only({"ACTIVE", "MARKED"}) Stage stage) {
    var functions = new Functions(me);
    checkFree(me, functions, functions.active(false), stage);
  }

  @MpiTest(rules = REQUEST_FREE_FREES_INSTANCE)
  void freedByItsOwnCallback(
      Rank me, boolean persistent, @Only({"COMPLETE", "HANDLER"}) Callback callback) {
    var functions = new Functions(me);
    Task task = functions.handled(functions.active(persistent));
    task.doing(callback, _ -> task.free());
    me.check(
        REQUEST_FREE_FREES_INSTANCE,
        () -> task.during(task::mark),
        exactly(Callback.COMPLETE, Callback.HANDLER, Callback.FREE));
  }

  @MpiTest(rules = {INSTANCES_OUTLIVE_TEMPLATE, TEMPLATE_FREE_NULLS_HANDLE})
  void templateGoesFirst(Rank me, Mpi mpi, Completion call) {
    var functions = new Functions(me);
    Task active = functions.active(false);
    Task inactive = functions.init(functions.task());
    MetaTemplate template = functions.template();
    me.check(
        TEMPLATE_FREE_NULLS_HANDLE,
        () -> active.during(() -> mpi.metaRequestFree(template)),
        exactly());
    me.check(TEMPLATE_FREE_NULLS_HANDLE, () -> template, handle(MetaTemplate.NULL));
    template.assign(MetaTemplate.NULL);
    // It would take the place of a template that was deallocated too soon.
    new Functions(me).template();
    me.check(INSTANCES_OUTLIVE_TEMPLATE, () -> mpi.start(inactive.request));
    for (Task task : List.of(active, inactive)) {
      me.check(
          INSTANCES_OUTLIVE_TEMPLATE,
          () -> task.mark().await(call).orThrow().statusOf(0),
          task.itsStatus());
      task.free();
      me.check(
          INSTANCES_OUTLIVE_TEMPLATE,
          task::log,
          exactly(Callback.START, Callback.COMPLETE, Callback.FREE));
    }
  }

  private static void checkFree(Rank me, Functions functions, Task task, Stage stage) {
    functions.handled(task);
    if (stage == Stage.MARKED) {
      task.mark();
    } else if (stage == Stage.COMPLETED) {
      task.mark().await(Completion.WAIT).orThrow();
    }
    boolean deferred = stage == Stage.ACTIVE;
    boolean sound =
        me.check(
            REQUEST_FREE_FREES_INSTANCE,
            () -> task.during(task::free),
            deferred ? exactly() : exactly(Callback.FREE));
    me.check(REQUEST_FREE_FREES_INSTANCE, () -> task.request, handle(Request.NULL));
    if (sound && deferred) {
      me.check(
          REQUEST_FREE_FREES_INSTANCE,
          () -> task.during(task::mark),
          exactly(Callback.COMPLETE, Callback.HANDLER, Callback.FREE));
    }
  }

  private static void checkInactive(Rank me, String rule, Task task) {
    me.check(
        rule,
        () -> task.ask(Completion.TESTSOME).orThrow().summary(),
        value("MPI_Testsome gives", "count MPI_UNDEFINED"));
  }
}
