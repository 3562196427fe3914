package io.github.mpitck.reference.collective;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.LargeCountUserFunction;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.UserFunction;

/** A user's operation (§6.9.5). Two that have one function are still two objects. */
public final class UserOperator implements Operator {
  private final LargeCountUserFunction function;
  private final boolean commutes;

  /** An operation of a function that takes a large count. */
  public UserOperator(LargeCountUserFunction function, boolean commutes) {
    this.function = function;
    this.commutes = commutes;
  }

  /** An operation of a function that takes an {@code int}, which every chunk fits in. */
  public static UserOperator narrow(UserFunction function, boolean commutes) {
    return new UserOperator(
        (in, inOut, length, datatype) -> {
          var narrowed = new IntRef();
          narrowed.set(Math.toIntExact(length.get()));
          function.combine(in, inOut, narrowed, datatype);
        },
        commutes);
  }

  @Override
  public String label() {
    return "a user's operation";
  }

  @Override
  public boolean commutes() {
    return commutes;
  }

  @Override
  public Combination on(Datatype datatype, int chunk) {
    // The caller's variable may be freed or reused before the function runs.
    Object handle = datatype.value();
    return (left, right) -> {
      for (long first = 0; first < left.count(); first += chunk) {
        var length = new LongRef();
        length.set(Math.min(chunk, left.count() - first));
        var type = new Datatype();
        type.setValue(handle);
        function.combine(left.pointerTo(first), right.pointerTo(first), length, type);
      }
    };
  }
}
