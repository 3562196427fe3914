package io.github.mpitck.harness.discovery;

import java.util.List;
import java.util.Locale;

/**
 * Chooses tests by an area, a rule id or a test id. An id may be cut at a slash, and may hold the
 * wildcards {@code *} and {@code ?}. Letter case is ignored.
 */
public final class Selector {
  private final String glob;
  private final String within;

  /** The selector that a user wrote. */
  public Selector(String text) {
    glob = text.strip().toLowerCase(Locale.ROOT);
    within = glob + "/*";
  }

  /** Whether it chooses the test with an id, which declares some rules. */
  public boolean matches(String id, List<String> rules) {
    return matches(glob, id)
        || matches(within, id)
        || rules.stream().anyMatch(rule -> matches(glob, rule));
  }

  /** What comes before its first wildcard. */
  public String stem() {
    return glob.split("[*?]", -1)[0];
  }

  /** Whether it spells out an area, rather than reaching it by a wildcard. */
  public boolean isIn(String area) {
    return glob.startsWith(area);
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
