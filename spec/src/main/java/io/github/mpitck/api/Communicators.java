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
  @C(value = "MPI_Comm_size", section = "7.4.1")
  default int commSize(Comm comm) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_rank", section = "7.4.1")
  default int commRank(Comm comm) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_compare", section = "7.4.1")
  default Comparison commCompare(Comm comm1, Comm comm2) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_dup", section = "7.4.2")
  default Comm commDup(Comm comm) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_split", section = "7.4.2")
  default Comm commSplit(Comm comm, @As(COUNT) int color, int key) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_free", section = "7.4.3")
  default void commFree(@InOut Comm comm) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Intercomm_create", section = "7.6.2")
  default Comm intercommCreate(
      Comm localComm, int localLeader, Comm peerComm, int remoteLeader, int tag) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_create_keyval", section = "7.7.2", since = "2.0", resultAt = 2)
  @As(KEYVAL)
  default int commCreateKeyval(
      CommCopyAttrFunction copyFn, CommDeleteAttrFunction deleteFn, MemorySegment extraState) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_free_keyval", section = "7.7.2", since = "2.0")
  default void commFreeKeyval(@InOut @As(KEYVAL) IntRef keyval) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_set_attr", section = "7.7.2", since = "2.0")
  default void commSetAttr(Comm comm, @As(KEYVAL) int keyval, MemorySegment value) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_get_attr", section = "7.7.2", since = "2.0")
  default boolean commGetAttr(Comm comm, @As(KEYVAL) int keyval, @Out PointerRef value) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_create_keyval", section = "7.7.4", since = "2.0", resultAt = 2)
  @As(KEYVAL)
  default int typeCreateKeyval(
      TypeCopyAttrFunction copyFn, TypeDeleteAttrFunction deleteFn, MemorySegment extraState) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_free_keyval", section = "7.7.4", since = "2.0")
  default void typeFreeKeyval(@InOut @As(KEYVAL) IntRef keyval) {
    throw new UnsupportedException();
  }
}
