package io.github.mpitck.runner.report;

import java.util.regex.Pattern;

/** Keeps text from users and libraries from being taken for anything else. */
public final class Text {
  /** How the user starts the kit. */
  public static final String COMMAND = System.getProperty("mpitck.command", "mpi-tck");

  private static final int WIDTH = 100;

  /** Control characters, and what is no character at all and has no place in XML or UTF-8. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]");

  private Text() {}

  /** The text as one word of a shell command. */
  public static String shellWord(String text) {
    return text.matches("[\\w./=:,+@%-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  /** The text without control characters, which a terminal would obey. */
  public static String printable(String text) {
    return text.chars().allMatch(c -> c >= ' ' && c <= '~')
        ? text
        : UNPRINTABLE.matcher(text.replace("\r\n", "\n")).replaceAll("?");
  }

  /** The printable text with each stretch of white space as one blank. */
  public static String oneLine(String text) {
    return printable(text.strip().replaceAll("[\\s\\v]+", " "));
  }

  /** What was seen without raw error codes and arguments, which change from run to run. */
  public static String steady(String seen) {
    return seen.replaceAll("code -?\\d+ from", "from").replaceAll("(MPI_\\w+)\\([^)]*\\)", "$1");
  }

  /** The start of a text that is longer than a limit. */
  public static String shortened(String text, int limit) {
    return text.length() <= limit ? text : text.substring(0, limit) + "...";
  }

  /** As in "1 test" and "2 tests". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** A label and a text, with the text's further lines indented past the label. */
  public static String wrap(String label, String text) {
    var wrapped = new StringBuilder(label);
    int column = label.length();
    for (String word : text.strip().split("\\s+", -1)) {
      if (column > label.length()) {
        boolean fits = column + 1 + word.length() <= WIDTH;
        wrapped.append(fits ? " " : "\n" + " ".repeat(label.length()));
        column = fits ? column + 1 : label.length();
      }
      wrapped.append(word);
      column += word.length();
    }
    return wrapped.toString();
  }
}
