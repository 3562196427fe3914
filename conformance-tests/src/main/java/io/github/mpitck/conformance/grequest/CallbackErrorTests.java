package io.github.mpitck.conformance.grequest;

import static io.github.mpitck.conformance.grequest.GrequestRules.CANCEL_ERROR_RETURNED;
import static io.github.mpitck.conformance.grequest.GrequestRules.ERROR_INVOKES_HANDLER;
import static io.github.mpitck.conformance.grequest.GrequestRules.ERROR_ON_COMM_SELF;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ERROR_FROM_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ERROR_FROM_REQUEST_FREE;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ERROR_IN_STATUS;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ERROR_RETURNED;
import static io.github.mpitck.conformance.grequest.GrequestRules.HANDLE_AFTER_FAILED_FREE;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_ERROR_ALONE;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_ERROR_RETURNED;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.value;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Request;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.ErrorHandlers;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Inspection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Callbacks return error codes. That makes no program erroneous, and there is nothing for a library
 * to detect, so the codes must come back. Both ranks do alike.
 */
final class CallbackErrorTests {
  /** Classes that a library would not itself raise here, a different one for each purpose. */
  private static final ErrorClass OF_QUERY = ErrorClass.ERR_TOPOLOGY;

  private static final ErrorClass OF_FREE = ErrorClass.ERR_DIMS;
  private static final ErrorClass OF_SECOND_FREE = ErrorClass.ERR_ROOT;
  private static final ErrorClass OF_CANCEL = ErrorClass.ERR_GROUP;

  /** What the {@code free_fn} of each request in a list returns. */
  enum Results {
    ALONE,
    AFTER_FAILED_QUERY,
    FIRST,
    LAST,
    TWO;

    List<ErrorClass> classes() {
      ErrorClass fine = ErrorClass.SUCCESS;
      return switch (this) {
        case ALONE, AFTER_FAILED_QUERY -> List.of(OF_FREE);
        case FIRST -> List.of(OF_FREE, fine, fine);
        case LAST -> List.of(fine, fine, OF_FREE);
        case TWO -> List.of(fine, OF_FREE, fine, OF_SECOND_FREE);
      };
    }
  }

  /** The calls, other than waits and tests, that run a callback. */
  enum Caller {
    CANCEL,
    GET_STATUS,
    REQUEST_FREE,
    GREQUEST_COMPLETE
  }

  @MpiTest(
      rules = {
        CANCEL_ERROR_RETURNED,
        QUERY_ERROR_RETURNED,
        FREE_ERROR_FROM_REQUEST_FREE,
        FREE_ERROR_FROM_COMPLETE
      })
  void callbackFails(Rank me, Caller caller) {
    fail(me, caller)
        .ifPresent(
            returned -> {
              switch (caller) {
                case CANCEL -> me.check(CANCEL_ERROR_RETURNED, returned::cName, is(OF_CANCEL));
                case GET_STATUS -> me.check(QUERY_ERROR_RETURNED, returned::cName, is(OF_QUERY));
                case REQUEST_FREE ->
                    me.check(FREE_ERROR_FROM_REQUEST_FREE, returned::cName, is(OF_FREE));
                case GREQUEST_COMPLETE ->
                    me.check(FREE_ERROR_FROM_COMPLETE, returned::cName, is(OF_FREE));
              }
            });
  }

  @MpiTest(rules = {FREE_ERROR_RETURNED, HANDLE_AFTER_FAILED_FREE})
  void freeFailsWithOneStatus(
      Rank me,
      @Only({"WAIT", "TEST", "WAITANY", "TESTANY"}) Completion call,
      boolean queryFails,
      boolean ignoring) {
    var operation =
        new UserOperation(me)
            .returning(Callback.FREE, OF_FREE)
            .returning(Callback.QUERY, queryFails ? OF_QUERY : ErrorClass.SUCCESS);
    me.check(
        FREE_ERROR_RETURNED,
        () -> operation.start().declare().await(call, ignoring).returned().cName(),
        is(OF_FREE));
    me.observe(HANDLE_AFTER_FAILED_FREE, () -> operation.request().isNull() ? "null" : "kept");
  }

  /** A call may stop at a failure, so it is repeated until every {@code free_fn} has run. */
  @MpiTest(rules = FREE_ERROR_IN_STATUS)
  void freeFailsInList(
      Rank me,
      @Only({"WAITALL", "TESTALL", "WAITSOME", "TESTSOME"}) Completion call,
      Results results,
      boolean ignoring) {
    ErrorClass ofQuery = results == Results.AFTER_FAILED_QUERY ? OF_QUERY : ErrorClass.SUCCESS;
    inStatus(me, call, results.classes(), ofQuery, ignoring);
  }

