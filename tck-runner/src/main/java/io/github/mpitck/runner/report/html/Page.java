package io.github.mpitck.runner.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Collection;

/** What the pages share. Their policy lets a browser load nothing and run only their own script. */
public final class Page {
  private Page() {}

  /** A whole document, with search and filters for its lists. */
  public static String of(String title, Html body) {
    String style = resource("page.css");
    String script = resource("lists.js") + resource("tests.js");
    return Html.of(
            """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; \
            style-src 'sha256-{}'; script-src 'sha256-{}'">
            <title>{}</title>
            <style>{}</style>
            </head>
            <body>
            {}
            <footer>Made by mpi-tck, which is independent of the MPI Forum.
            Sections are those of MPI 5.0.</footer>
            <script type="module">{}</script>
            </body>
            </html>
            """,
            hash(style),
            hash(script),
            title,
            Html.of(style),
            body,
            Html.of(script))
        .toString();
  }

  /** The search box and the choice of an area, which narrow every list of a page. */
  public static Html toolbar(Collection<String> areas, Html links) {
    return Html.of(
        """
        <div class="toolbar">
        <div class="controls scripted" role="search">
        <label>Search <input id="search" type="search" placeholder="rule, test, section, text"></label>
        {}<button id="reset" type="button">Clear</button></div>
        {}</div>
        """,
        select("area", "Area", areas),
        links);
  }

  /** A choice among some values, or all of them. */
  public static Html select(String id, String label, Collection<?> values) {
    return Html.of(
        "<label class=\"scripted\">{} <select id=\"{}\"><option value=\"\">all</option>{}"
            + "</select></label>",
        label,
        id,
        Html.each(values, value -> Html.of("<option>{}</option>", value)));
  }

  /** A table that scrolls sideways where it does not fit. */
  public static Html table(String kind, String label, Collection<?> headings, Html rows) {
    return Html.of(
        """
        <div class="scroll" tabindex="0" role="group" aria-label="{}"><table class="{}">
        <thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>
        """,
        label,
        kind,
        Html.each(headings, heading -> Html.of("<th scope=\"col\">{}</th>", heading)),
        rows);
  }

  private static String resource(String name) {
    try (InputStream in = Page.class.getResourceAsStream(name)) {
      // A browser hashes the text after it has turned CRLF into LF.
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String hash(String text) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
