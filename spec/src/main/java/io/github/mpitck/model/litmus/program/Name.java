package io.github.mpitck.model.litmus.program;

/**
 * Something that a program has named. It belongs to one rank.
 *
 * @param index its place among the program's names
 */
public record Name(String text, Kind kind, int rank, int index) {
  /** What a name stands for. */
  public enum Kind {
    VARIABLE("a variable"),
    REQUEST("a request"),
    PERSISTENT("a persistent request"),
    PROBE("the result of a probe"),
    MESSAGE("the result of a matching probe"),
    FLAG("the flag of a test"),
    INDEX("an index");

    private final String words;

    Kind(String words) {
      this.words = words;
    }

    public boolean isRequest() {
      return this == REQUEST || this == PERSISTENT;
    }

    /** Whether it has a source, a tag and a size. */
    public boolean hasStatus() {
      return this == VARIABLE || this == PROBE || this == MESSAGE;
    }

    @Override
    public String toString() {
      return words;
    }
  }

  @Override
  public String toString() {
    return text;
  }
}
