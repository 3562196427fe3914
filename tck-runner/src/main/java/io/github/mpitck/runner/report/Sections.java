package io.github.mpitck.runner.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;

/** Where each section of MPI 5.0 is in the Forum's online edition. */
public final class Sections {
  private static final String PAGE =
      "https://www.mpi-forum.org/docs/mpi-5.0/mpi50-report/node%s.htm";
  private static final Properties NODES = load();

  private Sections() {}

  /** The address of a section such as 3.8.4; none for anything else, like an extension's label. */
  public static Optional<String> url(String section) {
    return Optional.ofNullable(NODES.getProperty(section)).map(node -> PAGE.formatted(node));
  }

  private static Properties load() {
    try (InputStream in = Sections.class.getResourceAsStream("sections.properties")) {
      var nodes = new Properties();
      nodes.load(in);
      return nodes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
