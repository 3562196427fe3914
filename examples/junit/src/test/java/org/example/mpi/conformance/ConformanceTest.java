package org.example.mpi.conformance;

import io.github.mpitck.junit.JUnitTck;
import io.github.mpitck.runner.Tck;

/** Judges the reference. For your own implementation, start from {@code Tck.adapter}. */
final class ConformanceTest extends JUnitTck {
  @Override
  protected Tck tck() {
    return Tck.reference().only("cancel/peer-is-proc-null", "matching/blocking-messages-*");
  }
}
