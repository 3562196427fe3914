package io.github.mpitck.api;

/** An {@code MPI_Group} variable. */
public final class Group extends Handle {
  public static final Group NULL = new Group("MPI_GROUP_NULL");
  public static final Group EMPTY = new Group("MPI_GROUP_EMPTY");

  /** A variable that no call has written yet. */
  public Group() {}

  private Group(String cName) {
    super(cName);
  }

  @Override
  public Group nullHandle() {
    return NULL;
  }
}
