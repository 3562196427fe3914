package io.github.mpitck.harness.reproduce.script;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Keeps text from becoming code. */
public final class CText {
  private CText() {}

  /** A string literal. */
  public static String literal(String text) {
    var out = new StringBuilder("\"");
    for (byte b : text.getBytes(UTF_8)) {
      if (b == '"' || b == '\\' || b == '?') {
        out.append('\\').append((char) b);
      } else if (b >= ' ' && b <= '~') {
        out.append((char) b);
      } else {
        out.append("\\%03o".formatted(b & 0xFF));
      }
    }
    return out.append('"').toString();
  }

  /** Text for one line of a block comment. */
  public static String inComment(String text) {
    return text.replaceAll("[\\p{C}\\s\\\\]+", " ")
        .replace("*/", "* /")
        .replace("/*", "/ *")
        .replaceAll("\\?(?=\\?)", "? ")
        .strip();
  }
}
