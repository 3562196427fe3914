package io.github.mpitck.harness.results;

/**
 * One of the parts into which a run's tests were split.
 *
 * @param index from 1 to the count
 */
public record Shard(int index, int count) {
  /** Checks that there is such a part. */
  public Shard {
    if (index < 1 || index > count) {
      throw new IllegalArgumentException("the I of I/N goes from 1 to N");
    }
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
