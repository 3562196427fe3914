package io.github.mpitck.harness.reproduce.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The macros and functions in {@code helpers.c}, of which a program gets those that it uses. */
final class Helpers {
  private static final Pattern TEXTS = Pattern.compile("(?s)\"(?:[^\"\\\\]|\\\\.)*+\"|/\\*.*?\\*/");

  private Helpers() {}

  /** The definitions that some code needs, directly or through one another. */
  static String neededBy(String code) {
    List<String> paragraphs = List.of(read().split("\n// "));
    var wanted = new TreeSet<Integer>();
    var words = new HashSet<>(wordsIn(code));
    for (int known = -1; known < wanted.size(); ) {
      known = wanted.size();
      for (int i = 1; i < paragraphs.size(); i++) {
        if (words.contains(paragraphs.get(i).lines().findFirst().orElseThrow()) && wanted.add(i)) {
          words.addAll(wordsIn(paragraphs.get(i)));
        }
      }
    }
    return wanted.stream()
        .map(i -> paragraphs.get(i).substring(paragraphs.get(i).indexOf('\n') + 1))
        .map(text -> text.contains("\nstatic ") || text.startsWith("static ") ? "\n" + text : text)
        .collect(Collectors.joining());
  }

  private static List<String> wordsIn(String code) {
    return List.of(TEXTS.matcher(code).replaceAll("").split("\\W+"));
  }

  private static String read() {
    try (var in = Objects.requireNonNull(Helpers.class.getResourceAsStream("helpers.c"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
