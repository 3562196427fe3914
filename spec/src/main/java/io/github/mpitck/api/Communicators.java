package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.COUNT;
import static io.github.mpitck.api.declaration.IntKind.KEYVAL;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 7: communicators and caching. */
public interface Communicators {
  /** {@code MPI_Comm_size} (§7.4.1): the number of ranks in a communicator. */
  @C(value = "MPI_Comm_size", section = "7.4.1")
  default int commSize(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_rank} (§7.4.1): the caller's rank in a communicator. */
  @C(value = "MPI_Comm_rank", section = "7.4.1")
  default int commRank(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_compare} (§7.4.1): how alike two communicators are. */
  @C(value = "MPI_Comm_compare", section = "7.4.1")
  default Comparison commCompare(Comm comm1, Comm comm2) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_dup} (§7.4.2): makes a communicator with the same ranks and a new context. */
  @C(value = "MPI_Comm_dup", section = "7.4.2")
  default Comm commDup(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_split} (§7.4.2): makes a communicator for each colour, ordered by key. */
  @C(value = "MPI_Comm_split", section = "7.4.2")
  default Comm commSplit(Comm comm, @As(COUNT) int color, int key) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_free} (§7.4.3): frees a communicator. */
  @C(value = "MPI_Comm_free", section = "7.4.3")
  default void commFree(@InOut Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Intercomm_create} (§7.6.2): joins two groups in an inter-communicator. */
  @C(value = "MPI_Intercomm_create", section = "7.6.2")
  default Comm intercommCreate(
      Comm localComm, int localLeader, Comm peerComm, int remoteLeader, int tag) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_create_keyval} (§7.7.2): makes a key for the attributes of communicators. */
  @C(value = "MPI_Comm_create_keyval", section = "7.7.2", since = "2.0", resultAt = 2)
  @As(KEYVAL)
  default int commCreateKeyval(
      CommCopyAttrFunction copyFn, CommDeleteAttrFunction deleteFn, MemorySegment extraState) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_free_keyval} (§7.7.2): frees a key for the attributes of communicators. */
  @C(value = "MPI_Comm_free_keyval", section = "7.7.2", since = "2.0")
  default void commFreeKeyval(@InOut @As(KEYVAL) IntRef keyval) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_set_attr} (§7.7.2): stores an attribute on a communicator. */
  @C(value = "MPI_Comm_set_attr", section = "7.7.2", since = "2.0")
  default void commSetAttr(Comm comm, @As(KEYVAL) int keyval, MemorySegment value) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Comm_get_attr} (§7.7.2): reads an attribute of a communicator, and tells whether
   * there is one.
   */
  @C(value = "MPI_Comm_get_attr", section = "7.7.2", since = "2.0")
  default boolean commGetAttr(Comm comm, @As(KEYVAL) int keyval, @Out PointerRef value) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_create_keyval} (§7.7.4): makes a key for the attributes of datatypes. */
  @C(value = "MPI_Type_create_keyval", section = "7.7.4", since = "2.0", resultAt = 2)
  @As(KEYVAL)
  default int typeCreateKeyval(
      TypeCopyAttrFunction copyFn, TypeDeleteAttrFunction deleteFn, MemorySegment extraState) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_free_keyval} (§7.7.4): frees a key for the attributes of datatypes. */
  @C(value = "MPI_Type_free_keyval", section = "7.7.4", since = "2.0")
  default void typeFreeKeyval(@InOut @As(KEYVAL) IntRef keyval) {
    throw new UnsupportedException();
  }
}
