package io.github.mpitck.reference.binding;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.collective.Execution;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.GeneralizedOperation;
import io.github.mpitck.reference.request.MetaInstance;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.Outcome;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a request handle stands for. A persistent one starts a new operation each time. */
final class RequestObject {
  private static final AtomicLong STARTS = new AtomicLong();

  private final Communicator comm;
  private final @Nullable Supplier<Operation> starter;
  private final @Nullable MetaInstance meta;
  private @Nullable Operation operation;
  private long startOrder = STARTS.incrementAndGet();

  private RequestObject(
      Communicator comm,
      @Nullable Supplier<Operation> starter,
      @Nullable Operation operation,
      @Nullable MetaInstance meta) {
    this.comm = comm;
    this.meta = meta;
    this.starter = starter;
    this.operation = operation;
  }

  static RequestObject active(Communicator comm, Operation operation) {
    return new RequestObject(comm, null, operation, null);
  }

  static RequestObject persistent(Communicator comm, Supplier<Operation> starter) {
    return new RequestObject(comm, starter, null, null);
  }

  /** An instance of a meta request, which is active from the start unless it is persistent. */
  static RequestObject meta(Communicator comm, MetaInstance instance, boolean persistent) {
    return persistent
        ? new RequestObject(comm, instance::activation, null, instance)
        : new RequestObject(comm, null, instance.activation(), instance);
  }

  /** The communicator on which its errors are raised. */
  Communicator comm() {
    return comm;
  }

  /** A number that is greater for a request that was started later. */
  long startOrder() {
    return startOrder;
  }

  /** Its operation, if that is one which the user carries out. */
  @Nullable GeneralizedOperation generalized() {
    return operation instanceof GeneralizedOperation generalized ? generalized : null;
  }

  /** The instance that it is, if it is a meta request. */
  @Nullable MetaInstance meta() {
    return meta;
  }

  /** Whether it stands for a collective operation that has not been completed. */
  boolean isActiveCollective() {
    return operation instanceof Execution;
  }

  boolean isPersistent() {
    return starter != null;
  }

  boolean isActive() {
    return operation != null;
  }

  /** Whether it is active and its operation has ended. */
  boolean isComplete() {
    return operation != null && operation.outcome() != null;
  }

  void start() {
    if (starter == null || operation != null) {
      throw new MpiError(ErrorClass.ERR_REQUEST, "only an inactive persistent request can start");
    }
    operation = starter.get();
    startOrder = STARTS.incrementAndGet();
  }

  void cancel() {
    if (operation == null) {
      throw new MpiError(ErrorClass.ERR_REQUEST, "an inactive request has nothing to cancel");
    }
    operation.cancel();
  }

  /** The outcome of a complete request. */
  Outcome outcome() {
    return requireNonNull(requireNonNull(operation).outcome());
  }

  void deactivate() {
    operation = null;
  }
}
