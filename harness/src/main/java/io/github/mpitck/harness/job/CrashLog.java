package io.github.mpitck.harness.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The part of a JVM's crash report that is about the library. */
final class CrashLog {
  /** The report's file name, as the JVM takes it. */
  static final String PATTERN = "crash-%p.log";

  private static final int MAX_LINES = 16;

  private CrashLog() {}

  /** The signal and the native frames of a process that crashed, or empty if it left no report. */
  static String of(Path directory, long pid) {
    Path file = directory.resolve(PATTERN.replace("%p", Long.toString(pid)));
    try {
      return new String(Files.readAllBytes(file), UTF_8)
          .lines()
          .takeWhile(line -> !line.startsWith("Java frames:"))
          .filter(line -> line.startsWith("#  SIG") || line.startsWith("C  "))
          .filter(line -> !line.contains("[libjli.so"))
          .map(line -> line.replaceFirst("^#? *(SIG\\w+) .*", "$1"))
          .limit(MAX_LINES)
          .collect(joining("\n"));
    } catch (IOException _) {
      return "";
    }
  }
}
