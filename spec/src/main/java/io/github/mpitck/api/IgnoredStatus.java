package io.github.mpitck.api;

/** {@code MPI_STATUS_IGNORE}, which has no fields. */
final class IgnoredStatus implements Status {
  @Override
  public int source() {
    throw noFields();
  }

  @Override
  public int tag() {
    throw noFields();
  }

  @Override
  public int error() {
    throw noFields();
  }

  @Override
  public void setSource(int source) {
    throw noFields();
  }

  @Override
  public void setTag(int tag) {
    throw noFields();
  }

  @Override
  public void setError(int error) {
    throw noFields();
  }

  private static IllegalStateException noFields() {
    return new IllegalStateException("MPI_STATUS_IGNORE has no fields");
  }
}
