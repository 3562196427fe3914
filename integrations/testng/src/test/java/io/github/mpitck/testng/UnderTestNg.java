package io.github.mpitck.testng;

import io.github.mpitck.runner.Tck;

/** It stands apart, since TestNG would also run a class that is nested in a test. */
public final class UnderTestNg extends TestNgTck {
  @Override
  protected Tck tck() {
    return FrontsTest.configuration;
  }
}
