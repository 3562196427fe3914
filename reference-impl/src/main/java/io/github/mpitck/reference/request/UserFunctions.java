package io.github.mpitck.reference.request;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestCancelFunction;
import io.github.mpitck.api.GrequestFreeFunction;
import io.github.mpitck.api.GrequestPollFunction;
import io.github.mpitck.api.GrequestQueryFunction;
import io.github.mpitck.api.GrequestWaitFunction;
import io.github.mpitck.api.NullFunction;
import io.github.mpitck.reference.error.MpiError;
import org.jspecify.annotations.Nullable;

/**
 * The callbacks of an operation that the user carries out.
 *
 * @param driver how waits and tests advance the operation, if they do
 */
public record UserFunctions(
    GrequestQueryFunction queryFn,
    GrequestFreeFunction freeFn,
    GrequestCancelFunction cancelFn,
    @Nullable Driver driver) {

  /** The two callbacks that take the place of a helper thread. */
  public record Driver(GrequestPollFunction pollFn, GrequestWaitFunction waitFn) {
    /** Rejects a callback that is NULL. */
    public Driver {
      require("poll_fn", pollFn);
      require("wait_fn", waitFn);
    }
  }

  /** Rejects a callback that is NULL. */
  public UserFunctions {
    require("query_fn", queryFn);
    require("free_fn", freeFn);
    require("cancel_fn", cancelFn);
  }

  static void require(String name, @Nullable Object callback) {
    if (callback == null || callback instanceof NullFunction) {
      throw new MpiError(
          ErrorClass.ERR_ARG, name + " is NULL: pass a function, even if it does nothing");
    }
  }

  /** The error that a callback has returned, if it has. */
  static @Nullable MpiError errorFrom(String name, int code) {
    try {
      ErrorClass errorClass = MpiError.classOf(code);
      return errorClass == ErrorClass.SUCCESS ? null : new MpiError(errorClass, "from " + name);
    } catch (MpiError _) {
      return new MpiError(ErrorClass.ERR_ARG, name + " gave " + code + ", which is no error code");
    }
  }

  /** Fails the call that ran a callback, if the callback failed. */
  static void check(String name, int code) {
    MpiError error = errorFrom(name, code);
    if (error != null) {
      throw error;
    }
  }
}
