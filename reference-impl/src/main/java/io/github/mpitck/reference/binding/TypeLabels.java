package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.reference.datatype.PredefinedTypes;
import io.github.mpitck.reference.datatype.Type;
import java.util.IdentityHashMap;

/**
 * The attributes and names that one process has put on datatypes. The predefined types are shared.
 */
final class TypeLabels {
  private final IdentityHashMap<Type, Attributes> attributes = new IdentityHashMap<>();
  private final IdentityHashMap<Type, ObjectName> names = new IdentityHashMap<>();

  Attributes attributes(Type type) {
    return attributes.computeIfAbsent(type, _ -> new Attributes(() -> handleOf(type)));
  }

  ObjectName name(Type type) {
    return names.computeIfAbsent(type, _ -> ObjectName.initial(handleOf(type)));
  }

  /** Offers the attributes of a type to its duplicate. */
  void copy(Type old, Type duplicate) {
    if (attributes.containsKey(old)) {
      attributes(old).copyTo(attributes(duplicate));
    }
  }

  /** Deletes what a type has, as it is freed. */
  void forget(Type type) {
    try {
      if (attributes.containsKey(type)) {
        attributes(type).clear();
      }
    } finally {
      attributes.remove(type);
      names.remove(type);
    }
  }

  private static Datatype handleOf(Type type) {
    var variable = new Datatype();
    variable.setValue(type);
    PredefinedTypes.handleOf(type).ifPresent(variable::setValue);
    return variable;
  }
}
