package io.github.mpitck.conformance.completion;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.conformance.completion.CompletionRules.BAD_ARGUMENT_NOT_IN_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.ERROR_INVOKES_HANDLER;
import static io.github.mpitck.conformance.completion.CompletionRules.ERROR_ON_REQUEST_COMMUNICATOR;
import static io.github.mpitck.conformance.completion.CompletionRules.FAILED_PERSISTENT_KEPT;
import static io.github.mpitck.conformance.completion.CompletionRules.FAILED_REQUEST_FREED;
import static io.github.mpitck.conformance.completion.CompletionRules.FAILED_STATUS_HAS_ERROR;
import static io.github.mpitck.conformance.completion.CompletionRules.FAILURE_REPORTED;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_OF_FAILURE;
import static io.github.mpitck.conformance.completion.CompletionRules.HANDLER_GETS_REQUEST_ERROR;
import static io.github.mpitck.conformance.completion.CompletionRules.LIST_RETURNS_ERR_IN_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.PENDING_MEANS_INCOMPLETE;
import static io.github.mpitck.conformance.completion.CompletionRules.PENDING_REQUEST_USABLE;
import static io.github.mpitck.conformance.completion.CompletionRules.RAISED_ERROR_IS_RETURNED;
import static io.github.mpitck.conformance.completion.CompletionRules.REST_AFTER_FAILURE;
import static io.github.mpitck.conformance.completion.CompletionRules.SINGLE_RETURNS_OWN_ERROR;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_LISTS_FAILURES;
import static io.github.mpitck.conformance.completion.CompletionRules.SOUND_STATUS_HAS_SUCCESS;
import static io.github.mpitck.conformance.completion.CompletionRules.SUCCESS_WITHOUT_FAILURE;
import static io.github.mpitck.conformance.completion.RequestList.none;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.ErrorHandlers;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A message does not fit a receive of rank 0. The program is erroneous and the library need not
 * notice, so the checks apply to an error that it does raise.
 */
final class FailureTests {
  private static final int SAMPLE_TAG = 900;
  private static final String SUCCESS = ErrorClass.SUCCESS.cName();
  private static final String PENDING = ErrorClass.ERR_PENDING.cName();

  /** Where the failing receives stand. */
  enum Layout {
    ALONE,
    FIRST,
    LAST,
    TWICE,
    PERSISTENT,
    AMONG_IDLE,
    LONG;

    List<Kind> kinds() {
      return switch (this) {
        case ALONE -> List.of(Kind.OVERFLOW);
        case FIRST -> List.of(Kind.OVERFLOW, Kind.RECEIVE, Kind.SSEND, Kind.PERSISTENT_RECEIVE);
        case LAST -> List.of(Kind.SSEND, Kind.RECEIVE, Kind.PERSISTENT_RECEIVE, Kind.OVERFLOW);
        case TWICE -> List.of(Kind.OVERFLOW, Kind.RECEIVE, Kind.OVERFLOW);
        case PERSISTENT -> List.of(Kind.RECEIVE, Kind.PERSISTENT_OVERFLOW, Kind.RECEIVE);
        case AMONG_IDLE ->
            List.of(
                Kind.NULL,
                Kind.FINISHED_SEND,
                Kind.RECEIVE,
                Kind.OVERFLOW,
                Kind.NULL,
                Kind.RECEIVE,
                Kind.UNSTARTED_RECEIVE);
        case LONG ->
            IntStream.range(0, 140).mapToObj(i -> i == 67 ? Kind.OVERFLOW : Kind.RECEIVE).toList();
      };
    }
  }

