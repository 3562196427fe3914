package io.github.mpitck.reference.binding;

import io.github.mpitck.api.CommErrhandlerFunction;

/** What happens to an error before the call returns it (§9.3). */
sealed interface ErrorHandler {
  /** The handlers that the standard defines. */
  enum BuiltIn implements ErrorHandler {
    FATAL,
    RETURN
  }

  /** A handler of the user's. Each has its own identity, even if they share a function. */
  final class User implements ErrorHandler {
    final CommErrhandlerFunction function;

    User(CommErrhandlerFunction function) {
      this.function = function;
    }
  }
}
