package io.github.mpitck.conformance.xrequest;

import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall;
import io.github.mpitck.harness.variant.Since;

/** The twelve calls that ask whether requests are complete, for one sweep over them all. */
enum Call {
  TEST(Completion.TEST),
  TESTANY(Completion.TESTANY),
  TESTALL(Completion.TESTALL),
  TESTSOME(Completion.TESTSOME),
  GET_STATUS(Inspection.GET_STATUS),
  @Since("4.1")
  GET_STATUS_ANY(Inspection.GET_STATUS_ANY),
  @Since("4.1")
  GET_STATUS_ALL(Inspection.GET_STATUS_ALL),
  @Since("4.1")
  GET_STATUS_SOME(Inspection.GET_STATUS_SOME),
  WAIT(Completion.WAIT),
  WAITANY(Completion.WAITANY),
  WAITSOME(Completion.WAITSOME),
  WAITALL(Completion.WAITALL);

  @SuppressWarnings("ImmutableEnumChecker") // Only enums implement it.
  final RequestCall made;

  Call(RequestCall made) {
    this.made = made;
  }
}
