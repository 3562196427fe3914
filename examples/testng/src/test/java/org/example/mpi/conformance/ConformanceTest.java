package org.example.mpi.conformance;

import io.github.mpitck.runner.Tck;
import io.github.mpitck.testng.TestNgTck;

/** Judges the reference. For your own implementation, start from {@code Tck.adapter}. */
public final class ConformanceTest extends TestNgTck {
  @Override
  protected Tck tck() {
    return Tck.reference().only("cancel/peer-is-proc-null", "matching/blocking-messages-*");
  }
}
