package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.COUNT;
import static io.github.mpitck.api.declaration.IntKind.RANK;
import static io.github.mpitck.api.declaration.IntKind.TAG;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;

/** Reading and setting what a status holds (§3.2.5, §5.1.11, §13.3). */
public interface Statuses {
  /** {@code MPI_Get_count} (§3.2.5): how many whole items of a datatype a status describes. */
  @C(value = "MPI_Get_count", section = "3.2.5")
  @As(COUNT)
  default int getCount(Status status, Datatype datatype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Get_count_c} (§3.2.5): as {@code MPI_Get_count}, with large counts. */
  @C(value = "MPI_Get_count_c", section = "3.2.5", since = "4.0")
  @As(COUNT)
  default long getCountC(Status status, Datatype datatype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Status_get_source} (§3.2.5): reads the source in a status. */
  @C(value = "MPI_Status_get_source", section = "3.2.5", since = "4.1")
  @As(RANK)
  default int statusGetSource(Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Status_get_tag} (§3.2.5): reads the tag in a status. */
  @C(value = "MPI_Status_get_tag", section = "3.2.5", since = "4.1")
  @As(TAG)
  default int statusGetTag(Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Status_get_error} (§3.2.5): reads the error code in a status. */
  @C(value = "MPI_Status_get_error", section = "3.2.5", since = "4.1")
  default int statusGetError(Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Get_elements} (§5.1.11): how many basic elements a status describes. */
  @C(value = "MPI_Get_elements", section = "5.1.11")
  @As(COUNT)
  default int getElements(Status status, Datatype datatype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Get_elements_x} (§5.1.11): as {@code MPI_Get_elements}, with large counts. */
  @C(value = "MPI_Get_elements_x", section = "5.1.11", since = "3.0")
  @As(COUNT)
  default long getElementsX(Status status, Datatype datatype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Get_elements_c} (§5.1.11): as {@code MPI_Get_elements}, with large counts. */
  @C(value = "MPI_Get_elements_c", section = "5.1.11", since = "4.0")
  @As(COUNT)
  default long getElementsC(Status status, Datatype datatype) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Status_set_elements} (§13.3): sets how many basic elements a status describes. */
  @C(value = "MPI_Status_set_elements", section = "13.3", since = "2.0")
  default void statusSetElements(@InOut Status status, Datatype datatype, int count) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Status_set_elements_x} (§13.3): as {@code MPI_Status_set_elements}, with large
   * counts.
   */
  @C(value = "MPI_Status_set_elements_x", section = "13.3", since = "3.0")
  default void statusSetElementsX(@InOut Status status, Datatype datatype, long count) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Status_set_elements_c} (§13.3): as {@code MPI_Status_set_elements}, with large
   * counts.
   */
  @C(value = "MPI_Status_set_elements_c", section = "13.3", since = "4.1")
  default void statusSetElementsC(@InOut Status status, Datatype datatype, long count) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Status_set_cancelled} (§13.3): sets the cancelled flag of a status. */
  @C(value = "MPI_Status_set_cancelled", section = "13.3", since = "2.0")
  default void statusSetCancelled(@InOut Status status, boolean flag) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Status_set_source} (§13.3): sets the source in a status. */
  @C(value = "MPI_Status_set_source", section = "13.3", since = "4.1")
  default void statusSetSource(@InOut Status status, @As(RANK) int source) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Status_set_tag} (§13.3): sets the tag in a status. */
  @C(value = "MPI_Status_set_tag", section = "13.3", since = "4.1")
  default void statusSetTag(@InOut Status status, @As(TAG) int tag) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Status_set_error} (§13.3): sets the error code in a status. */
  @C(value = "MPI_Status_set_error", section = "13.3", since = "4.1")
  default void statusSetError(@InOut Status status, int error) {
    throw new UnsupportedException();
  }
}
