package io.github.mpitck.runner;

import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.plan.TestPlan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that narrows a command to some of the tests. */
final class SelectionOption {
  @Option(
      names = "--only",
      paramLabel = "SELECTORS",
      completionCandidates = AreaNames.class,
      description =
          "Comma-separated areas, rule ids or test ids. An id may be cut at a slash, and may hold *"
              + " and ?.")
  private List<String> given = new ArrayList<>();

  static final class AreaNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Catalogue.AREAS.iterator();
    }
  }

  List<String> selectors() {
    return given.stream()
        .flatMap(list -> Arrays.stream(list.split(",", -1)))
        .map(String::strip)
        .toList();
  }

  /** The tests that it selects: all, if it was not given. See {@link TestPlan#select}. */
  TestPlan plan(Suite suite, boolean withExtensions, boolean withInventory) {
    try {
      return TestPlan.select(suite, selectors(), withExtensions, withInventory);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--only: " + e.getMessage());
    }
  }
}
