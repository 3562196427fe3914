package io.github.mpitck.mpj;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.api.UnsupportedException;
import java.util.Arrays;

/**
 * The value of a datatype handle.
 *
 * @param object an {@code mpi.Datatype}
 * @param element what all its entries are, since MPJ's buffers are arrays
 */
record MpjType(Object object, Element element) {
  /** The type that a handle holds. */
  static MpjType of(Mpj mpj, Datatype handle) {
    if (!(handle.value() instanceof Predefined(String name))) {
      return (MpjType) requireNonNull(handle.value());
    }
    if (handle.sameAs(Datatype.TWO_INT)) {
      return new MpjType(mpj.constant("INT2"), Element.INT);
    }
    return Arrays.stream(Element.values())
        .filter(element -> name.equals("MPI_" + element))
        .map(element -> new MpjType(mpj.constant(element.name()), element))
        .findFirst()
        .orElseThrow(() -> new UnsupportedException(name));
  }

  /** Calls one of MPJ's queries, and gives its answer in bytes. */
  long inBytes(Mpj mpj, String query) {
    return (long) element.bytes * (int) mpj.ask(object, query);
  }
}
