package io.github.mpitck.api;

/** An {@code MPI_Op} variable. */
public final class Op extends Handle {
  public static final Op NULL = new Op("MPI_OP_NULL");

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
