package io.github.mpitck.reference.binding;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.Message;
import io.github.mpitck.api.MetaTemplate;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.api.Request;
import io.github.mpitck.reference.error.MpiError;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The objects that a rank's handles stand for. It catches stale handles, and finds leaks. */
final class Handles {
  /** The handles that the user has made in a process. */
  static final class Table {
    private final Map<Object, Entry> entries = new HashMap<>();
  }

  private record Entry(Class<?> kind, Handles maker) {}

  /** What belongs to the endpoint that made it. Datatypes and the like serve the whole process. */
  private static final Set<Class<?>> PRIVATE = Set.of(Comm.class, Request.class, Message.class);

  private final Map<Object, Entry> entries;
  private final Map<Object, Object> predefined = new HashMap<>();

  Handles(Table table) {
    entries = table.entries;
  }

  /** Makes a predefined handle stand for an object. */
  void predefine(Handle handle, Object object) {
    predefined.put(requireNonNull(handle.value()), object);
  }

  /** Points a variable at a new object. */
  <H extends Handle> H create(H variable, Object object) {
    entries.put(object, new Entry(variable.getClass(), this));
    variable.setValue(object);
    return variable;
  }

  /** The object behind a handle. If there is none, raises an error of the given class. */
  <T> T resolve(Handle handle, Class<T> type, ErrorClass otherwise) {
    Object value = handle.value();
    Entry entry = entries.get(value);
    if (entry != null && !entry.maker().equals(this) && PRIVATE.contains(entry.kind())) {
      throw new MpiError(
          otherwise,
          "the handle belongs to another endpoint: attach to that one, or use this one's own");
    }
    Object object = entry != null ? value : predefined.get(value);
    if (type.isInstance(object)) {
      return type.cast(object);
    }
    boolean wasLive = entry == null && value != null && !(value instanceof Predefined);
    throw new MpiError(
        otherwise,
        wasLive
            ? "the handle was freed, or belongs to another process"
            : handle + " is not allowed here");
  }

  /** Forgets a handle and sets the variable to null. */
  void free(Handle variable) {
    if (variable.value() instanceof Predefined) {
      throw new MpiError(ErrorClass.ERR_ARG, variable + " cannot be freed");
    }
    entries.remove(variable.value());
    variable.assign(variable.nullHandle());
  }

  /** How many handles of each type the user has made in the process and not freed, in words. */
  List<String> unfreed() {
    return entries.values().stream()
        .collect(groupingBy(entry -> cName(entry.kind()), TreeMap::new, counting()))
        .entrySet()
        .stream()
        .map(kind -> kind.getValue() + " unfreed " + kind.getKey())
        .toList();
  }

  private static String cName(Class<?> kind) {
    return kind == MetaTemplate.class ? "MPIX_Meta_request" : "MPI_" + kind.getSimpleName();
  }
}
