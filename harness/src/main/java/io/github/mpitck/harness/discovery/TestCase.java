package io.github.mpitck.harness.discovery;

/**
 * One test: a method with a value for each parameter.
 *
 * @param id stable across releases, and free of characters that a shell treats specially
 * @param index its place in the sweep
 */
public record TestCase(String id, Sweep sweep, int index) {
  /** The seed of its random numbers in a run with a seed. */
  public long seedIn(long runSeed) {
    return runSeed * 31 + id.hashCode();
  }
}
