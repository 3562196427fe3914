package io.github.mpitck.api;

/** An {@code MPI_Comm} variable. */
public final class Comm extends Handle {
  public static final Comm NULL = new Comm("MPI_COMM_NULL");
  public static final Comm WORLD = new Comm("MPI_COMM_WORLD");
  public static final Comm SELF = new Comm("MPI_COMM_SELF");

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
