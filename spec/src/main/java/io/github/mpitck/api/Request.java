package io.github.mpitck.api;

/** An {@code MPI_Request} variable. */
public final class Request extends Handle {
  public static final Request NULL = new Request("MPI_REQUEST_NULL");

  /** A variable that no call has written yet. */
  public Request() {}

  private Request(String cName) {
    super(cName);
  }

  @Override
  public Request nullHandle() {
    return NULL;
  }
}