  @MpiTest(
      rules = {
        SINGLE_RETURNS_OWN_ERROR,
        FAILURE_REPORTED,
        FAILED_REQUEST_FREED,
        FAILED_PERSISTENT_KEPT
      },
      erroneous = true)
  void failureWithOneStatus(
      Rank me,
      @Only({"WAIT", "TEST", "WAITANY", "TESTANY"}) Completion call,
      @Only({"OVERFLOW", "PERSISTENT_OVERFLOW"}) Kind kind,
      boolean ignoring) {
    String overflow = classOfOverflow(me);
    var list =
        new RequestList(
            me, call.shape() == Shape.ONE ? List.of(kind) : List.of(Kind.NULL, Kind.RECEIVE, kind));
    Slot failing = list.get(list.size() - 1);
    list.settle(List.of(failing));
    if (me.is(0)) {
      Answer answer = list.await(call, ignoring);
      failing.retire();
      me.observe(FAILURE_REPORTED, () -> answer.failed() ? "returned" : "not returned");
      if (answer.failed()) {
        me.check(SINGLE_RETURNS_OWN_ERROR, answer.returned()::cName, value("class", overflow));
        String handle = failing.request().isNull() ? "freed" : "kept";
        String position =
            answer.reported().contains(failing.position) ? "" : ", position not given";
        me.observe(
            kind.isPersistent() ? FAILED_PERSISTENT_KEPT : FAILED_REQUEST_FREED,
            () -> handle + position);
      }
    }
    list.finish();
  }

  @MpiTest(
      rules = {
        LIST_RETURNS_ERR_IN_STATUS,
        FAILED_STATUS_HAS_ERROR,
        SOUND_STATUS_HAS_SUCCESS,
        PENDING_MEANS_INCOMPLETE,
        SOME_LISTS_FAILURES,
        FAILURE_REPORTED,
        REST_AFTER_FAILURE,
        PENDING_REQUEST_USABLE
      },
      erroneous = true)
  void failureInList(
      Rank me,
      @Only({"WAITALL", "TESTALL", "WAITSOME", "TESTSOME"}) Completion call,
      Layout layout) {
    String overflow = classOfOverflow(me);
    var list = new RequestList(me, layout.kinds()).failing(call, Slot::isHeld);
    if (me.is(0)) {
      untilFailure(me, list, call, false)
          .ifPresent(answer -> judge(me, list, call, answer, overflow));
      retryPending(me, list, call);
    }
    list.finish();
  }

  /** A wait may hold out for the late receive, so rank 1 sends its message after a moment. */
  @MpiTest(
      rules = {
        PENDING_MEANS_INCOMPLETE,
        LIST_RETURNS_ERR_IN_STATUS,
        FAILED_STATUS_HAS_ERROR,
        SOUND_STATUS_HAS_SUCCESS,
        SOME_LISTS_FAILURES,
        FAILURE_REPORTED,
        REST_AFTER_FAILURE,
        PENDING_REQUEST_USABLE
      },
      erroneous = true)
  void failureBesidePendingReceive(
      Rank me,
      @Only({"WAITALL", "TESTALL", "WAITSOME", "TESTSOME"}) Completion call,
      @Only({"RECEIVE", "PERSISTENT_RECEIVE"}) Kind kind,
      boolean failsFirst) {
    String overflow = classOfOverflow(me);
    List<Kind> kinds = List.of(Kind.OVERFLOW, kind);
    var list = new RequestList(me, failsFirst ? kinds : kinds.reversed());
    Slot late = list.get(failsFirst ? 1 : 0);
    list.failing(call, slot -> slot.kind.fails());
    if (me.is(0)) {
      late.enable();
      untilFailure(me, list, call, false)
          .ifPresent(answer -> judge(me, list, call, answer, overflow));
      me.sync();
      retryPending(me, list, call);
    } else if (!me.syncAfterReleasing(late::enable)) {
      late.enable();
    }
    list.finish();
  }

  @MpiTest(
      rules = {LIST_RETURNS_ERR_IN_STATUS, FAILURE_REPORTED},
      erroneous = true)
  void failureWithIgnoredStatuses(
      Rank me,
      @Only({"WAITALL", "TESTALL", "WAITSOME", "TESTSOME"}) Completion call,
      @Only({"ALONE", "LAST", "AMONG_IDLE"}) Layout layout) {
    var list = new RequestList(me, layout.kinds()).failing(call, Slot::isHeld);
    if (me.is(0)) {
      untilFailure(me, list, call, true).ifPresent(answer -> isInStatus(me, answer));
    }
    list.finish();
  }

