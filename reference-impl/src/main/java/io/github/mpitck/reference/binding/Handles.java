package io.github.mpitck.reference.binding;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.reference.error.MpiError;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The objects that a rank's handles stand for. It catches stale handles, and finds leaks. */
final class Handles {
  private final Map<Object, Object> objects = new HashMap<>();
  private final Map<Object, Class<?>> kinds = new HashMap<>();

  /** Makes a predefined handle stand for an object. */
  void predefine(Handle handle, Object object) {
    objects.put(requireNonNull(handle.value()), object);
  }

  /** Points a variable at a new object. */
  <H extends Handle> H create(H variable, Object object) {
    objects.put(object, object);
    kinds.put(object, variable.getClass());
    variable.setValue(object);
    return variable;
  }

  /** The object behind a handle. If there is none, raises an error of the given class. */
  <T> T resolve(Handle handle, Class<T> type, ErrorClass otherwise) {
    Object object = objects.get(handle.value());
    if (type.isInstance(object)) {
      return type.cast(object);
    }
    boolean wasLive = handle.value() != null && !(handle.value() instanceof Predefined);
    throw new MpiError(
        otherwise,
        wasLive
            ? "the handle was freed, or belongs to another rank"
            : handle + " is not allowed here");
  }

  /** Forgets a handle and sets the variable to null. */
  void free(Handle variable) {
    if (variable.value() instanceof Predefined) {
      throw new MpiError(ErrorClass.ERR_ARG, variable + " cannot be freed");
    }
    objects.remove(variable.value());
    kinds.remove(variable.value());
    variable.assign(variable.nullHandle());
  }

  /** A handle by which the user knows the object. */
  <H extends Handle> H handleOf(Object object, H variable) {
    variable.setValue(object);
    objects.forEach(
        (key, value) -> {
          if (value.equals(object)) {
            variable.setValue(key);
          }
        });
    return variable;
  }

  /** How many handles of each type the user has made and not freed, in words. */
  List<String> unfreed() {
    return kinds.values().stream()
        .collect(groupingBy(Class::getSimpleName, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .map(kind -> kind.getValue() + " unfreed MPI_" + kind.getKey())
        .toList();
  }
}
