package io.github.mpitck.api;

/** An {@code MPI_Session} variable. */
public final class Session extends Handle {
  public static final Session NULL = new Session("MPI_SESSION_NULL");

  /** A variable that no call has written yet. */
  public Session() {}

  private Session(String cName) {
    super(cName);
  }

  @Override
  public Session nullHandle() {
    return NULL;
  }
}
