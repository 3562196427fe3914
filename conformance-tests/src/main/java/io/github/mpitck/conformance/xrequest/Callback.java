package io.github.mpitck.conformance.xrequest;

import static io.github.mpitck.harness.test.Expect.value;

import io.github.mpitck.harness.test.Expectation;
import java.util.List;
import java.util.Locale;

/** The callbacks of both kinds of request. */
enum Callback {
  START,
  POLL,
  WAIT,
  COMPLETE,
  HANDLER,
  QUERY,
  FREE,
  CANCEL;

  /** Expects that exactly these ran, in this order. */
  static Expectation<List<Callback>> exactly(Callback... expected) {
    return value("the callbacks", List.of(expected));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT) + "_fn";
  }
}
