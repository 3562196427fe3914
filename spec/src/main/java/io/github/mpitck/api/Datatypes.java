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

  @C(value = "MPI_Get_address", section = "5.1.5", since = "2.0")
  default long getAddress(MemorySegment location) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_size", section = "5.1.5")
  @As(COUNT)
  default int typeSize(Datatype datatype) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_size_c", section = "5.1.5", since = "4.0")
  @As(COUNT)
  default long typeSizeC(Datatype datatype) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_size_x", section = "16.4", since = "3.0")
  @As(COUNT)
  default long typeSizeX(Datatype datatype) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_get_extent", section = "5.1.7", since = "2.0")
  default void typeGetExtent(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_get_extent_c", section = "5.1.7", since = "4.0")
  default void typeGetExtentC(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_get_extent_x", section = "16.4", since = "3.0")
  default void typeGetExtentX(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_get_true_extent", section = "5.1.8", since = "2.0")
  default void typeGetTrueExtent(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_get_true_extent_c", section = "5.1.8", since = "4.0")
  default void typeGetTrueExtentC(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_get_true_extent_x", section = "16.4", since = "3.0")
  default void typeGetTrueExtentX(Datatype datatype, @Out LongRef lb, @Out LongRef extent) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_commit", section = "5.1.9")
  default void typeCommit(@InOut Datatype datatype) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_free", section = "5.1.9")
  default void typeFree(@InOut Datatype datatype) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_get_envelope", section = "5.1.13", since = "2.0")
  default Combiner typeGetEnvelope(
      Datatype datatype, @Out IntRef integers, @Out IntRef addresses, @Out IntRef datatypes) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Type_get_envelope_c", section = "5.1.13", since = "4.0")
  default Combiner typeGetEnvelopeC(
      Datatype datatype,
      @Out LongRef integers,
      @Out LongRef addresses,
      @Out LongRef largeCounts,
      @Out LongRef datatypes) {
    throw new UnsupportedException();
  }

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
