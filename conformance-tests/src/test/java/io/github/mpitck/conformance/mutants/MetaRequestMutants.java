package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.conformance.mutants.GrequestMutants.inside;
import static io.github.mpitck.conformance.xrequest.XrequestRules.BAD_MARKING_REJECTED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.CALLBACKS_RUN_DESPITE_ERROR;
import static io.github.mpitck.conformance.xrequest.XrequestRules.COMPLETE_THEN_HANDLER;
import static io.github.mpitck.conformance.xrequest.XrequestRules.COMPLETION_FREES_INSTANCE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.COMPLETION_NULLS_HANDLE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.FAILED_START_ACTIVATES_NOTHING;
import static io.github.mpitck.conformance.xrequest.XrequestRules.FIRST_ERROR_REPORTED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.HANDLER_PERSISTS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.INIT_IS_INACTIVE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.INSTANCES_HAVE_OWN_STATE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.INSTANCES_OUTLIVE_TEMPLATE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.LATE_HANDLER_RUNS_AT_ONCE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.MARKING_COMPLETES;
import static io.github.mpitck.conformance.xrequest.XrequestRules.META_CANCEL;
import static io.github.mpitck.conformance.xrequest.XrequestRules.PENDING_DURING_CALLBACKS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.PENDING_UNTIL_MARKED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.PERSISTENT_BECOMES_INACTIVE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.REQUEST_FREE_FREES_INSTANCE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.START_ACTIVATES;
import static io.github.mpitck.conformance.xrequest.XrequestRules.STATUS_FROM_COMPLETE_FN;
import static io.github.mpitck.conformance.xrequest.XrequestRules.TEMPLATE_FREE_NULLS_HANDLE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.TEMPLATE_IS_NO_REQUEST;
import static io.github.mpitck.harness.test.Expect.errorOf;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestCancelFunction;
import io.github.mpitck.api.GrequestFreeFunction;
import io.github.mpitck.api.MetaCompleteFunction;
import io.github.mpitck.api.MetaHandlerFunction;
import io.github.mpitck.api.MetaStartFunction;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Faults in meta requests. */
final class MetaRequestMutants {
  private static final int SUCCESS = 0;
  private static final String CREATE = "Meta_request_create";
  private static final String SET_HANDLER = "Meta_request_set_handler";
  private static final String MARK = "Meta_request_mark_complete";