  @MpiTest(rules = QUERY_ERROR_ALONE)
  void onlyQueryFails(Rank me, Completion call) {
    var operation = new UserOperation(me).returning(Callback.QUERY, OF_QUERY).start().declare();
    me.observe(
        QUERY_ERROR_ALONE, () -> operation.await(call, false).failed() ? "reported" : "lost");
  }

  @MpiTest(rules = {ERROR_INVOKES_HANDLER, ERROR_ON_COMM_SELF})
  void errorOfCompletionIsRaised(Rank me, Completion call) {
    var handlers = new ErrorHandlers(me);
    // Both fail, so that a library which drops either code still has an error to raise.
    var operation =
        new UserOperation(me).returning(Callback.QUERY, OF_QUERY).returning(Callback.FREE, OF_FREE);
    checkRaised(me, handlers, operation.start().declare().await(call, false).failed());
  }

  @MpiTest(rules = {ERROR_INVOKES_HANDLER, ERROR_ON_COMM_SELF})
  void errorOfOtherCallIsRaised(Rank me, Caller caller) {
    var handlers = new ErrorHandlers(me);
    fail(me, caller)
        .ifPresent(returned -> checkRaised(me, handlers, returned != ErrorClass.SUCCESS));
  }

  /** Makes a call whose callback fails, and gives what it returns if it did run that callback. */
  private static Optional<ErrorClass> fail(Rank me, Caller caller) {
    var operation = new UserOperation(me).start();
    if (caller == Caller.GREQUEST_COMPLETE) {
      operation.free();
    } else if (caller != Caller.CANCEL) {
      operation.declare();
    }
    if (!operation.calls().isEmpty()) {
      return Optional.empty();
    }
    Runnable failing =
        switch (caller) {
          case CANCEL -> operation.returning(Callback.CANCEL, OF_CANCEL)::cancel;
          case GET_STATUS ->
              () ->
                  operation
                      .returning(Callback.QUERY, OF_QUERY)
                      .await(Inspection.GET_STATUS, false)
                      .orThrow();
          case REQUEST_FREE -> operation.returning(Callback.FREE, OF_FREE)::free;
          case GREQUEST_COMPLETE -> operation.returning(Callback.FREE, OF_FREE)::declare;
        };
    ErrorClass returned = errorOf(failing).orElse(ErrorClass.SUCCESS);
    boolean ran = !operation.calls().isEmpty();
    if (caller == Caller.CANCEL) {
      operation.declare().free();
    } else if (caller == Caller.GET_STATUS) {
      operation.returning(Callback.QUERY, ErrorClass.SUCCESS).free();
    }
    return ran ? Optional.of(returned) : Optional.empty();
  }

  private static void inStatus(
      Rank me, Completion call, List<ErrorClass> ofFree, ErrorClass ofQuery, boolean ignoring) {
    List<UserOperation> operations =
        ofFree.stream()
            .map(
                result ->
                    new UserOperation(me)
                        .returning(Callback.FREE, result)
                        .returning(Callback.QUERY, ofQuery)
                        .start()
                        .declare())
            .toList();
    var left = new ArrayList<>(IntStream.range(0, ofFree.size()).boxed().toList());
    boolean sound = true;
    while (sound && !left.isEmpty()) {
      // What a failed free_fn leaves in the variable is disputed, so it is not passed again.
      List<Request> requests =
          IntStream.range(0, ofFree.size())
              .mapToObj(i -> left.contains(i) ? operations.get(i).request() : Answer.nullVariable())
              .toList();
      Answer answer = Answer.awaited(me, () -> Answer.of(me, call, requests, ignoring));
      List<Integer> freed =
          left.stream().filter(i -> operations.get(i).count(Callback.FREE) > 0).toList();
      sound = left.removeAll(freed);
      if (freed.stream().anyMatch(i -> ofFree.get(i) != ErrorClass.SUCCESS)) {
        sound =
            me.check(FREE_ERROR_IN_STATUS, answer.returned()::cName, is(ErrorClass.ERR_IN_STATUS));
        for (int position : sound && !ignoring ? freed : List.<Integer>of()) {
          me.check(
              FREE_ERROR_IN_STATUS,
              () ->
                  answer.reported().contains(position) ? answer.errorField(position) : "no status",
              value("at " + position, ofFree.get(position).cName()));
        }
      }
    }
  }

  private static void checkRaised(Rank me, ErrorHandlers handlers, boolean returned) {
    if (returned) {
      me.check(ERROR_INVOKES_HANDLER, () -> handlers, ErrorHandlers.anyInvoked());
    }
    if (!handlers.codes().isEmpty()) {
      me.check(ERROR_ON_COMM_SELF, handlers::invoked, value("the handler of", "MPI_COMM_SELF"));
    }
  }

  private static Expectation<String> is(ErrorClass expected) {
    return value("class", expected.cName());
  }
}
