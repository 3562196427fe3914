package io.github.mpitck.harness.discovery;

/** What the ranks of a job are. */
public enum Hosting {
  /** Processes, which serve one test after another. */
  ORDINARY,
  /** Processes that have made no communicator and sent nothing, and serve one test. */
  PRISTINE,
  /** Endpoints that threads attach to, all in one process. */
  ATTACHED_WITHIN,
  /** The same, each in a process of its own. */
  ATTACHED_ACROSS,
  /** The handles from {@code MPI_Comm_create_endpoints}, all in one process. */
  HANDLES_WITHIN,
  HANDLES_ACROSS,
  /** The threads of a thread communicator, all in one process. */
  THREADS_WITHIN,
  THREADS_ACROSS;

  /** Whether the ranks are endpoints. */
  public boolean hasEndpoints() {
    return this != ORDINARY && this != PRISTINE;
  }

  /** Whether one process has all the ranks. */
  public boolean isWithinOneProcess() {
    return this == ATTACHED_WITHIN || this == HANDLES_WITHIN || this == THREADS_WITHIN;
  }
}
