package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 10: info objects, with the two deprecated ways to read one. */
public interface InfoObjects {
  /** {@code MPI_Info_create} (§10): makes an empty info object. */
  @C(value = "MPI_Info_create", section = "10", since = "2.0")
  default Info infoCreate() {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Info_create_env} (§10): makes an info object like {@code MPI_INFO_ENV}, from no
   * arguments.
   */
  @C(value = "MPI_Info_create_env", section = "10", since = "4.0", leadingNulls = 2)
  default Info infoCreateEnv() {
    throw new UnsupportedException();
  }

  /** {@code MPI_Info_set} (§10): gives a key a value. */
  @C(value = "MPI_Info_set", section = "10", since = "2.0")
  default void infoSet(Info info, String key, String value) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Info_delete} (§10): removes a key and its value. */
  @C(value = "MPI_Info_delete", section = "10", since = "2.0")
  default void infoDelete(Info info, String key) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Info_get_string} (§10): reads the value of a key and the room that it needs, and
   * tells whether there is one.
   */
  @C(value = "MPI_Info_get_string", section = "10", since = "4.0")
  default boolean infoGetString(
      Info info, String key, @InOut IntRef buflen, @Out MemorySegment value) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Info_get_nkeys} (§10): the number of keys. */
  @C(value = "MPI_Info_get_nkeys", section = "10", since = "2.0")
  default int infoGetNkeys(Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Info_get_nthkey} (§10): writes the key with a number. */
  @C(value = "MPI_Info_get_nthkey", section = "10", since = "2.0")
  default void infoGetNthkey(Info info, int n, @Out MemorySegment key) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Info_dup} (§10): copies an info object. */
  @C(value = "MPI_Info_dup", section = "10", since = "2.0")
  default Info infoDup(Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Info_free} (§10): frees an info object. */
  @C(value = "MPI_Info_free", section = "10", since = "2.0")
  default void infoFree(@InOut Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Info_get} (§16.3): reads the value of a key, and tells whether there is one. */
  @C(value = "MPI_Info_get", section = "16.3", since = "2.0")
  default boolean infoGet(Info info, String key, int valuelen, @Out MemorySegment value) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Info_get_valuelen} (§16.3): reads the length of the value of a key, and tells
   * whether there is one.
   */
  @C(value = "MPI_Info_get_valuelen", section = "16.3", since = "2.0")
  default boolean infoGetValuelen(Info info, String key, @Out IntRef valuelen) {
    throw new UnsupportedException();
  }
}
