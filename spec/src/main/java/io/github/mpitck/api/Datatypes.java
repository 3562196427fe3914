package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.COUNT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 5: datatypes, packing and unpacking. */
public interface Datatypes extends DatatypeConstructors, Packing {
  /** Stands for {@code MPI_BOTTOM}. */
  MemorySegment BOTTOM = MemorySegment.ofAddress(3);

  /** The library's number for a constant, which is how {@code MPI_Type_get_contents} gives it. */
  default int valueOf(ArrayConstant constant) {
    throw new UnsupportedException(constant.cName());
  }

  /**
   * {@code MPI_Get_address} (§5.1.5): the address of a location, relative to {@code MPI_BOTTOM}.
   */
  @C(value = "MPI_Get_address", section = "5.1.5", since = "2.0")
  default long getAddress(MemorySegment location) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_size} (§5.1.5): the bytes of data in a datatype. */
  @C(value = "MPI_Type_size", section = "5.1.5")
  @As(COUNT)
  default int typeSize(Datatype datatype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_size_c} (§5.1.5): as {@code MPI_Type_size}, with large counts. */
  @C(value = "MPI_Type_size_c", section = "5.1.5", since = "4.0")
  @As(COUNT)
  default long typeSizeC(Datatype datatype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_size_x} (§16.4): as {@code MPI_Type_size}, with large counts. */
  @C(value = "MPI_Type_size_x", section = "16.4", since = "3.0")
  @As(COUNT)
  default long typeSizeX(Datatype datatype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_get_extent} (§5.1.7): the lower bound and extent of a datatype. */
  @C(value = "MPI_Type_get_extent", section = "5.1.7", since = "2.0")
  default void typeGetExtent(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_get_extent_c} (§5.1.7): as {@code MPI_Type_get_extent}, with large counts. */
  @C(value = "MPI_Type_get_extent_c", section = "5.1.7", since = "4.0")
  default void typeGetExtentC(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_get_extent_x} (§16.4): as {@code MPI_Type_get_extent}, with large counts. */
  @C(value = "MPI_Type_get_extent_x", section = "16.4", since = "3.0")
  default void typeGetExtentX(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_get_true_extent} (§5.1.8): the span of a datatype's data, whatever its markers
   * say.
   */
  @C(value = "MPI_Type_get_true_extent", section = "5.1.8", since = "2.0")
  default void typeGetTrueExtent(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_get_true_extent_c} (§5.1.8): as {@code MPI_Type_get_true_extent}, with large
   * counts.
   */
  @C(value = "MPI_Type_get_true_extent_c", section = "5.1.8", since = "4.0")
  default void typeGetTrueExtentC(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_get_true_extent_x} (§16.4): as {@code MPI_Type_get_true_extent}, with large
   * counts.
   */
  @C(value = "MPI_Type_get_true_extent_x", section = "16.4", since = "3.0")
  default void typeGetTrueExtentX(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_commit} (§5.1.9): makes a datatype fit for communication. */
  @C(value = "MPI_Type_commit", section = "5.1.9")
  default void typeCommit(@InOut Datatype datatype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_free} (§5.1.9): frees a datatype. */
  @C(value = "MPI_Type_free", section = "5.1.9")
  default void typeFree(@InOut Datatype datatype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_get_envelope} (§5.1.13): the constructor of a datatype, and how many arguments
   * it took.
   */
  @C(value = "MPI_Type_get_envelope", section = "5.1.13", since = "2.0")
  default Combiner typeGetEnvelope(
      Datatype datatype, @Out IntRef integers, @Out IntRef addresses, @Out IntRef datatypes) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_get_envelope_c} (§5.1.13): as {@code MPI_Type_get_envelope}, with large counts.
   */
  @C(value = "MPI_Type_get_envelope_c", section = "5.1.13", since = "4.0")
  default Combiner typeGetEnvelopeC(
      Datatype datatype,
      @Out LongRef integers,
      @Out LongRef addresses,
      @Out LongRef largeCounts,
      @Out LongRef datatypes) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_get_contents} (§5.1.13): the arguments that a datatype was made with. */
  @C(value = "MPI_Type_get_contents", section = "5.1.13", since = "2.0")
  default void typeGetContents(
      Datatype datatype,
      int maxIntegers,
      int maxAddresses,
      int maxDatatypes,
      @Out int[] integers,
      @Out long[] addresses,
      @Out Datatype[] datatypes) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_get_contents_c} (§5.1.13): as {@code MPI_Type_get_contents}, with large counts.
   */
  @C(value = "MPI_Type_get_contents_c", section = "5.1.13", since = "4.0")
  default void typeGetContentsC(
      Datatype datatype,
      long maxIntegers,
      long maxAddresses,
      long maxLargeCounts,
      long maxDatatypes,
      @Out int[] integers,
      @Out long[] addresses,
      @Out long[] largeCounts,
      @Out Datatype[] datatypes) {
    throw new UnsupportedException();
  }
}
