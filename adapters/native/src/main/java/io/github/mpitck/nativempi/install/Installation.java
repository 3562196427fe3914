package io.github.mpitck.nativempi.install;

import io.github.mpitck.spi.AdapterException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The parts of an installed MPI library.
 *
 * @param includeDirectory where its {@code mpi.h} is, if it has one
 */
public record Installation(Path launcher, Path library, Optional<Path> includeDirectory) {
  private static final List<String> LAUNCHERS = List.of("bin/mpiexec", "bin/mpirun");

  /** Intel MPI keeps its library in {@code lib/release}. */
  private static final List<String> LIBRARY_DIRECTORIES = List.of("lib", "lib64", "lib/release");

  private static final List<String> LIBRARIES = List.of("libmpi", "libmpich", "libmpi_abi");

  /** Finds an installation from its prefix or its launcher. */
  public static Installation find(Path given) {
    Path launcher = launcher(given);
    try {
      Path real = launcher.toRealPath();
      for (Path path : List.of(launcher, real)) {
        Path prefix = path.resolveSibling("..").toRealPath();
        Optional<Installation> found = inPrefix(launcher, prefix);
        if (found.isEmpty()) {
          found = sideBySide(launcher, String.valueOf(real.getFileName()), prefix);
        }
        if (found.isPresent()) {
          return found.get();
        }
      }
    } catch (IOException e) {
      throw new AdapterException(given + " cannot be searched: " + e.getMessage());
    }
    throw new AdapterException(
        "found no MPI library that belongs to %s; name it with --library".formatted(launcher));
  }

  /** The launcher in a prefix, or the one that is named, by its path or on the {@code PATH}. */
  public static Path launcher(Path given) {
    if (Files.isDirectory(given)) {
      return LAUNCHERS.stream()
          .map(given.toAbsolutePath()::resolve)
          .filter(Files::isExecutable)
          .findFirst()
          .orElseThrow(() -> new AdapterException(given + " has no bin/mpiexec or bin/mpirun"));
    }
    if (Files.exists(given)) {
      if (!Files.isExecutable(given) || String.valueOf(given.getFileName()).contains(".so")) {
        throw new AdapterException(
            given + " is neither an MPI prefix nor a launcher such as mpiexec");
      }
      return given.toAbsolutePath();
    }
    String path = given.getParent() == null ? System.getenv().getOrDefault("PATH", "") : "";
    return Arrays.stream(path.split(File.pathSeparator))
        .map(directory -> Path.of(directory).resolve(given).toAbsolutePath())
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new AdapterException(given + ": no such file or directory"));
  }

  private static Optional<Installation> inPrefix(Path launcher, Path prefix) throws IOException {
    for (String name : LIBRARIES) {
      for (String directory : LIBRARY_DIRECTORIES) {
        Optional<Path> library = first(prefix.resolve(directory), name + "\\.so(\\.\\d+)*");
        if (library.isPresent()) {
          // The standard ABI is fixed, and the header beside it may describe another.
          Optional<Path> include =
              name.endsWith("_abi") ? Optional.empty() : withHeader(prefix.resolve("include"));
          return Optional.of(new Installation(launcher, library.get(), include));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Debian installs MPICH and Open MPI in one prefix, where {@code libmpi.so} is whichever the
   * administrator chose. The launcher's real name tells which is meant.
   */
  private static Optional<Installation> sideBySide(Path launcher, String realName, Path prefix)
      throws IOException {
    boolean mpich = realName.contains("hydra") || realName.contains("mpich");
    if (!mpich && !realName.matches(".*(openmpi|rterun).*")) {
      return Optional.empty();
    }
    for (Path directory : matching(prefix.resolve("lib"), ".*-linux-gnu.*")) {
      Optional<Path> library = first(directory, (mpich ? "libmpich" : "libmpi") + "\\.so\\.\\d+");
      if (library.isPresent()) {
        Path include = directory.resolve(mpich ? "mpich" : "openmpi").resolve("include");
        return Optional.of(new Installation(launcher, library.get(), withHeader(include)));
      }
    }
    return Optional.empty();
  }

  private static Optional<Path> withHeader(Path directory) {
    return Optional.of(directory).filter(d -> Files.exists(d.resolve("mpi.h")));
  }

  private static Optional<Path> first(Path directory, String pattern) throws IOException {
    return matching(directory, pattern).stream().filter(Files::isRegularFile).findFirst();
  }

  private static List<Path> matching(Path directory, String pattern) throws IOException {
    if (!Files.isDirectory(directory)) {
      return List.of();
    }
    var name = Pattern.compile(pattern).asMatchPredicate();
    try (Stream<Path> entries = Files.list(directory)) {
      return entries
          .filter(entry -> name.test(String.valueOf(entry.getFileName())))
          .sorted()
          .toList();
    }
  }
}
