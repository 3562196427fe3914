package io.github.mpitck.junit;

import io.github.mpitck.runner.Tck;
import org.junit.platform.commons.annotation.Testable;

/**
 * A subclass runs the kit on the JUnit Platform, with a test for each conformance test.
 *
 * {@snippet :
 * class ConformanceTest extends JUnitTck {
 *   protected Tck tck() {
 *     return Tck.adapter(MyAdapter.class).only("matching");
 *   }
 * }
 * }
 */
@Testable
public abstract class JUnitTck {
  /** A subclass needs a constructor with no parameters too. */
  protected JUnitTck() {}

  /** What to judge, and how. */
  protected abstract Tck tck();
}
