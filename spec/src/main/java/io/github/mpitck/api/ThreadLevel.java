package io.github.mpitck.api;

/** The levels of thread support, weakest first. */
public enum ThreadLevel implements Named {
  SINGLE,
  FUNNELED,
  SERIALIZED,
  MULTIPLE;

  @Override
  public String cName() {
    return "MPI_THREAD_" + name();
  }
}
