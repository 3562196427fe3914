package io.github.mpitck.reference.transport;

/** Where a rank's messages go: a process, and an endpoint's number within it. */
public record Address(int process, int endpoint) {
  /** The address that {@link #encoded} gave. */
  public static Address decode(long word) {
    return new Address((int) (word >>> Integer.SIZE), (int) word);
  }

  /** The address as one word, for the library's own messages. */
  public long encoded() {
    return (long) process << Integer.SIZE | endpoint;
  }

  @Override
  public String toString() {
    return endpoint == 0 ? "rank " + process : "endpoint " + endpoint + " of process " + process;
  }
}
