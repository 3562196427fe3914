package io.github.mpitck.reference.collective;

/** One rank's part in a collective operation, whatever the form of the call. */
@FunctionalInterface
public interface Collective {
  /** Checks the arguments that are significant at this rank, and adds its steps to a schedule. */
  void describe(Schedule schedule);
}
