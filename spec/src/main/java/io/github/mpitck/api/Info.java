package io.github.mpitck.api;

/** An {@code MPI_Info} variable. */
@SuppressWarnings("AvoidCommonTypeNames") // It is MPI's name.
public final class Info extends Handle {
  public static final Info NULL = new Info("MPI_INFO_NULL");
  public static final Info ENV = new Info("MPI_INFO_ENV");

  /** A variable that no call has written yet. */
  public Info() {}

  private Info(String cName) {
    super(cName);
  }

  @Override
  public Info nullHandle() {
    return NULL;
  }
}
