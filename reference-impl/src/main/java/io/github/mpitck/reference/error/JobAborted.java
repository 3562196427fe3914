package io.github.mpitck.reference.error;

/** Unwinds a rank whose job has ended: by a fatal error, or because its thread was interrupted. */
public final class JobAborted extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Says why the job ended. */
  public JobAborted(String reason) {
    super(reason);
  }
}
