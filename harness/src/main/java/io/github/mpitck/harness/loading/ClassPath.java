package io.github.mpitck.harness.loading;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Jars and directories of classes, by their absolute paths. */
public record ClassPath(List<Path> entries) {
  /**
   * Reads what a user wrote, as {@code java -cp} would: {@code DIR/*} is the jars in a directory.
   *
   * @throws IllegalArgumentException if an entry is neither a jar nor a directory
   */
  public static ClassPath parse(String text) {
    var entries = new ArrayList<Path>();
    for (String entry : text.split(File.pathSeparator, -1)) {
      if (entry.isEmpty()) {
        throw new IllegalArgumentException("'" + text + "' has an empty entry");
      }
      Path path = Path.of(entry).toAbsolutePath();
      for (Path found : path.endsWith("*") ? jarsIn(path.resolveSibling("")) : List.of(path)) {
        entries.add(checked(found));
      }
    }
    return new ClassPath(List.copyOf(entries));
  }

  /**
   * All that the calling thread can load, for a JVM that must load the same. Build tools and IDEs
   * put a project on the class path, on the module path or in a loader of their own.
   */
  public static ClassPath ofThisThread() {
    var entries = new LinkedHashSet<Path>();
    for (String property : List.of("java.class.path", "jdk.module.path")) {
      Arrays.stream(System.getProperty(property, "").split(File.pathSeparator))
          .filter(entry -> !entry.isEmpty())
          .forEach(entry -> entries.add(Path.of(entry).toAbsolutePath()));
    }
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    for (; loader != null; loader = loader.getParent()) {
      if (loader instanceof URLClassLoader urls) {
        Arrays.stream(urls.getURLs())
            .filter(url -> url.getProtocol().equals("file"))
            .forEach(url -> entries.add(pathOf(url)));
      }
    }
    return new ClassPath(entries.stream().filter(Files::exists).toList());
  }

  /** The jar or directory that a class came from. */
  public static Path sourceOf(Class<?> type) {
    return pathOf(type.getProtectionDomain().getCodeSource().getLocation());
  }

  /** The entries as a {@link URLClassLoader} takes them. */
  public URL[] urls() {
    return entries.stream().map(ClassPath::urlOf).toArray(URL[]::new);
  }

  @Override
  public String toString() {
    return entries.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }

  private static List<Path> jarsIn(Path directory) {
    try (Stream<Path> files = Files.list(directory)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new IllegalArgumentException(directory + ": not a directory that can be read", e);
    }
  }

  /** A class loader passes over a bad entry in silence. */
  private static Path checked(Path entry) {
    if (!Files.exists(entry)) {
      throw new IllegalArgumentException(entry + ": no such file");
    } else if (Files.isDirectory(entry)) {
      return entry;
    }
    try (var _ = new JarFile(entry.toFile())) {
      return entry;
    } catch (IOException e) {
      throw new IllegalArgumentException(
          entry + ": not a jar that can be read (" + e.getMessage() + ")", e);
    }
  }

  private static URL urlOf(Path entry) {
    try {
      return entry.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path pathOf(URL url) {
    try {
      return Path.of(url.toURI());
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(url + " names no file", e);
    }
  }
}
