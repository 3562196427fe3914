package io.github.mpitck.conformance.grequest;

import static io.github.mpitck.conformance.grequest.GrequestRules.CANCEL_DOES_NOT_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.CANCEL_INVOKES_CALLBACK;
import static io.github.mpitck.conformance.grequest.GrequestRules.CANCEL_TOLD_IF_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.COMPLETE_ONCE_DECLARED;
import static io.github.mpitck.conformance.grequest.GrequestRules.EXTRA_STATE_PASSED;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_AFTER_QUERY;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_IN_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_IN_REQUEST_FREE;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_NOT_EARLY;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ONLY_ONCE;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ON_COMPLETION;
import static io.github.mpitck.conformance.grequest.GrequestRules.HANDLE_NULLED;
import static io.github.mpitck.conformance.grequest.GrequestRules.PENDING_UNTIL_DECLARED;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_COUNT;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_ONLY_WHEN_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_ON_COMPLETION;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_ON_GET_STATUS;
import static io.github.mpitck.conformance.grequest.GrequestRules.START_GIVES_HANDLE;
import static io.github.mpitck.harness.test.Expect.handle;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.value;

import io.github.mpitck.api.Request;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which callbacks run at each step in the life of one generalized request. Both ranks do alike. */
final class LifeCycleTests {
  private static final int TRIES = 10;
  private static final int MANY = 100;

  @MpiTest(
      rules = {
        COMPLETE_ONCE_DECLARED,
        QUERY_ON_COMPLETION,
        FREE_ON_COMPLETION,
        FREE_AFTER_QUERY,
        FREE_ONLY_ONCE,
        FREE_NOT_EARLY,
        HANDLE_NULLED,
        CANCEL_INVOKES_CALLBACK,
        QUERY_COUNT
      })
  void declaredThenCompleted(Rank me, Completion call, boolean ignoring, boolean inspectedFirst) {
    var operation = new UserOperation(me).start().declare();
    if (inspectedFirst) {
      operation.ask(Inspection.GET_STATUS);
    }
    if (!me.check(FREE_NOT_EARLY, operation::calls, Callback.FREE.didNotRun())) {
      return;
    }
    List<Callback> calls = operation.during(() -> checkFound(me, operation, call, ignoring));
    me.check(QUERY_ON_COMPLETION, () -> calls, Callback.QUERY.ran());
    me.check(CANCEL_INVOKES_CALLBACK, operation::calls, Callback.CANCEL.didNotRun());
    if (me.check(FREE_ON_COMPLETION, () -> calls, Callback.FREE.ran())) {
      me.check(
          FREE_AFTER_QUERY,
          () -> calls.subList(calls.indexOf(Callback.FREE), calls.size()),
          Callback.QUERY.didNotRun());
      checkFreedOnce(me, operation);
    }
    me.check(HANDLE_NULLED, operation::request, handle(Request.NULL));
    me.observe(
        QUERY_COUNT,
        () -> Collections.frequency(calls, Callback.QUERY) > 1 ? "several times" : "once");
  }

  @MpiTest(rules = {COMPLETE_ONCE_DECLARED, QUERY_ON_GET_STATUS, FREE_NOT_EARLY})
  void declaredThenInspected(Rank me, Inspection call, boolean ignoring) {
    Answer.require(me, call);
    var operation = new UserOperation(me).start().declare();
    boolean live = true;
    for (int i = 0; live && i < 3; i++) {
      List<Callback> calls = operation.during(() -> checkFound(me, operation, call, ignoring));
      me.check(QUERY_ON_GET_STATUS, () -> calls, Callback.QUERY.ran());
      live = me.check(FREE_NOT_EARLY, () -> calls, Callback.FREE.didNotRun());
    }
    operation.finish();
  }

  @MpiTest(rules = {PENDING_UNTIL_DECLARED, QUERY_ONLY_WHEN_COMPLETE, FREE_NOT_EARLY})
  void testedBeforeDeclared(
      Rank me, @Only({"TEST", "TESTANY", "TESTALL", "TESTSOME"}) Completion call) {
    staysPending(me, call);
  }

  @MpiTest(rules = {PENDING_UNTIL_DECLARED, QUERY_ONLY_WHEN_COMPLETE, FREE_NOT_EARLY})
  void inspectedBeforeDeclared(Rank me, Inspection call) {
    Answer.require(me, call);
    staysPending(me, call);
  }

  @MpiTest(rules = {FREE_IN_REQUEST_FREE, FREE_ONLY_ONCE, HANDLE_NULLED})
  void declaredThenFreed(Rank me, boolean inspected, boolean cancelled) {
    var operation = new UserOperation(me).start().declare();
    if (inspected) {
      operation.ask(Inspection.GET_STATUS);
    }
    if (cancelled) {
      operation.cancel();
    }
    if (me.check(
        FREE_IN_REQUEST_FREE, () -> operation.during(operation::free), Callback.FREE.ran())) {
      checkFreedOnce(me, operation);
    }
    me.check(HANDLE_NULLED, operation::request, handle(Request.NULL));
  }

