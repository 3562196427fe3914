package io.github.mpitck.reference.binding;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;

/** What is cached on one communicator or datatype (§7.7). */
final class Attributes {
  private final SequencedMap<Keyvals.Key, MemorySegment> values = new LinkedHashMap<>();
  private final Supplier<Handle> handle;

  /** The callbacks are given this handle. */
  Attributes(Supplier<Handle> handle) {
    this.handle = handle;
  }

  Optional<MemorySegment> find(Keyvals.Key key) {
    return Optional.ofNullable(values.get(key));
  }

  void set(Keyvals.Key key, MemorySegment value) {
    delete(key);
    values.put(key, value);
  }

  /** Deletes them all, the latest first. */
  void clear() {
    while (!values.isEmpty()) {
      delete(values.lastEntry().getKey());
    }
  }

  /** Offers each to a duplicate of its owner. */
  void copyTo(Attributes duplicate) {
    new LinkedHashMap<>(values)
        .forEach(
            (key, value) -> {
              var copy = new PointerRef();
              var flag = new IntRef();
              requireSuccess(key.copy().call(handle.get(), key.keyval(), value, copy, flag));
              if (flag.get() != 0) {
                duplicate.values.put(key, copy.get());
              }
            });
  }

  void delete(Keyvals.Key key) {
    MemorySegment value = values.get(key);
    if (value != null) {
      requireSuccess(key.delete().call(handle.get(), key.keyval(), value));
      values.remove(key);
    }
  }

  private static void requireSuccess(int code) {
    if (MpiError.classOf(code) != ErrorClass.SUCCESS) {
      throw new MpiError(MpiError.classOf(code), "from an attribute's callback");
    }
  }
}
