package io.github.mpitck.api;

/** An {@code MPI_Errhandler} variable. */
public final class Errhandler extends Handle {
  public static final Errhandler NULL = new Errhandler("MPI_ERRHANDLER_NULL");
  public static final Errhandler ERRORS_ARE_FATAL = new Errhandler("MPI_ERRORS_ARE_FATAL");
  public static final Errhandler ERRORS_RETURN = new Errhandler("MPI_ERRORS_RETURN");
  public static final Errhandler ERRORS_ABORT = new Errhandler("MPI_ERRORS_ABORT");

  /** A variable that no call has written yet. */
  public Errhandler() {}

  private Errhandler(String cName) {
    super(cName);
  }

  @Override
  public Errhandler nullHandle() {
    return NULL;
  }
}