  /** A request that is started in between would take the place of one deallocated too soon. */
  @MpiTest(rules = {FREE_IN_COMPLETE, FREE_ONLY_ONCE, HANDLE_NULLED, QUERY_ONLY_WHEN_COMPLETE})
  void freedThenDeclared(Rank me, boolean cancelled) {
    var operation = new UserOperation(me).start();
    if (cancelled) {
      operation.cancel();
    }
    boolean waited =
        me.check(
            FREE_IN_COMPLETE, () -> operation.during(operation::free), Callback.FREE.didNotRun());
    me.check(HANDLE_NULLED, operation::request, handle(Request.NULL));
    me.check(QUERY_ONLY_WHEN_COMPLETE, operation::calls, Callback.QUERY.didNotRun());
    var other = new UserOperation(me).start();
    if (waited
        && me.check(
            FREE_IN_COMPLETE, () -> operation.during(operation::declare), Callback.FREE.ran())) {
      checkFreedOnce(me, operation);
    }
    other.declare().finish();
  }

  @MpiTest(
      rules = {
        CANCEL_INVOKES_CALLBACK,
        CANCEL_TOLD_IF_COMPLETE,
        CANCEL_DOES_NOT_COMPLETE,
        QUERY_ONLY_WHEN_COMPLETE,
        FREE_NOT_EARLY
      })
  void cancelledBeforeDeclared(
      Rank me, @Only({"TEST", "TESTANY", "TESTALL", "TESTSOME"}) Completion call) {
    var operation = new UserOperation(me).start();
    boolean testIsSound = !reportsSoon(operation, call);
    checkCancel(me, operation, false);
    if (testIsSound
        && me.check(
            CANCEL_DOES_NOT_COMPLETE,
            () -> reportsSoon(operation, call),
            no("a pending request", "a complete one"))) {
      checkUntouched(me, operation);
      operation.declare().finish();
    }
  }

  @MpiTest(rules = {CANCEL_INVOKES_CALLBACK, CANCEL_TOLD_IF_COMPLETE, FREE_NOT_EARLY})
  void cancelledAfterDeclared(Rank me, boolean inspected) {
    var operation = new UserOperation(me).start().declare();
    if (inspected) {
      operation.ask(Inspection.GET_STATUS);
    }
    checkCancel(me, operation, true);
    me.check(FREE_NOT_EARLY, operation::calls, Callback.FREE.didNotRun());
    operation.finish();
  }

  @MpiTest(rules = START_GIVES_HANDLE)
  void manyAtOnce(Rank me) {
    var operations = new ArrayList<UserOperation>();
    me.check(
        START_GIVES_HANDLE,
        () -> {
          Stream.generate(() -> new UserOperation(me).start()).limit(MANY).forEach(operations::add);
          return operations.stream()
              .map(UserOperation::request)
              .filter(request -> !request.isNull())
              .map(Request::value)
              .distinct()
              .count();
        },
        value("distinct handles:", (long) MANY));
    operations.reversed().forEach(operation -> operation.declare().finish());
  }

  /** The pointer need not point at anything, so one has its high and its low bits set. */
  @MpiTest(rules = EXTRA_STATE_PASSED)
  void eachHasItsOwnState(Rank me, Completion call) {
    List<MemorySegment> states =
        List.of(
            me.poisoned(1),
            MemorySegment.NULL,
            MemorySegment.ofAddress(0x7654_3210_FEDC_BA99L),
            me.poisoned(1),
            me.poisoned(1));
    List<UserOperation> operations =
        states.stream().map(state -> new UserOperation(me).start(state)).toList();
    operations.forEach(UserOperation::cancel);
    operations.getLast().free();
    operations.forEach(UserOperation::declare);
    operations.get(3).ask(Inspection.GET_STATUS);
    operations.get(3).free();
    operations.subList(0, 3).forEach(operation -> operation.await(call, false).orThrow());
    for (int i = 0; i < states.size(); i++) {
      me.check(
          EXTRA_STATE_PASSED,
          operations.get(i)::states,
          value("the addresses", Set.of(states.get(i).address())));
    }
  }

  private static void staysPending(Rank me, RequestCall call) {
    // The request that was completed just before may lend its object, and its state, to the next.
    new UserOperation(me).start().declare().finish();
    var operation = new UserOperation(me).start();
    if (me.check(
        PENDING_UNTIL_DECLARED,
        () -> reportsSoon(operation, call),
        no("a pending request", "a complete one"))) {
      checkUntouched(me, operation);
      operation.declare().finish();
    }
  }

  private static boolean reportsSoon(UserOperation operation, RequestCall call) {
    return IntStream.range(0, TRIES).anyMatch(_ -> operation.ask(call).orThrow().hasNews());
  }

  private static void checkFound(
      Rank me, UserOperation operation, RequestCall call, boolean ignoring) {
    me.check(
        COMPLETE_ONCE_DECLARED,
        () -> operation.await(call, ignoring).orThrow().reported(),
        value("the positions", List.of(0)));
  }

  private static void checkCancel(Rank me, UserOperation operation, boolean complete) {
    if (me.check(
        CANCEL_INVOKES_CALLBACK,
        () -> operation.during(operation::cancel),
        Callback.CANCEL.ran())) {
      me.check(
          CANCEL_TOLD_IF_COMPLETE,
          () -> operation.flags().getLast(),
          value("complete =", complete));
    }
  }

  private static void checkUntouched(Rank me, UserOperation operation) {
    me.check(QUERY_ONLY_WHEN_COMPLETE, operation::calls, Callback.QUERY.didNotRun());
    me.check(FREE_NOT_EARLY, operation::calls, Callback.FREE.didNotRun());
  }

  /** A second call may come late, when the library next makes progress or reuses the object. */
  private static void checkFreedOnce(Rank me, UserOperation operation) {
    new UserOperation(me).start().declare().finish();
    me.check(FREE_ONLY_ONCE, () -> operation.count(Callback.FREE), value("calls of free_fn:", 1));
  }
}
