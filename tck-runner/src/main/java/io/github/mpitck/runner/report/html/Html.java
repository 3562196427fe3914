package io.github.mpitck.runner.report.html;

import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.runner.report.Sections;
import io.github.mpitck.runner.report.Text;
import java.util.Collection;
import java.util.function.Function;

/** A piece of markup. Whatever else is put into one is escaped. */
public final class Html {
  /** Nothing. */
  public static final Html NONE = new Html("");

  private static final String HOLE = "{}";

  private final String markup;

  private Html(String markup) {
    this.markup = markup;
  }

  /** The kit's own markup, with a value for each {@code {}} in it. */
  public static Html of(String template, Object... values) {
    var out = new StringBuilder();
    int from = 0;
    for (Object value : values) {
      int hole = template.indexOf(HOLE, from);
      out.append(template, from, hole);
      out.append(value instanceof Html html ? html.markup : escape(value.toString()));
      from = hole + HOLE.length();
    }
    return new Html(out.append(template, from, template.length()).toString());
  }

  /** A piece for each item, one after the other. */
  public static <T> Html each(Collection<T> items, Function<T, Html> piece) {
    var out = new StringBuilder();
    items.forEach(item -> out.append(piece.apply(item).markup));
    return new Html(out.toString());
  }

  /** A template filled with a text, or nothing if the text is blank. */
  public static Html unlessBlank(String template, String text) {
    return text.isBlank() ? NONE : of(template, text);
  }

  /** A word in the colour of the verdict or outcome that it is. */
  public static Html badge(Object word) {
    return of("<span class=\"badge {}\">{}</span>", word, word);
  }

  /** Where a rule comes from, as a link if that is the standard. */
  public static Html source(RuleResult rule) {
    String source = Sections.source(rule);
    return Sections.url(rule)
        .map(url -> of("<a href=\"{}\">{}</a>", url, source))
        .orElseGet(() -> of("{}", source));
  }

  private static String escape(String text) {
    return Text.printable(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  @Override
  public String toString() {
    return markup;
  }
}
