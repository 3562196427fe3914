package io.github.mpitck.conformance.grequest;

import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.yes;

import io.github.mpitck.harness.test.Expectation;
import java.util.List;
import java.util.Locale;

/** The three callbacks of a generalized request. */
enum Callback {
  QUERY,
  FREE,
  CANCEL;

  /** Expects that it is among the callbacks which ran. */
  Expectation<List<Callback>> ran() {
    return calls ->
        yes("a call of " + cName(), "the calls " + calls).mismatch(calls.contains(this));
  }

  /** Expects that it is not among the callbacks which ran. */
  Expectation<List<Callback>> didNotRun() {
    return calls ->
        no("no call of " + cName(), "the calls " + calls).mismatch(calls.contains(this));
  }

  /** Its name in the standard. */
  String cName() {
    return name().toLowerCase(Locale.ROOT) + "_fn";
  }
}
