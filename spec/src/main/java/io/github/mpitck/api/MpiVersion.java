package io.github.mpitck.api;

/** A version of the MPI standard. */
public record MpiVersion(int major, int minor) implements Comparable<MpiVersion> {
  /** The version whose text the kit follows. */
  public static final MpiVersion LATEST = new MpiVersion(5, 0);

  /** Reads a version such as {@code 4.1}. */
  public static MpiVersion parse(String text) {
    if (!text.matches("[0-9]{1,3}\\.[0-9]{1,3}")) {
      throw new IllegalArgumentException("'" + text + "' is not an MPI version such as 4.1");
    }
    int dot = text.indexOf('.');
    return new MpiVersion(
        Integer.parseInt(text.substring(0, dot)), Integer.parseInt(text.substring(dot + 1)));
  }

  /** Whether this version came after the other. */
  public boolean isAfter(MpiVersion other) {
    return compareTo(other) > 0;
  }

  @Override
  public int compareTo(MpiVersion other) {
    return major != other.major
        ? Integer.compare(major, other.major)
        : Integer.compare(minor, other.minor);
  }

  @Override
  public String toString() {
    return major + "." + minor;
  }
}
