package io.github.mpitck.model.litmus.syntax;

/** How large a litmus file may be. */
public final class Limits {
  public static final int FILE_BYTES = 256 << 10;
  public static final int RANKS = 16;

  /** Statements, with each further request of a {@code startall} and half of a {@code sendrecv}. */
  public static final int CALLS = 240;

  /** Distinct messages. A run must tell them apart by their first seven bits. */
  public static final int MESSAGES = 120;

  public static final int MESSAGE_BYTES = 4 << 20;

  /** The largest tag that every library has. */
  public static final int TAG = 32_767;

  public static final int NESTING = 32;

  /** Requests in one {@code startall}, every order of which is tried. */
  public static final int STARTED_TOGETHER = 5;

  private Limits() {}
}
