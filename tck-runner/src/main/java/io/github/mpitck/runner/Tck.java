package io.github.mpitck.runner;

import io.github.mpitck.harness.loading.ClassPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a JUnit or TestNG class runs: an implementation, and options. It stands for the arguments of
 * {@code mpi-tck run}, and they mean the same. Each method returns a new one.
 *
 * {@snippet :
 * Tck.adapter(MyAdapter.class).only("matching", "cancel").expect(Path.of("known.yaml"))
 * }
 */
public final class Tck {
  private final List<String> options;
  private final List<String> selectors;

  private Tck(List<String> options, List<String> selectors) {
    this.options = options;
    this.selectors = selectors;
  }

  /** The reference implementation. */
  public static Tck reference() {
    return of();
  }

  /** A native library, by its installation prefix or its launcher, as with {@code --mpi}. */
  public static Tck mpi(Path prefixOrLauncher) {
    return of("--mpi=" + prefixOrLauncher);
  }

  /** The adapter that a jar provides, as with {@code --adapter}. */
  public static Tck adapter(Path jar) {
    return of("--adapter=" + jar);
  }

  /** An adapter of this project, with all that the project's tests can load as its dependencies. */
  public static Tck adapter(Class<?> adapter) {
    return of("--adapter=" + ClassPath.ofThisThread(), "--adapter-class=" + adapter.getName());
  }

  /** Whatever these arguments of {@code mpi-tck run} say. */
  public static Tck of(String... arguments) {
    return new Tck(List.of(arguments), List.of());
  }

  /** Only these areas, rules or tests, as with {@code --only}. */
  public Tck only(String... more) {
    return new Tck(options, joined(selectors, more));
  }

  /** With a file of known violations, as with {@code --expect}. */
  public Tck expect(Path file) {
    return with("--expect=" + file);
  }

  /** With the tests in the jar or directory of this class too, as with {@code --suite}. */
  public Tck suite(Class<?> ownTest) {
    return with("--suite=" + ClassPath.sourceOf(ownTest));
  }

  /** With more arguments, such as {@code "--seed", "7"}. */
  public Tck with(String... arguments) {
    return new Tck(joined(options, arguments), selectors);
  }

  /** The arguments, after the system properties have had their say. */
  List<String> arguments() {
    var words = new ArrayList<>(options);
    Pattern.compile("\\s+")
        .splitAsStream(System.getProperty("mpitck.options", ""))
        .filter(word -> !word.isEmpty())
        .forEach(words::add);
    String only = System.getProperty("mpitck.only", "");
    (only.isBlank() ? selectors : List.of(only))
        .forEach(selector -> words.add("--only=" + selector));
    return words;
  }

  private static List<String> joined(List<String> words, String... more) {
    return Stream.concat(words.stream(), Stream.of(more)).toList();
  }
}