  /** The failing receive is matched first, but belongs to no call until the others are over. */
  @MpiTest(rules = SUCCESS_WITHOUT_FAILURE, erroneous = true)
  void failureOutsideTheList(Rank me, Completion call) {
    var list = new RequestList(me, Kind.OVERFLOW, Kind.RECEIVE).settled();
    if (me.is(0)) {
      List<Request> sound = List.of(list.get(1).request());
      me.check(
          SUCCESS_WITHOUT_FAILURE,
          () -> Answer.awaited(me, () -> Answer.of(me, call, sound)).returned().cName(),
          value("class", SUCCESS));
      list.get(1).retire();
    }
    list.finish();
  }

  @MpiTest(
      rules = {
        ERROR_ON_REQUEST_COMMUNICATOR,
        ERROR_INVOKES_HANDLER,
        RAISED_ERROR_IS_RETURNED,
        HANDLER_GETS_REQUEST_ERROR,
        FAILURE_REPORTED
      },
      erroneous = true)
  void failureReachesHandler(
      Rank me,
      Mpi mpi,
      Completion call,
      @Only({"OVERFLOW", "PERSISTENT_OVERFLOW"}) Kind kind,
      boolean ignoring) {
    String overflow = classOfOverflow(me);
    List<Kind> mixed = List.of(Kind.RECEIVE_ON_WORLD, kind, Kind.RECEIVE_ON_WORLD);
    var list =
        new RequestList(me, call.shape() == Shape.ONE ? List.of(kind) : mixed)
            .failing(call, Slot::isHeld);
    if (me.is(0)) {
      var handlers = new ErrorHandlers(me);
      boolean returned = untilFailure(me, list, call, ignoring).isPresent();
      if (returned) {
        me.check(ERROR_INVOKES_HANDLER, () -> handlers, ErrorHandlers.anyInvoked());
      }
      if (!handlers.codes().isEmpty()) {
        me.check(RAISED_ERROR_IS_RETURNED, () -> returned, yes("an error code", "MPI_SUCCESS"));
        me.check(ERROR_ON_REQUEST_COMMUNICATOR, handlers::invoked, ErrorHandlers.onlyTheTests());
        me.check(
            HANDLER_GETS_REQUEST_ERROR,
            () -> mpi.errorClass(handlers.codes().getFirst()).cName(),
            value("a code of class", overflow));
      }
    }
    list.finish();
  }

  @MpiTest(rules = BAD_ARGUMENT_NOT_IN_STATUS, erroneous = true)
  void negativeCount(
      Rank me, @Only({"WAITALL", "TESTALL", "WAITSOME", "TESTSOME"}) Completion call) {
    Answer answer = Answer.withCount(me, call, List.of(Answer.nullVariable()), -1);
    if (answer.failed()) {
      me.check(
          BAD_ARGUMENT_NOT_IN_STATUS,
          () -> answer.returned() == ErrorClass.ERR_IN_STATUS,
          no("another class", "MPI_ERR_IN_STATUS"));
      me.check(
          BAD_ARGUMENT_NOT_IN_STATUS,
          () -> answer.statuses().stream().allMatch(status -> status.error() == Status.JUNK),
          yes("error fields left alone", "one was written"));
    }
  }

  @MpiTest(rules = GET_STATUS_OF_FAILURE, erroneous = true)
  void failureIsInspected(Rank me, Inspection call) {
    Answer.require(me, call);
    var list = new RequestList(me, Kind.OVERFLOW).settled();
    if (me.is(0)) {
      me.observe(
          GET_STATUS_OF_FAILURE,
          () -> {
            boolean early = list.await(call, false).failed();
            boolean late = errorOf(list.get(0)::await).isPresent();
            return "raised by "
                + (early && late
                    ? "both it and the wait"
                    : early ? "it alone" : late ? "the wait alone" : "neither");
          });
    }
    list.finish();
  }

