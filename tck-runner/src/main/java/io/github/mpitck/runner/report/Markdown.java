package io.github.mpitck.runner.report;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.harness.results.RuleResult;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Pieces of Markdown as GitHub and GitLab render it, in which any text stays text. */
public final class Markdown {
  /** An underscore inside a word, as in MPI_Send, means nothing and is left alone. */
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\|`*<>\\[\\]&~$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[#+=-]|#$");

  private static final Pattern LIST_NUMBER = Pattern.compile("^(\\d+)([.)])(?= |$)");

  /** The forges make links, notices and pictures of these even when they are escaped. */
  private static final Pattern REFERENCE =
      Pattern.compile("@(?=\\w)|[#!](?=\\d)|:(?=//|[\\w+-]{1,40}:)|(?i:www)(?=\\.)");

  private static final String WORD_JOINER = "&#8288;";
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private Markdown() {}

  /** Plain text on one line, for a paragraph, a heading or a cell. */
  public static String text(String text) {
    String escaped = MARKUP.matcher(Text.oneLine(text)).replaceAll("\\\\$0");
    escaped = LIST_NUMBER.matcher(escaped).replaceFirst("$1\\\\$2");
    return REFERENCE.matcher(escaped).replaceAll("$0" + WORD_JOINER);
  }

  /** Code on one line. With a bar in it, which would end a cell, it is shown as plain text. */
  public static String code(String text) {
    String line = Text.oneLine(text);
    if (line.isEmpty() || line.contains("|")) {
      return text(line);
    }
    String ticks = "`".repeat(longestTicks(line) + 1);
    String padding = ticks.length() > 1 ? " " : "";
    return ticks + padding + line + padding + ticks;
  }

  /** A block of code, with a fence that nothing in it can close. */
  public static String block(String language, String text) {
    String fence = "`".repeat(Math.max(3, longestTicks(text) + 1));
    return fence + language + "\n" + Text.printable(text).stripTrailing() + "\n" + fence + "\n";
  }

  /** A section's number, as a link if it is one of MPI 5.0. */
  public static String section(String section) {
    return Sections.url(section)
        .map(url -> "[" + section + "](" + url + ")")
        .orElseGet(() -> text(section));
  }

  /** Where a rule comes from, as a link if that is the standard. */
  public static String source(RuleResult rule) {
    return Sections.url(rule).isPresent() ? section(rule.section()) : text(Sections.source(rule));
  }

  /** The head of a table. The alignments are a letter for each column: l, r or c. */
  public static String header(String alignments, Object... headings) {
    return row(headings)
        + alignments
            .chars()
            .mapToObj(c -> c == 'r' ? "--:" : c == 'c' ? ":-:" : "---")
            .collect(joining("|", "|", "|\n"));
  }

  /** A row of a table, from cells that are Markdown already. */
  public static String row(Object... cells) {
    return Arrays.stream(cells).map(Object::toString).collect(joining(" | ", "| ", " |\n"));
  }

  private static int longestTicks(String text) {
    return BACKTICKS
        .matcher(text)
        .results()
        .mapToInt(run -> run.end() - run.start())
        .max()
        .orElse(0);
  }
}
