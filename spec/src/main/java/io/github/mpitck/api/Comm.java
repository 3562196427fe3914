package io.github.mpitck.api;

/** An {@code MPI_Comm} variable. */
public final class Comm extends Handle {
  public static final Comm NULL = new Comm("MPI_COMM_NULL");
  public static final Comm WORLD = new Comm("MPI_COMM_WORLD");
  public static final Comm SELF = new Comm("MPI_COMM_SELF");

  /** The endpoints of the caller's process, in the attach model. It is not in the standard. */
  public static final Comm PROCESS = new Comm("MPIX_COMM_PROCESS");

  /** A variable that no call has written yet. */
  public Comm() {}

  private Comm(String cName) {
    super(cName);
  }

  @Override
  public Comm nullHandle() {
    return NULL;
  }
}
