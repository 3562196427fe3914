package io.github.mpitck.harness.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.comments.CommentType;
import org.snakeyaml.engine.v2.scanner.ScannerImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.tokens.CommentToken;

/** Gives each comment of a file to an entry, so that rewriting the file loses none. */
final class Comments {
  /** An entry, and the lines on which its first and last values begin. */
  record Placed(Entry entry, int first, int last) {}

  private Comments() {}

  /** A comment belongs to the entry that it is in or before, unless a gap makes it the header. */
  static ExpectationFile attach(String text, List<Placed> placed) {
    NavigableMap<Integer, String> comments = byLine(text);
    int top = placed.isEmpty() ? Integer.MAX_VALUE : placed.getFirst().first();
    while (comments.containsKey(top - 1)) {
      top--;
    }
    List<String> header = take(comments.headMap(top));
    var entries = new ArrayList<Entry>();
    for (Placed place : placed) {
      boolean isLast = entries.size() == placed.size() - 1;
      Entry entry = place.entry();
      Notes notes =
          entry
              .notes()
              .withComments(take(isLast ? comments : comments.headMap(place.last(), true)));
      entries.add(new Entry(entry.patterns(), entry.fault(), entry.intermittent(), notes));
    }
    return new ExpectationFile(header, entries);
  }

  private static List<String> take(Map<Integer, String> comments) {
    List<String> taken = List.copyOf(comments.values());
    comments.clear();
    return taken;
  }

  private static NavigableMap<Integer, String> byLine(String text) {
    LoadSettings settings = LoadSettings.builder().setParseComments(true).build();
    var scanner = new ScannerImpl(settings, new StreamReader(settings, text));
    var comments = new TreeMap<Integer, String>();
    while (scanner.hasNext()) {
      if (scanner.next() instanceof CommentToken comment
          && comment.getCommentType() != CommentType.BLANK_LINE) {
        comments.put(
            ExpectationReader.line(comment.getStartMark()),
            "#" + comment.getValue().stripTrailing());
      }
    }
    return comments;
  }
}
