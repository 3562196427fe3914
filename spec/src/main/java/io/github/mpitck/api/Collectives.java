package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import java.lang.foreign.MemorySegment;

/** Chapter 6: collective communication in its three forms, and reduction operations. */
public interface Collectives
    extends BlockingCollectives,
        NonblockingCollectives,
        PersistentCollectives,
        LargeCountBlockingCollectives,
        LargeCountNonblockingCollectives,
        LargeCountPersistentCollectives {
  /** Stands for {@code MPI_IN_PLACE}. */
  MemorySegment IN_PLACE = MemorySegment.ofAddress(1);

  /** What the root of an operation on an intercommunicator gives as the root. */
  int ROOT = -4;

  /** {@code MPI_Type_get_value_index} (§6.9.4): finds the predefined type of a pair. */
  @C(value = "MPI_Type_get_value_index", section = "6.9.4", since = "4.1")
  default Datatype typeGetValueIndex(Datatype valueType, Datatype indexType) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Op_create} (§6.9.5): makes a reduction operation of a function. */
  @C(value = "MPI_Op_create", section = "6.9.5")
  default Op opCreate(UserFunction function, boolean commutes) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Op_create_c} (§6.9.5): as {@code MPI_Op_create}, with large counts. */
  @C(value = "MPI_Op_create_c", section = "6.9.5", since = "4.0")
  default Op opCreateC(LargeCountUserFunction function, boolean commutes) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Op_free} (§6.9.5): frees a reduction operation. */
  @C(value = "MPI_Op_free", section = "6.9.5")
  default void opFree(@InOut Op op) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Op_commutative} (§6.9.7): tells whether an operation commutes. */
  @C(value = "MPI_Op_commutative", section = "6.9.7", since = "2.2")
  default boolean opCommutative(Op op) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Reduce_local} (§6.9.7): combines two buffers of this rank into the second. */
  @C(value = "MPI_Reduce_local", section = "6.9.7", since = "2.2")
  default void reduceLocal(
      MemorySegment inbuf, @InOut MemorySegment inoutbuf, int count, Datatype datatype, Op op) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Reduce_local_c} (§6.9.7): as {@code MPI_Reduce_local}, with large counts. */
  @C(value = "MPI_Reduce_local_c", section = "6.9.7", since = "4.0")
  default void reduceLocalC(
      MemorySegment inbuf, @InOut MemorySegment inoutbuf, long count, Datatype datatype, Op op) {
    throw new UnsupportedException();
  }
}
