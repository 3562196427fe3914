package io.github.mpitck.harness.seating;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.declaration.Procedure;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How one endpoint model gives the threads of a process their ranks. */
interface Model {
  /** Makes the endpoints. The thread that initialized MPI calls it, alone. */
  void open();

  /** Gives the calling thread its rank, and the communicators that stand in for predefined ones. */
  StandIns enter(int seat);

  /** Gives the rank up. */
  void leave(int seat, StandIns standIns);

  /** Frees the endpoints. The thread that initialized MPI calls it, once all have left. */
  void close();

  /** Whether a rank of this model can make a call. */
  default boolean supports(Procedure procedure) {
    return true;
  }

  /** Makes a call for a rank. */
  default @Nullable Object call(
      Procedure procedure, Object[] values, Supplier<@Nullable Object> real) {
    return real.get();
  }

  /** What a rank's test gets when it names {@code MPI_COMM_WORLD} or {@code MPI_COMM_SELF}. */
  record StandIns(Comm world, Comm self) {}
}
