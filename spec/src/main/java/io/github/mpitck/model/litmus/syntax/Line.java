package io.github.mpitck.model.litmus.syntax;

import io.github.mpitck.model.litmus.program.LitmusException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The words of one line, and how far they have been read. Keywords may be in any letter case. */
final class Line {
  private static final int LONGEST_SHOWN = 40;

  /** A word, number or sign, and its offset in the line. */
  record Token(String text, int start) {
    String keyword() {
      return text.toLowerCase(Locale.ROOT);
    }

    boolean isNumber() {
      return text.startsWith("-") || Character.isDigit(text.charAt(0));
    }

    boolean isWord() {
      return text.startsWith("_") || Character.isLetter(text.codePointAt(0));
    }

    @Override
    public String toString() {
      return "'"
          + (text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text)
          + "'";
    }
  }

  final int number;
  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private int next;

  Line(int number, String text) {
    this.number = number;
    this.text = text;
    int at = 0;
    while (at < text.length() && text.charAt(at) != '#') {
      if (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at))) {
        at++;
      } else {
        int end = endOfToken(at);
        tokens.add(new Token(text.substring(at, end), at));
        at = end;
      }
    }
  }

  private int endOfToken(int start) {
    char first = text.charAt(start);
    if (text.startsWith("!=", start) || text.startsWith("==", start)) {
      return start + 2;
    } else if ("=:.,()".indexOf(first) >= 0) {
      return start + 1;
    } else if (!isInWord(first)) {
      throw new LitmusException(number, start + 1, stray(text.codePointAt(start)));
    }
    int end = start + 1;
    while (end < text.length() && isInWord(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private static boolean isInWord(char character) {
    return Character.isLetterOrDigit(character) || character == '_' || character == '-';
  }

  private static String stray(int character) {
    if (character == 0 || character == 0xFFFD) {
      return "this is not UTF-8 text; save the file as UTF-8";
    }
    return character > ' ' && character < 0x7F
        ? "'%c' has no meaning here".formatted(character)
        : "the character U+%04X has no meaning here".formatted(character);
  }

  boolean atEnd() {
    return next == tokens.size();
  }

  /** Whether the token so many places ahead is this keyword or sign. */
  boolean has(int ahead, String keyword) {
    return next + ahead < tokens.size() && tokens.get(next + ahead).text.equalsIgnoreCase(keyword);
  }

  boolean hasNumber() {
    return !atEnd() && tokens.get(next).isNumber();
  }

  /** Reads the keyword or sign if it comes next. */
  boolean accept(String keyword) {
    boolean found = has(0, keyword);
    next += found ? 1 : 0;
    return found;
  }

  void expect(String keyword) {
    if (!accept(keyword)) {
      throw expected("'" + keyword + "'");
    }
  }

  void expectEnd() {
    if (!atEnd()) {
      throw expected("the end of the line");
    }
  }

  Token word(String what) {
    if (atEnd() || !tokens.get(next).isWord()) {
      throw expected(what);
    }
    return tokens.get(next++);
  }

  int number(String what, int least, int most) {
    if (!hasNumber()) {
      throw expected(what);
    }
    Token token = tokens.get(next++);
    try {
      int value = Integer.parseInt(token.text);
      if (value >= least && value <= most) {
        return value;
      }
    } catch (NumberFormatException _) {
      // The message below covers both.
    }
    throw mistake(token, "%s is not %s from %d to %d".formatted(token, what, least, most));
  }

  /** The column of what comes next. */
  int column() {
    return 1 + (atEnd() ? end() : tokens.get(next).start);
  }

  /** What has been read from a column on, with single spaces. */
  String textFrom(int column) {
    var words = new StringBuilder();
    int end = column - 1;
    for (Token token : tokens.subList(0, next)) {
      if (token.start >= column - 1) {
        words.append(token.start > end ? " " : "").append(token.text);
        end = token.start + token.text.length();
      }
    }
    return words.toString();
  }

  private int end() {
    return tokens.isEmpty()
        ? text.length()
        : tokens.getLast().start + tokens.getLast().text.length();
  }

  LitmusException expected(String what) {
    return mistake("expected " + what + (atEnd() ? " here" : ", not " + tokens.get(next)));
  }

  /** A mistake at what comes next. */
  LitmusException mistake(String cause) {
    return new LitmusException(number, column(), cause);
  }

  LitmusException mistake(Token token, String cause) {
    return new LitmusException(number, token.start + 1, cause);
  }
}
