package io.github.mpitck.mpj;

import io.github.mpitck.spi.AdapterException;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An installation of MPJ Express. It keeps a rank's state in static fields, so each rank needs a
 * class loader of its own, under one for the device that they share.
 */
record MpjHome(Path directory) {
  private static final Path DEBIAN = Path.of("/usr/share/mpj");
  private static final Path DEBIAN_LOG4J = Path.of("/usr/share/java/log4j-1.2.jar");

  /** The one that {@code MPJ_HOME} names, or else Debian's. */
  static MpjHome find(@Nullable String variable) {
    boolean named = variable != null && !variable.isEmpty();
    var home = new MpjHome(named ? Path.of(variable) : DEBIAN);
    if (!Files.isRegularFile(home.jar("mpi"))) {
      throw new AdapterException(
          "MPJ Express was not found: there is no %s. %s"
              .formatted(
                  home.jar("mpi"),
                  named
                      ? "MPJ_HOME must name its directory."
                      : "Install it ('apt install libmpj-java') or set MPJ_HOME."));
    }
    return home;
  }

  ClassLoader deviceLoader() {
    // MPJ's own distribution has log4j among its jars, and Debian's leaves it to another package.
    var jars =
        new ArrayList<>(Stream.of("smpdev", "xdev", "mpjbuf", "mpiExp").map(this::jar).toList());
    try (Stream<Path> files = Files.list(directory.resolve("lib"))) {
      files
          .filter(file -> String.valueOf(file.getFileName()).startsWith("log4j"))
          .forEach(jars::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    jars.add(DEBIAN_LOG4J);
    return loader(jars, ClassLoader.getPlatformClassLoader());
  }

  ClassLoader rankLoader(ClassLoader device) {
    return loader(List.of(jar("mpi"), jar("mpjdev")), device);
  }

  /** The release, or empty if its settings do not say. */
  String version() {
    var settings = new Properties();
    try (Reader file = Files.newBufferedReader(directory.resolve("conf/mpjexpress.conf"))) {
      settings.load(file);
    } catch (IOException _) {
      // MPJ runs without them too.
    }
    return settings.getProperty("mpjexpress.version", "");
  }

  private Path jar(String name) {
    return directory.resolve("lib").resolve(name + ".jar");
  }

  private static ClassLoader loader(List<Path> jars, ClassLoader parent) {
    var urls = new URL[jars.size()];
    try {
      for (int i = 0; i < urls.length; i++) {
        urls[i] = jars.get(i).toUri().toURL();
      }
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
    return new URLClassLoader(urls, parent);
  }
}
