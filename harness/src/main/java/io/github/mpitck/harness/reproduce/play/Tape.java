package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.api.Named;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.reproduce.script.Operand;
import io.github.mpitck.harness.reproduce.script.Step.Kind;
import io.github.mpitck.harness.reproduce.script.Step.Patience;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Where a {@link TapedRank} gets its answers: from a library, or from a script. */
interface Tape {
  /** The rank's buffers, statuses and callbacks. */
  Codec codec();

  /** Makes an MPI call, and returns its result or throws its error. */
  @Nullable Object call(Procedure procedure, Object[] values);

  /** Asks for a constant through one of the API's methods. */
  int constant(Method method, Named constant);

  Status newStatus();

  /** A step that has no answer. */
  void mark(Kind kind, String name, List<Operand> operands);

  /** The end of a check. A mismatch is a violation; the observation may be empty. */
  void checked(String rule, String observation, Optional<Mismatch> mismatch);

  String share(int from, String text);

  /** A sync that runs something if the others do not come, and tells whether they did. */
  boolean syncWithin(Patience patience, Runnable otherwise);

  /** Repeats a call until it is true, and tells whether that was in time. */
  boolean poll(BooleanSupplier call, boolean limited);
}
