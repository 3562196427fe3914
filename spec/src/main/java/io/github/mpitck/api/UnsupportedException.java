package io.github.mpitck.api;

import java.util.Collection;
import java.util.List;

/** The adapter or its library lacks a procedure or a constant. */
public final class UnsupportedException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final String LACKS = "the implementation lacks ";
  private static final String SEPARATOR = ", ";

  /** For a procedure that the adapter does not implement. */
  public UnsupportedException() {
    this("this procedure");
  }

  /** For the procedure or constant with this C name. */
  public UnsupportedException(String name) {
    super(describe(List.of(name)));
  }

  /** The message of a test that needs these. */
  public static String describe(Collection<String> lacking) {
    return LACKS + String.join(SEPARATOR, lacking);
  }

  /** What such a message says is lacking. */
  public static List<String> lackingIn(String message) {
    return message.startsWith(LACKS)
        ? List.of(message.substring(LACKS.length()).split(SEPARATOR))
        : List.of();
  }
}
