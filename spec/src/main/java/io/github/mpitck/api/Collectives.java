package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import java.lang.foreign.MemorySegment;

/** Chapter 6: collective communication. */
public interface Collectives {
  /** {@code MPI_Barrier} (§6.3): waits until every rank has called it. */
  @C(value = "MPI_Barrier", section = "6.3")
  default void barrier(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Op_create} (§6.9.5): makes a reduction operation of a function. */
  @C(value = "MPI_Op_create", section = "6.9.5")
  default Op opCreate(UserFunction function, boolean commutes) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Op_free} (§6.9.5): frees a reduction operation. */
  @C(value = "MPI_Op_free", section = "6.9.5")
  default void opFree(@InOut Op op) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Reduce_local} (§6.9.7): combines two buffers of this rank into the second. */
  @C(value = "MPI_Reduce_local", section = "6.9.7", since = "2.2")
  default void reduceLocal(
      MemorySegment inbuf, @InOut MemorySegment inoutbuf, int count, Datatype datatype, Op op) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ibarrier} (§6.12.1): starts a barrier. */
  @C(value = "MPI_Ibarrier", section = "6.12.1", since = "3.0")
  default Request ibarrier(Comm comm) {
    throw new UnsupportedException();
  }
}
