package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.KEYVAL;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** The attributes and names of communicators and datatypes (§7.7, §7.8). */
public interface Caching {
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

  /** {@code MPI_Comm_delete_attr} (§7.7.2): deletes an attribute of a communicator. */
  @C(value = "MPI_Comm_delete_attr", section = "7.7.2", since = "2.0")
  default void commDeleteAttr(Comm comm, @As(KEYVAL) int keyval) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_set_attr} (§7.7.4): stores an attribute on a datatype. */
  @C(value = "MPI_Type_set_attr", section = "7.7.4", since = "2.0")
  default void typeSetAttr(Datatype datatype, @As(KEYVAL) int keyval, MemorySegment value) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_get_attr} (§7.7.4): reads an attribute of a datatype, and tells whether there
   * is one.
   */
  @C(value = "MPI_Type_get_attr", section = "7.7.4", since = "2.0")
  default boolean typeGetAttr(Datatype datatype, @As(KEYVAL) int keyval, @Out PointerRef value) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_delete_attr} (§7.7.4): deletes an attribute of a datatype. */
  @C(value = "MPI_Type_delete_attr", section = "7.7.4", since = "2.0")
  default void typeDeleteAttr(Datatype datatype, @As(KEYVAL) int keyval) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_set_name} (§7.8): names a communicator. */
  @C(value = "MPI_Comm_set_name", section = "7.8", since = "2.0")
  default void commSetName(Comm comm, String name) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Comm_get_name} (§7.8): writes the name of a communicator, and returns its length.
   */
  @C(value = "MPI_Comm_get_name", section = "7.8", since = "2.0")
  default int commGetName(Comm comm, @Out MemorySegment name) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_set_name} (§7.8): names a datatype. */
  @C(value = "MPI_Type_set_name", section = "7.8", since = "2.0")
  default void typeSetName(Datatype datatype, String name) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_get_name} (§7.8): writes the name of a datatype, and returns its length. */
  @C(value = "MPI_Type_get_name", section = "7.8", since = "2.0")
  default int typeGetName(Datatype datatype, @Out MemorySegment name) {
    throw new UnsupportedException();
  }
}
