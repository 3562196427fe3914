package io.github.mpitck.conformance.fuzz;

/**
 * A specimen on which a library has failed.
 *
 * @param what how it failed
 * @param tries how many runs in a fresh job it took to fail again, or 0 if it never did
 */
public record Finding(Specimen specimen, String what, int tries) {
  /** Whether it fails on its own, and not only after the programs that came before it. */
  public boolean isRepeatable() {
    return tries > 0;
  }
}
