package io.github.mpitck.api;

/** An {@code MPI_Op} variable. */
public final class Op extends Handle {
  public static final Op NULL = new Op("MPI_OP_NULL");
  public static final Op MAX = new Op("MPI_MAX");
  public static final Op MIN = new Op("MPI_MIN");
  public static final Op SUM = new Op("MPI_SUM");
  public static final Op PROD = new Op("MPI_PROD");
  public static final Op LAND = new Op("MPI_LAND");
  public static final Op LOR = new Op("MPI_LOR");
  public static final Op LXOR = new Op("MPI_LXOR");
  public static final Op BAND = new Op("MPI_BAND");
  public static final Op BOR = new Op("MPI_BOR");
  public static final Op BXOR = new Op("MPI_BXOR");
  public static final Op MAXLOC = new Op("MPI_MAXLOC");
  public static final Op MINLOC = new Op("MPI_MINLOC");

  /** A variable that no call has written yet. */
  public Op() {}

  private Op(String cName) {
    super(cName);
  }

  @Override
  public Op nullHandle() {
    return NULL;
  }
}