  static final List<Mutant> ALL =
      List.of(
          new Mutant(
              INSTANCES_HAVE_OWN_STATE,
              "the state is kept in the template",
              m -> {
                Supplier<MemorySegment> last = lastState(m);
                onComplete(m, complete -> (_, status) -> complete.complete(last.get(), status));
              }),
          new Mutant(
              TEMPLATE_IS_NO_REQUEST,
              "MPI_Wait takes a template for an inactive request",
              m -> m.instead("Wait", c -> errorOf(c::proceed))),
          new Mutant(
              START_ACTIVATES,
              "start_fn runs before the handle is made",
              m -> onStart(m, start -> (state, _) -> start.start(state, Request.NULL))),
          new Mutant(
              INIT_IS_INACTIVE,
              "a persistent instance is born active",
              m -> m.after("Meta_request_init", c -> m.real.start(c.request()))),
          new Mutant(
              FAILED_START_ACTIVATES_NOTHING,
              "the code of start_fn is dropped",
              m ->
                  onStart(
                      m,
                      start -> (state, request) -> Math.min(SUCCESS, start.start(state, request)))),
          new Mutant(
              PENDING_UNTIL_MARKED,
              "MPI_Cancel ends the activation",
              m -> m.after("Cancel", c -> m.real.metaRequestMarkComplete(c.request()))),
          new Mutant(
              MARKING_COMPLETES,
              "MPI_Start makes the instance active only after start_fn",
              m -> {
                BooleanSupplier starting = inside(m, "Start", _ -> true);
                m.before(
                    MARK,
                    _ -> {
                      if (starting.getAsBoolean()) {
                        throw m.error(ErrorClass.ERR_REQUEST);
                      }
                    });
              }),
          new Mutant(
              BAD_MARKING_REJECTED,
              "a second marking passes in silence",
              m -> m.instead(MARK, c -> errorOf(c::proceed))),
          new Mutant(
              COMPLETE_THEN_HANDLER,
              "the handler runs before complete_fn",
              m -> {
                Supplier<MetaHandlerFunction> handler = withheldHandler(m);
                onComplete(
                    m,
                    complete ->
                        (state, status) -> {
                          handler.get().handle(state, status);
                          return complete.complete(state, status);
                        });
              }),
          new Mutant(
              STATUS_FROM_COMPLETE_FN,
              "the handler is given no status",
              m -> onHandler(m, handler -> (state, _) -> handler.handle(state, Status.IGNORE))),
          new Mutant(
              PENDING_DURING_CALLBACKS,
              "the handler runs when the instance is already complete",
              m -> {
                Supplier<MetaHandlerFunction> handler = withheldHandler(m);
                Supplier<MemorySegment> state = lastState(m);
                m.after(MARK, _ -> handler.get().handle(state.get(), Status.IGNORE));
              }),
          new Mutant(
              HANDLER_PERSISTS,
              "a handler is forgotten once it has run",
              m ->
                  onHandler(
                      m,
                      handler -> {
                        var ran = new AtomicBoolean();
                        return (state, status) ->
                            ran.getAndSet(true) ? SUCCESS : handler.handle(state, status);
                      })),
          new Mutant(
              LATE_HANDLER_RUNS_AT_ONCE,
              "a late handler waits for the next activation",
              m -> skipHandler(m, inside(m, SET_HANDLER, _ -> true))),
          new Mutant(
              COMPLETION_NULLS_HANDLE,
              "MPI_Wait treats every handle as persistent",
              m ->
                  m.changing(
                      "Wait",
                      "request",
                      Request.class,
                      variable -> {
                        var copy = new Request();
                        copy.assign(variable);
                        return copy;
                      })),
          new Mutant(
              COMPLETION_FREES_INSTANCE,
              "MPI_Testany forgets free_fn",
              m -> skipFree(m, "Testany")),
          new Mutant(
              PERSISTENT_BECOMES_INACTIVE,
              "MPI_Wait frees a persistent instance",
              m ->
                  m.after(
                      "Wait",
                      c -> {
                        if (!c.request().isNull()) {
                          m.real.requestFree(c.request());
                        }
                      })),
          new Mutant(
              REQUEST_FREE_FREES_INSTANCE,
              "a deferred free_fn is forgotten",
              m -> skipFree(m, MARK)),
          new Mutant(
              META_CANCEL,
              "cancel_fn is always told that the instance is not marked",
              m ->
                  m.changing(
                      CREATE,
                      "cancelFn",
                      GrequestCancelFunction.class,
                      cancel -> (state, _) -> cancel.cancel(state, false))),
          new Mutant(
              TEMPLATE_FREE_NULLS_HANDLE,
              "a template that has instances is left alone",
              m -> m.instead("Meta_request_free", _ -> {})),
          new Mutant(
              INSTANCES_OUTLIVE_TEMPLATE,
              "a new template takes the memory of one that was freed",
              m -> {
                var newest = new AtomicReference<MetaCompleteFunction>();
                onComplete(
                    m,
                    complete -> {
                      newest.set(complete);
                      return (state, status) -> newest.get().complete(state, status);
                    });
              }),
          new Mutant(
              CALLBACKS_RUN_DESPITE_ERROR,
              "the handler is skipped if complete_fn fails",
              m -> {
                var code = new AtomicInteger();
                onComplete(
                    m,
                    complete ->
                        (state, status) -> {
                          code.set(complete.complete(state, status));
                          return code.get();
                        });
                skipHandler(m, () -> code.get() != SUCCESS);
              }),
          new Mutant(
              FIRST_ERROR_REPORTED,
              "the handler's code overwrites that of complete_fn",
              m ->
                  onComplete(
                      m,
                      complete ->
                          (state, status) -> Math.min(SUCCESS, complete.complete(state, status)))));

  private MetaRequestMutants() {}

  private static void onStart(Hooks m, UnaryOperator<MetaStartFunction> fault) {
    m.changing(CREATE, "startFn", MetaStartFunction.class, fault);
  }

  private static void onComplete(Hooks m, UnaryOperator<MetaCompleteFunction> fault) {
    m.changing(CREATE, "completeFn", MetaCompleteFunction.class, fault);
  }

  private static void onHandler(Hooks m, UnaryOperator<MetaHandlerFunction> fault) {
    m.changing(SET_HANDLER, "handlerFn", MetaHandlerFunction.class, fault);
  }

  private static void skipHandler(Hooks m, BooleanSupplier skipped) {
    onHandler(
        m,
        handler ->
            (state, status) -> skipped.getAsBoolean() ? SUCCESS : handler.handle(state, status));
  }

  private static void skipFree(Hooks m, String procedures) {
    BooleanSupplier skipped = inside(m, procedures, _ -> true);
    m.changing(
        CREATE,
        "freeFn",
        GrequestFreeFunction.class,
        free -> state -> skipped.getAsBoolean() ? SUCCESS : free.free(state));
  }

  /** The state of the instance that was made last. */
  private static Supplier<MemorySegment> lastState(Hooks m) {
    var last = new AtomicReference<MemorySegment>();
    m.before("Meta_request_(start|init)", c -> last.set(c.get("state", MemorySegment.class)));
    return last::get;
  }

  /** Keeps the latest template's handler from the library, for the fault to run. */
  private static Supplier<MetaHandlerFunction> withheldHandler(Hooks m) {
    var handler = new AtomicReference<MetaHandlerFunction>();
    m.before(CREATE, _ -> handler.set((_, _) -> SUCCESS));
    m.instead(SET_HANDLER, c -> handler.set(c.get("handlerFn", MetaHandlerFunction.class)));
    return handler::get;
  }
}
