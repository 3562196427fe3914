package io.github.mpitck.api;

/**
 * Storage for an {@code MPI_Status}, which the adapter allocates and the library fills. The count
 * and the cancelled flag are opaque, and are reached only through MPI calls.
 */
public interface Status {
  /** The value of a public field that nothing has written. */
  int JUNK = 0x5A5A5A5B;

  /** Stands for {@code MPI_STATUS_IGNORE}. */
  Status IGNORE = new IgnoredStatus();

  /** Stands for {@code MPI_STATUSES_IGNORE}. It is recognised by identity. */
  @SuppressWarnings("MutablePublicArray") // It is empty.
  Status[] ALL_IGNORED = new Status[0];

  /** The field {@code MPI_SOURCE}. */
  int source();

  /** The field {@code MPI_TAG}. */
  int tag();

  /** The field {@code MPI_ERROR}: an error code of the library's. */
  int error();

  /** Assigns the field {@code MPI_SOURCE}. */
  void setSource(int source);

  /** Assigns the field {@code MPI_TAG}. */
  void setTag(int tag);

  /** Assigns the field {@code MPI_ERROR}. */
  void setError(int error);
}
