package io.github.mpitck.reference.request;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.error.MpiError;
import org.jspecify.annotations.Nullable;

/** A send and a receive that end together, with the receive's outcome (§3.2.7). */
public record SendReceive(Operation send, Operation receive) implements Operation {
  @Override
  public @Nullable Outcome outcome() {
    return send.outcome() == null ? null : receive.outcome();
  }

  @Override
  public void cancel() {
    throw new MpiError(ErrorClass.ERR_REQUEST, "a send-receive cannot be cancelled");
  }
}
