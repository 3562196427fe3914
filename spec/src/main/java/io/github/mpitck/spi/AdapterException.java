package io.github.mpitck.spi;

/** An implementation cannot be found, loaded or started. The message is for the user. */
public final class AdapterException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Says what is wrong and, where possible, what to do about it. */
  public AdapterException(String message) {
    super(message);
  }
}
