package io.github.mpitck.api;

/** The value of a predefined handle, such as {@code MPI_COMM_WORLD}, in any library. */
public record Predefined(String cName) {
  @Override
  public String toString() {
    return cName;
  }

  /** Whether every library has to define it. */
  public boolean isStandard() {
    return cName.startsWith("MPI_");
  }
}
