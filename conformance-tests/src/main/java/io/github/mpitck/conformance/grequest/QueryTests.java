package io.github.mpitck.conformance.grequest;

import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_DECIDES_CANCELLED;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_GETS_CALLERS_STATUS;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_GETS_STATUS_WHEN_IGNORED;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_SETS_STATUS;
import static io.github.mpitck.harness.test.Expect.cancelled;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.notCancelled;
import static io.github.mpitck.harness.test.Expect.yes;

import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall;
import java.util.List;

/** The status that {@code query_fn} is given, and what becomes of it. Both ranks do alike. */
final class QueryTests {
  @MpiTest(rules = {QUERY_SETS_STATUS, QUERY_DECIDES_CANCELLED})
  void statusOfCompletion(Rank me, Completion call, boolean marked, boolean cancelled) {
    statusIsReturned(me, call, marked, cancelled);
  }

  @MpiTest(rules = {QUERY_SETS_STATUS, QUERY_DECIDES_CANCELLED})
  void statusOfInspection(Rank me, Inspection call, boolean marked, boolean cancelled) {
    Answer.require(me, call);
    statusIsReturned(me, call, marked, cancelled);
  }

  /** A library that keeps the first status that it computed gives that one again. */
  @MpiTest(rules = QUERY_SETS_STATUS)
  void statusChangesBetweenQueries(Rank me, Completion call) {
    var operation = new UserOperation(me).numbered(1).start().declare();
    operation.await(Inspection.GET_STATUS, false);
    for (RequestCall next : List.<RequestCall>of(Inspection.GET_STATUS, call)) {
      int queries = operation.count(Callback.QUERY);
      Answer answer = operation.numbered(next.completes() ? 0 : 4).await(next, false).orThrow();
      if (operation.count(Callback.QUERY) > queries) {
        me.check(QUERY_SETS_STATUS, () -> answer.statusOf(0), operation.itsStatus());
      }
    }
  }

  /** Only for calls with one status: an adapter may have to copy an array of them. */
  @MpiTest(rules = QUERY_GETS_CALLERS_STATUS)
  void statusVariableIsPassedOn(
      Rank me, @Only({"WAIT", "TEST", "WAITANY", "TESTANY"}) Completion call, boolean inspected) {
    var operation = new UserOperation(me).start().declare();
    Status own =
        operation
            .await(inspected ? Inspection.GET_STATUS : call, false)
            .orThrow()
            .statuses()
            .getFirst();
    if (operation.count(Callback.QUERY) > 0) {
      me.check(
          QUERY_GETS_CALLERS_STATUS,
          () -> operation.statuses().contains(own),
          yes("the caller's status variable", "another status"));
    }
    operation.finish();
  }

  @MpiTest(rules = QUERY_GETS_STATUS_WHEN_IGNORED)
  void ignoredStatusOfCompletion(Rank me, Completion call) {
    statusIsSupplied(me, call);
  }

  @MpiTest(rules = QUERY_GETS_STATUS_WHEN_IGNORED)
  void ignoredStatusOfInspection(Rank me, Inspection call) {
    Answer.require(me, call);
    statusIsSupplied(me, call);
  }

  private static void statusIsReturned(
      Rank me, RequestCall call, boolean marked, boolean cancelled) {
    var operation = new UserOperation(me).numbered(7).reportingCancelled(cancelled).start();
    if (marked) {
      operation.cancel();
    }
    Answer answer = operation.declare().await(call, false).orThrow();
    // The other fields of a cancelled operation's status mean nothing.
    if (operation.count(Callback.QUERY) > 0
        && (cancelled
            || me.check(QUERY_SETS_STATUS, () -> answer.statusOf(0), operation.itsStatus()))) {
      me.check(
          QUERY_DECIDES_CANCELLED,
          () -> answer.statusOf(0),
          cancelled ? cancelled() : notCancelled());
    }
    operation.finish();
  }

  private static void statusIsSupplied(Rank me, RequestCall call) {
    var operation = new UserOperation(me).numbered(2).start().declare();
    me.check(
        QUERY_GETS_STATUS_WHEN_IGNORED,
        () -> {
          operation.await(call, true).orThrow();
          return operation.statuses().contains(Status.IGNORE);
        },
        no("a status object", "MPI_STATUS_IGNORE or a null pointer"));
    operation.finish();
  }
}
