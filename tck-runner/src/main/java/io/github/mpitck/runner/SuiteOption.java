package io.github.mpitck.runner;

import io.github.mpitck.conformance.ConformanceSuite;
import io.github.mpitck.harness.discovery.OwnTests;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.loading.ClassPath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that adds a user's own tests and rules to the kit's. */
final class SuiteOption {
  @Option(
      names = "--suite",
      paramLabel = "JAR",
      description = "Add the tests and rules in a jar of your own. It may be repeated.")
  private List<String> given = new ArrayList<>();

  /**
   * All the tests and rules.
   *
   * @param loader where their classes are
   */
  record Loaded(Suite suite, ClassLoader loader) {
    /** Lets the jobs that this thread starts find the tests, until the result is closed. */
    Scope enter() {
      Thread thread = Thread.currentThread();
      ClassLoader before = thread.getContextClassLoader();
      thread.setContextClassLoader(loader);
      return () -> thread.setContextClassLoader(before);
    }
  }

  interface Scope extends AutoCloseable {
    @Override
    void close();
  }

  Loaded load() {
    Suite standard = ConformanceSuite.load();
    if (given.isEmpty()) {
      return new Loaded(standard, Thread.currentThread().getContextClassLoader());
    }
    var own = new OwnTests(path());
    try {
      return new Loaded(own.addedTo(standard), own.loader());
    } catch (IllegalArgumentException | IOException e) {
      throw new BadInputException("--suite " + String.join(", ", given) + ": " + e.getMessage());
    }
  }

  /** The option again, as words of a command line that works from any directory. */
  List<String> words() {
    return given.isEmpty() ? List.of() : List.of("--suite", path().toString());
  }

  private ClassPath path() {
    try {
      return new ClassPath(
          given.stream()
              .flatMap(text -> ClassPath.parse(text).entries().stream())
              .distinct()
              .toList());
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--suite " + e.getMessage());
    }
  }
}
