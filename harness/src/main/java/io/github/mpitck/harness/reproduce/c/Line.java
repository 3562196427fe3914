package io.github.mpitck.harness.reproduce.c;

import io.github.mpitck.harness.reproduce.script.CText;
import java.util.List;

/** A statement, which may take several lines, and a comment on it that may be empty. */
record Line(String code, String comment) {
  private static final int WIDTH = 100;

  Line(String code) {
    this(code, "");
  }

  /** Indented text. A comment that does not fit beside its statement goes above it. */
  static String text(List<Line> lines) {
    var text = new StringBuilder();
    for (Line line : lines) {
      String comment = line.comment.isEmpty() ? "" : "/* " + CText.inComment(line.comment) + " */";
      if (comment.isEmpty()) {
        text.append(line.code);
      } else if (line.code.length() + comment.length() < WIDTH) {
        text.append(line.code).append(' ').append(comment);
      } else {
        text.append(comment).append('\n').append(line.code);
      }
      text.append('\n');
    }
    return text.toString().indent(2);
  }
}
