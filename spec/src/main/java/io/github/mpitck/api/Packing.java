package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.COUNT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Explicit packing and unpacking (§5.2, §5.3). */
public interface Packing {
  /** The one data representation that §5.3 defines. */
  String EXTERNAL32 = "external32";

  /** {@code MPI_Pack} (§5.2): appends data to a packed buffer, and advances the position. */
  @C(value = "MPI_Pack", section = "5.2")
  default void pack(
      MemorySegment inbuf,
      int incount,
      Datatype datatype,
      @Out MemorySegment outbuf,
      int outsize,
      @InOut IntRef position,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Pack_c} (§5.2): as {@code MPI_Pack}, with large counts. */
  @C(value = "MPI_Pack_c", section = "5.2", since = "4.0")
  default void packC(
      MemorySegment inbuf,
      long incount,
      Datatype datatype,
      @Out MemorySegment outbuf,
      long outsize,
      @InOut LongRef position,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Unpack} (§5.2): takes data from a packed buffer, and advances the position. */
  @C(value = "MPI_Unpack", section = "5.2")
  default void unpack(
      MemorySegment inbuf,
      int insize,
      @InOut IntRef position,
      @Out MemorySegment outbuf,
      int outcount,
      Datatype datatype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Unpack_c} (§5.2): as {@code MPI_Unpack}, with large counts. */
  @C(value = "MPI_Unpack_c", section = "5.2", since = "4.0")
  default void unpackC(
      MemorySegment inbuf,
      long insize,
      @InOut LongRef position,
      @Out MemorySegment outbuf,
      long outcount,
      Datatype datatype,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Pack_size} (§5.2): the most bytes that packing this data can take. */
  @C(value = "MPI_Pack_size", section = "5.2")
  @As(COUNT)
  default int packSize(int incount, Datatype datatype, Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Pack_size_c} (§5.2): as {@code MPI_Pack_size}, with large counts. */
  @C(value = "MPI_Pack_size_c", section = "5.2", since = "4.0")
  @As(COUNT)
  default long packSizeC(long incount, Datatype datatype, Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Pack_external} (§5.3): packs data in a representation that every library reads. */
  @C(value = "MPI_Pack_external", section = "5.3", since = "2.0")
  default void packExternal(
      String datarep,
      MemorySegment inbuf,
      int incount,
      Datatype datatype,
      @Out MemorySegment outbuf,
      long outsize,
      @InOut LongRef position) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Pack_external_c} (§5.3): as {@code MPI_Pack_external}, with large counts. */
  @C(value = "MPI_Pack_external_c", section = "5.3", since = "4.0")
  default void packExternalC(
      String datarep,
      MemorySegment inbuf,
      long incount,
      Datatype datatype,
      @Out MemorySegment outbuf,
      long outsize,
      @InOut LongRef position) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Unpack_external} (§5.3): unpacks data from a representation that every library
   * reads.
   */
  @C(value = "MPI_Unpack_external", section = "5.3", since = "2.0")
  default void unpackExternal(
      String datarep,
      MemorySegment inbuf,
      long insize,
      @InOut LongRef position,
      @Out MemorySegment outbuf,
      int outcount,
      Datatype datatype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Unpack_external_c} (§5.3): as {@code MPI_Unpack_external}, with large counts. */
  @C(value = "MPI_Unpack_external_c", section = "5.3", since = "4.0")
  default void unpackExternalC(
      String datarep,
      MemorySegment inbuf,
      long insize,
      @InOut LongRef position,
      @Out MemorySegment outbuf,
      long outcount,
      Datatype datatype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Pack_external_size} (§5.3): the bytes that this data takes in an external
   * representation.
   */
  @C(value = "MPI_Pack_external_size", section = "5.3", since = "2.0")
  default long packExternalSize(String datarep, int incount, Datatype datatype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Pack_external_size_c} (§5.3): as {@code MPI_Pack_external_size}, with large counts.
   */
  @C(value = "MPI_Pack_external_size_c", section = "5.3", since = "4.0")
  default long packExternalSizeC(String datarep, long incount, Datatype datatype) {
    throw new UnsupportedException();
  }
}
