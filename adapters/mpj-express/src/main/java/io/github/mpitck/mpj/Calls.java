package io.github.mpitck.mpj;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.api.declaration.IntKind;

/** What the groups of procedures share: the rank's classes, and the reading of handles. */
interface Calls extends Mpi {
  Mpj mpj();

  default MpjType typeOf(Datatype datatype) {
    return MpjType.of(mpj(), datatype);
  }

  /** The {@code mpi.Comm} that a handle holds. */
  default Object commOf(Comm comm) {
    return comm.value() instanceof Predefined(String name)
        ? mpj().constant(name.substring("MPI_".length()))
        : requireNonNull(comm.value());
  }

  default int rankOf(int rank) {
    return mpj().translate(IntKind.RANK, rank);
  }

  default int tagOf(int tag) {
    return mpj().translate(IntKind.TAG, tag);
  }

  static <H extends Handle> H holding(H handle, Object value) {
    handle.setValue(value);
    return handle;
  }
}
