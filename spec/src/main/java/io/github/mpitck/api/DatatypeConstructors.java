package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.DARG;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;

/** Making datatypes (§5.1.2 to §5.1.4, §5.1.7, §5.1.10). */
public interface DatatypeConstructors {
  /** Negative, unlike in the standard ABI, so that it cannot be taken for a block length. */
  int DISTRIBUTE_DFLT_DARG = -1;

  /** {@code MPI_Type_contiguous} (§5.1.2): a datatype of copies that follow one another. */
  @C(value = "MPI_Type_contiguous", section = "5.1.2")
  default Datatype typeContiguous(int count, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_contiguous_c} (§5.1.2): as {@code MPI_Type_contiguous}, with large counts. */
  @C(value = "MPI_Type_contiguous_c", section = "5.1.2", since = "4.0")
  default Datatype typeContiguousC(long count, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_vector} (§5.1.2): a datatype of equal blocks, at a stride in extents. */
  @C(value = "MPI_Type_vector", section = "5.1.2")
  default Datatype typeVector(int count, int blocklength, int stride, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_vector_c} (§5.1.2): as {@code MPI_Type_vector}, with large counts. */
  @C(value = "MPI_Type_vector_c", section = "5.1.2", since = "4.0")
  default Datatype typeVectorC(long count, long blocklength, long stride, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_create_hvector} (§5.1.2): a datatype of equal blocks, at a stride in bytes. */
  @C(value = "MPI_Type_create_hvector", section = "5.1.2", since = "2.0")
  default Datatype typeCreateHvector(int count, int blocklength, long stride, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_hvector_c} (§5.1.2): as {@code MPI_Type_create_hvector}, with large
   * counts.
   */
  @C(value = "MPI_Type_create_hvector_c", section = "5.1.2", since = "4.0")
  default Datatype typeCreateHvectorC(long count, long blocklength, long stride, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_indexed} (§5.1.2): a datatype of blocks, at displacements in extents. */
  @C(value = "MPI_Type_indexed", section = "5.1.2")
  default Datatype typeIndexed(
      int count, int[] blocklengths, int[] displacements, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_indexed_c} (§5.1.2): as {@code MPI_Type_indexed}, with large counts. */
  @C(value = "MPI_Type_indexed_c", section = "5.1.2", since = "4.0")
  default Datatype typeIndexedC(
      long count, long[] blocklengths, long[] displacements, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_create_hindexed} (§5.1.2): a datatype of blocks, at displacements in bytes. */
  @C(value = "MPI_Type_create_hindexed", section = "5.1.2", since = "2.0")
  default Datatype typeCreateHindexed(
      int count, int[] blocklengths, long[] displacements, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_hindexed_c} (§5.1.2): as {@code MPI_Type_create_hindexed}, with large
   * counts.
   */
  @C(value = "MPI_Type_create_hindexed_c", section = "5.1.2", since = "4.0")
  default Datatype typeCreateHindexedC(
      long count, long[] blocklengths, long[] displacements, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_indexed_block} (§5.1.2): a datatype of equal blocks, at displacements in
   * extents.
   */
  @C(value = "MPI_Type_create_indexed_block", section = "5.1.2", since = "2.0")
  default Datatype typeCreateIndexedBlock(
      int count, int blocklength, int[] displacements, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_indexed_block_c} (§5.1.2): as {@code MPI_Type_create_indexed_block},
   * with large counts.
   */
  @C(value = "MPI_Type_create_indexed_block_c", section = "5.1.2", since = "4.0")
  default Datatype typeCreateIndexedBlockC(
      long count, long blocklength, long[] displacements, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_hindexed_block} (§5.1.2): a datatype of equal blocks, at displacements
   * in bytes.
   */
  @C(value = "MPI_Type_create_hindexed_block", section = "5.1.2", since = "3.0")
  default Datatype typeCreateHindexedBlock(
      int count, int blocklength, long[] displacements, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_hindexed_block_c} (§5.1.2): as {@code MPI_Type_create_hindexed_block},
   * with large counts.
   */
  @C(value = "MPI_Type_create_hindexed_block_c", section = "5.1.2", since = "4.0")
  default Datatype typeCreateHindexedBlockC(
      long count, long blocklength, long[] displacements, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_struct} (§5.1.2): a datatype of blocks that each have their own type.
   */
  @C(value = "MPI_Type_create_struct", section = "5.1.2", since = "2.0")
  default Datatype typeCreateStruct(
      int count, int[] blocklengths, long[] displacements, Datatype[] types) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_struct_c} (§5.1.2): as {@code MPI_Type_create_struct}, with large
   * counts.
   */
  @C(value = "MPI_Type_create_struct_c", section = "5.1.2", since = "4.0")
  default Datatype typeCreateStructC(
      long count, long[] blocklengths, long[] displacements, Datatype[] types) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_create_subarray} (§5.1.3): a datatype for a box within an array. */
  @C(value = "MPI_Type_create_subarray", section = "5.1.3", since = "2.0")
  default Datatype typeCreateSubarray(
      int ndims, int[] sizes, int[] subsizes, int[] starts, ArrayConstant order, Datatype oldtype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_subarray_c} (§5.1.3): as {@code MPI_Type_create_subarray}, with large
   * counts.
   */
  @C(value = "MPI_Type_create_subarray_c", section = "5.1.3", since = "4.0")
  default Datatype typeCreateSubarrayC(
      int ndims,
      long[] sizes,
      long[] subsizes,
      long[] starts,
      ArrayConstant order,
      Datatype oldtype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_darray} (§5.1.4): a datatype for one rank's share of a distributed
   * array.
   */
  @C(value = "MPI_Type_create_darray", section = "5.1.4", since = "2.0")
  default Datatype typeCreateDarray(
      int size,
      int rank,
      int ndims,
      int[] gsizes,
      ArrayConstant[] distribs,
      @As(DARG) int[] dargs,
      int[] psizes,
      ArrayConstant order,
      Datatype oldtype) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_darray_c} (§5.1.4): as {@code MPI_Type_create_darray}, with large
   * counts.
   */
  @C(value = "MPI_Type_create_darray_c", section = "5.1.4", since = "4.0")
  default Datatype typeCreateDarrayC(
      int size,
      int rank,
      int ndims,
      long[] gsizes,
      ArrayConstant[] distribs,
      @As(DARG) int[] dargs,
      int[] psizes,
      ArrayConstant order,
      Datatype oldtype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_create_resized} (§5.1.7): a datatype with the same data and new bounds. */
  @C(value = "MPI_Type_create_resized", section = "5.1.7", since = "2.0")
  default Datatype typeCreateResized(Datatype oldtype, long lb, long extent) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Type_create_resized_c} (§5.1.7): as {@code MPI_Type_create_resized}, with large
   * counts.
   */
  @C(value = "MPI_Type_create_resized_c", section = "5.1.7", since = "4.0")
  default Datatype typeCreateResizedC(Datatype oldtype, long lb, long extent) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Type_dup} (§5.1.10): a copy of a datatype. */
  @C(value = "MPI_Type_dup", section = "5.1.10", since = "2.0")
  default Datatype typeDup(Datatype oldtype) {
    throw new UnsupportedException();
  }
}