  private static void judge(
      Rank me, RequestList list, Completion call, Answer answer, String overflow) {
    List<Integer> reported = answer.reported();
    List<Slot> named = list.where(slot -> reported.contains(slot.position));
    if (!isInStatus(me, answer)
        || (call.shape() == Shape.SOME && !listsFailure(me, list, answer, named))) {
      return;
    }
    // One failure is needed for the error. Any other may be among those that are left pending.
    boolean anyFailure =
        named.stream()
            .anyMatch(s -> s.kind.fails() && !answer.errorField(s.position).equals(PENDING));
    for (Slot slot : named) {
      String field = answer.errorField(slot.position);
      String what = "for the " + slot;
      if (field.equals(PENDING)
          && call.shape() == Shape.ALL
          && (anyFailure || !slot.kind.fails())) {
        if (slot.kind.isIdle()) {
          // It has neither failed nor completed, so the letter of the text allows this.
          continue;
        }
        me.check(
            PENDING_MEANS_INCOMPLETE,
            () -> slot.request().isNull(),
            no("a live request under MPI_ERR_PENDING", "a null handle " + what));
        me.observe(REST_AFTER_FAILURE, () -> "left pending");
      } else if (slot.kind.fails()) {
        me.check(FAILED_STATUS_HAS_ERROR, () -> field, value(what, overflow));
      } else if (me.check(SOUND_STATUS_HAS_SUCCESS, () -> field, value(what, SUCCESS))
          && slot.receives()) {
        me.check(PENDING_MEANS_INCOMPLETE, slot::transfer, slot.itsMessage());
        if (call.shape() == Shape.ALL && slot.position == list.size() - 1) {
          me.observe(REST_AFTER_FAILURE, () -> "completed");
        }
      }
    }
  }

  private static boolean listsFailure(Rank me, RequestList list, Answer answer, List<Slot> named) {
    boolean listed =
        named.size() == answer.reported().size()
            && named.stream().anyMatch(slot -> slot.kind.fails());
    return me.check(
            SOME_LISTS_FAILURES,
            () -> listed,
            yes("the failed request among the indices", answer.summary() + ": " + named))
        && me.check(
            SOME_LISTS_FAILURES,
            () -> list.where(s -> s.isActive() && !s.hasItsHandle() && !named.contains(s)),
            none("completed without being listed"));
  }

  private static void retryPending(Rank me, RequestList list, Completion call) {
    if (call.shape() == Shape.ALL) {
      for (Slot slot : list.where(s -> s.isActive() && s.receives())) {
        me.observe(
            PENDING_REQUEST_USABLE,
            () -> slot.itsStatus().isMetBy(slot.await()) ? "usable" : "its status is lost");
      }
    }
  }

  /** Repeats the call until it fails, or has completed every failing receive without an error. */
  private static Optional<Answer> untilFailure(
      Rank me, RequestList list, Completion call, boolean ignoring) {
    var failures = new ArrayList<Answer>();
    me.observe(
        FAILURE_REPORTED,
        () -> {
          for (int calls = 0;
              calls < list.size() && !list.where(s -> s.kind.fails() && s.isActive()).isEmpty();
              calls++) {
            Answer answer = list.await(call, ignoring);
            if (answer.failed()) {
              failures.add(answer);
              return "returned";
            }
            list.retire(answer);
          }
          return "not returned";
        });
    // A request that may have been left pending is completed later.
    boolean told = call.shape() == Shape.ALL && !ignoring;
    for (Answer answer : failures) {
      list.where(
              s ->
                  told
                      ? !answer.errorField(s.position).equals(PENDING)
                      : s.kind.fails() && answer.reported().contains(s.position))
          .forEach(Slot::retire);
    }
    return failures.stream().findFirst();
  }

  private static boolean isInStatus(Rank me, Answer answer) {
    return me.check(
        LIST_RETURNS_ERR_IN_STATUS,
        answer.returned()::cName,
        value("class", ErrorClass.ERR_IN_STATUS.cName()));
  }

  /** The class that a blocking receive gives the same failure. Another rule says which is right. */
  private static String classOfOverflow(Rank me) {
    Transfer<?> sample =
        me.is(0)
            ? me.receive(8, 1, SAMPLE_TAG).typed(4, BYTE).as(Form.BLOCKING)
            : me.send(1, 8, 0, SAMPLE_TAG);
    return errorOf(sample::run).orElse(ErrorClass.ERR_TRUNCATE).cName();
  }
}
