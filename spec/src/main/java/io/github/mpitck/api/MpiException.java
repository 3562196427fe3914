package io.github.mpitck.api;

/** An MPI call returned an error code. */
public final class MpiException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ErrorClass errorClass;
  private final int code;

  /**
   * Describes an error.
   *
   * @param errorClass the class of the code; {@code ERR_UNKNOWN} if it is none that the API lists
   * @param code the code as the library returned it
   */
  public MpiException(ErrorClass errorClass, int code, String detail) {
    super(errorClass.cName() + " (" + detail + ")");
    this.errorClass = errorClass;
    this.code = code;
  }

  /** The portable class of the error. */
  public ErrorClass errorClass() {
    return errorClass;
  }

  /** The library's own error code. */
  public int code() {
    return code;
  }
}
