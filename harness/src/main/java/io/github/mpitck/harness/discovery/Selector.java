package io.github.mpitck.harness.discovery;

import java.util.Locale;

/**
 * Chooses tests by an area, a rule id or a test id. An id may be cut at a slash, and may hold the
 * wildcards {@code *} and {@code ?}. Letter case is ignored.
 */
final class Selector {
  private final String glob;

  Selector(String text) {
    glob = text.strip().toLowerCase(Locale.ROOT);
  }

  boolean matches(TestCase test) {
    return matches(glob, test.id())
        || matches(glob + "/*", test.id())
        || test.sweep().rules().stream().anyMatch(rule -> matches(glob, rule));
  }

  /** It retries only the last star, so many stars cost no more than one. A regex would explode. */
  private static boolean matches(String glob, String text) {
    int g = 0;
    int t = 0;
    int afterStar = -1;
    int starTook = 0;
    while (t < text.length()) {
      if (g < glob.length() && glob.charAt(g) == '*') {
        afterStar = ++g;
        starTook = t;
      } else if (g < glob.length() && (glob.charAt(g) == '?' || glob.charAt(g) == text.charAt(t))) {
        g++;
        t++;
      } else if (afterStar >= 0) {
        g = afterStar;
        t = ++starTook;
      } else {
        return false;
      }
    }
    return glob.substring(g).chars().allMatch(c -> c == '*');
  }
}
