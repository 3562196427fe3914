package io.github.mpitck.api;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A variable that holds an MPI handle: a cell with whatever the library last left there.
 *
 * <p>Its value is a {@link Predefined}, an object of the adapter's choosing, or nothing while no
 * call has written it. The predefined handles are cells that cannot be written.
 */
public abstract class Handle {
  private static final Map<Class<?>, List<Handle>> PREDEFINED = new ConcurrentHashMap<>();

  private final boolean constant;
  private @Nullable Object value;

  Handle() {
    constant = false;
  }

  @SuppressWarnings("this-escape") // Subclasses have no state.
  Handle(String cName) {
    constant = true;
    value = new Predefined(cName);
    PREDEFINED.computeIfAbsent(getClass(), _ -> new CopyOnWriteArrayList<>()).add(this);
  }

  /** The handles of this handle's type that the standard predefines. */
  public final List<Handle> predefinedOfType() {
    return requireNonNull(PREDEFINED.get(getClass())).stream()
        .filter(handle -> handle.value instanceof Predefined name && name.isStandard())
        .toList();
  }

  /** The null handle of this handle's type. */
  public abstract Handle nullHandle();

  /** What the cell holds, or null if it was never written. */
  public final @Nullable Object value() {
    return value;
  }

  /** Overwrites the cell. For adapters. */
  public final void setValue(@Nullable Object value) {
    if (constant) {
      throw new IllegalStateException(this.value + " is a constant: assign it to a variable first");
    }
    this.value = value;
  }

  /** Assigns another handle to this variable, as {@code =} does in C. */
  public final void assign(Handle other) {
    setValue(other.value);
  }

  /** Whether the two hold the same handle, as {@code ==} tells in C. */
  public final boolean sameAs(Handle other) {
    return Objects.equals(value, other.value);
  }

  /** Whether the cell holds the null handle. */
  public final boolean isNull() {
    return sameAs(nullHandle());
  }

  @Override
  public final String toString() {
    if (value == null) {
      return "an unwritten handle";
    }
    return value instanceof Predefined predefined ? predefined.cName() : "a live handle";
  }
}
