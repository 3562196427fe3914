package io.github.mpitck.reference.error;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.MpiException;

/** An error that has been found but not yet given to an error handler. */
public final class MpiError extends RuntimeException {
  /** The value of {@code MPI_ERR_LASTCODE}. */
  public static final int LAST_CODE = 255;

  private static final long serialVersionUID = 1;

  private final ErrorClass errorClass;

  /** An error of a class, with what went wrong in the user's terms. */
  public MpiError(ErrorClass errorClass, String message) {
    super(message);
    this.errorClass = errorClass;
  }

  /** The class of a code. The reference's codes are its classes. */
  public static ErrorClass classOf(int code) {
    ErrorClass[] classes = ErrorClass.values();
    if (code < 0 || code >= classes.length) {
      throw new MpiError(ErrorClass.ERR_ARG, code + " is not an error code");
    }
    return classes[code];
  }

  /** The code of a class. */
  @SuppressWarnings("EnumOrdinal") // Codes never leave the process.
  public static int codeOf(ErrorClass errorClass) {
    return errorClass.ordinal();
  }

  /** The code that stands for this error. */
  public int code() {
    return codeOf(errorClass);
  }

  /** The error as the caller of a procedure sees it. */
  public MpiException returned() {
    return new MpiException(errorClass, code(), String.valueOf(getMessage()));
  }
}
