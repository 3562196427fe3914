package io.github.mpitck.conformance.mutants;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Procedure;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One call that a mutant has intercepted. Arguments go by their names in the API. */
final class Call {
  private final Procedure procedure;
  private final Object[] values;
  private final Supplier<Object> next;
  private Object result;

  Call(Procedure procedure, Object[] values, Supplier<Object> next) {
    this.procedure = procedure;
    this.values = values;
    this.next = next;
  }

  /** Makes the real call, with the arguments as they now are. */
  Object proceed() {
    result = next.get();
    return result;
  }

  Object result() {
    return result;
  }

  void setResult(Object result) {
    this.result = result;
  }

  <T> T get(String name, Class<T> type) {
    return type.cast(values[index(name)]);
  }

  void set(String name, Object value) {
    values[index(name)] = value;
  }

  int integer(String name) {
    return get(name, Integer.class);
  }

  MemorySegment buf() {
    return get("buf", MemorySegment.class);
  }

  Comm comm() {
    return get("comm", Comm.class);
  }

  /** The request that the call takes or, once it has been made, returns. */
  Request request() {
    return result instanceof Request made ? made : get("request", Request.class);
  }

  /** The status argument, or the first of the array. It may be {@link Status#IGNORE}. */
  Status status() {
    for (Object value : values) {
      if (value instanceof Status[] statuses) {
        return statuses.length == 0 ? Status.IGNORE : statuses[0];
      }
    }
    return get("status", Status.class);
  }

  /** Changes the status, unless it is ignored. */
  void onStatus(Consumer<Status> change) {
    if (!Status.IGNORE.equals(status())) {
      change.accept(status());
    }
  }

  private int index(String name) {
    return procedure.arguments().stream()
        .filter(argument -> argument.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(procedure.name() + " has no " + name))
        .javaIndex();
  }
}
