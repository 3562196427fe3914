package io.github.mpitck.reference.request;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestCancelFunction;
import io.github.mpitck.api.GrequestFreeFunction;
import io.github.mpitck.api.MetaCompleteFunction;
import io.github.mpitck.api.MetaHandlerFunction;
import io.github.mpitck.api.MetaStartFunction;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * What a meta request keeps from one activation to the next. Each activation is a generalized
 * operation whose query repeats the status that {@code complete_fn} gave.
 */
public final class MetaInstance {
  /** The callbacks that instances share. Two templates are never equal, as they are handles. */
  public static final class Template {
    private final MetaStartFunction startFn;
    private final MetaCompleteFunction completeFn;
    private final GrequestCancelFunction cancelFn;
    private final GrequestFreeFunction freeFn;

    /** Rejects a callback that is NULL. */
    public Template(
        MetaStartFunction startFn,
        MetaCompleteFunction completeFn,
        GrequestCancelFunction cancelFn,
        GrequestFreeFunction freeFn) {
      UserFunctions.require("start_fn", startFn);
      UserFunctions.require("complete_fn", completeFn);
      UserFunctions.require("cancel_fn", cancelFn);
      UserFunctions.require("free_fn", freeFn);
      this.startFn = startFn;
      this.completeFn = completeFn;
      this.cancelFn = cancelFn;
      this.freeFn = freeFn;
    }
  }

  /** What it needs of statuses, which are opaque here. */
  public interface StatusStore {
    /** A new status that is empty. */
    Status empty();

    /** Copies all but the error field. */
    void copy(Status from, Status to);
  }

  private final Template template;
  private final MemorySegment state;
  private final StatusStore statuses;
  private @Nullable MetaHandlerFunction handler;

  /** The status of the current activation, once {@code complete_fn} has returned. */
  private @Nullable Status result;

  /** An instance that has never been active. */
  public MetaInstance(Template template, MemorySegment state, StatusStore statuses) {
    this.template = template;
    this.state = state;
    this.statuses = statuses;
  }

  /** The operation of its next activation. */
  public GeneralizedOperation activation() {
    result = null;
    return new GeneralizedOperation(
        new UserFunctions((_, status) -> repeat(status), template.freeFn, template.cancelFn, null),
        state);
  }

  /** Runs {@code start_fn}, and throws its error. */
  public void start(Request handle) {
    UserFunctions.check("start_fn", template.startFn.start(state, handle));
  }

  /** Runs {@code complete_fn} and then the handler. */
  public void conclude(GeneralizedOperation activation) {
    Status status = statuses.empty();
    try {
      activation.keep("complete_fn", template.completeFn.complete(state, status));
    } finally {
      result = status;
    }
    runHandler(activation);
  }

  /** Replaces the handler, and runs it if the activation, if there is one, has its status. */
  public void setHandler(MetaHandlerFunction handlerFn, @Nullable GeneralizedOperation activation) {
    UserFunctions.require("handler_fn", handlerFn);
    handler = handlerFn;
    if (activation != null && result != null) {
      runHandler(activation);
    }
  }

  /** Runs {@code free_fn} for an instance that is inactive, and throws its error. */
  public void free() {
    UserFunctions.check("free_fn", template.freeFn.free(state));
  }

  private void runHandler(GeneralizedOperation activation) {
    if (handler != null) {
      Status copy = statuses.empty();
      repeat(copy);
      activation.keep("handler_fn", handler.handle(state, copy));
    }
  }

  private int repeat(Status status) {
    statuses.copy(requireNonNull(result), status);
    return MpiError.codeOf(ErrorClass.SUCCESS);
  }
}
