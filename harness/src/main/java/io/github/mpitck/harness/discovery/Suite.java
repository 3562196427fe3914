package io.github.mpitck.harness.discovery;

import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.catalogue.Level;
import java.util.HashSet;
import java.util.List;

/** Tests and the rules that they check. */
public record Suite(Catalogue catalogue, List<Sweep> sweeps) {
  /** Checks that ids are unique, and that tests name only rules that exist. */
  public Suite {
    var ids = new HashSet<String>();
    for (Sweep sweep : sweeps) {
      if (!ids.add(sweep.id())) {
        throw new IllegalArgumentException("two tests are called " + sweep.id());
      }
      for (String rule : sweep.rules()) {
        if (catalogue.find(rule).isEmpty()) {
          throw new IllegalArgumentException(sweep.id() + " names the unknown rule " + rule);
        }
      }
    }
  }

  /** The suite of the tests in some classes. */
  public static Suite of(Catalogue catalogue, List<Class<?>> testClasses) {
    return new Suite(catalogue, testClasses.stream().flatMap(c -> Sweep.in(c).stream()).toList());
  }

  /** Every test. */
  public List<TestCase> tests() {
    return sweeps.stream().flatMap(sweep -> sweep.cases().stream()).toList();
  }

  /** Whether a test is about an extension. */
  public boolean isExtension(Sweep sweep) {
    return sweep.rules().stream().anyMatch(id -> catalogue.get(id).level() == Level.EXTENSION);
  }

  /**
   * The tests that any of the selectors matches, in the suite's order.
   *
   * @throws IllegalArgumentException if a selector matches nothing
   */
  public List<TestCase> select(List<String> selectors) {
    var chosen = new HashSet<TestCase>();
    for (String text : selectors) {
      List<TestCase> matches = matching(new Selector(text));
      if (matches.isEmpty()) {
        throw new IllegalArgumentException(whyNothing(text.strip()));
      }
      chosen.addAll(matches);
    }
    return tests().stream().filter(chosen::contains).toList();
  }

  /** The tests that a selector matches, which may be none. */
  public List<TestCase> matching(Selector selector) {
    return tests().stream()
        .filter(test -> selector.matches(test.id(), test.sweep().rules()))
        .toList();
  }

  private String whyNothing(String selector) {
    return catalogue
        .find(selector)
        .map(rule -> "no test checks " + rule.id() + ": " + rule.untestable())
        .orElse(
            "'%s' matches no area, rule or test. The areas are %s; 'list' shows the rest."
                .formatted(selector, String.join(", ", catalogue.areas())));
  }
}
