package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Op;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.UserFunction;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.Outcome;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nonblocking barrier (§6.12.1), and local reduction with a user's operation (§6.9). */
interface CollectiveCalls extends Calls {
  /** What an {@code MPI_Op} stands for. Two that have one function are still two objects. */
  final class UserOperation {
    private final UserFunction function;

    private UserOperation(UserFunction function) {
      this.function = function;
    }
  }

  /** Exchanges that end together. */
  record Barrier(List<Operation> exchanges) implements Operation {
    @Override
    public @Nullable Outcome outcome() {
      return exchanges.stream().allMatch(one -> one.outcome() != null) ? Outcome.EMPTY : null;
    }

    @Override
    public void cancel() {
      throw new MpiError(ErrorClass.ERR_REQUEST, "a collective operation cannot be cancelled");
    }
  }

  @Override
  default Request ibarrier(Comm comm) {
    return rank().call(comm, c -> newRequest(c, new Barrier(Allgather.ofNothing(rank(), c))));
  }

  @Override
  default Op opCreate(UserFunction function, boolean commutes) {
    return rank().call(() -> handles().create(new Op(), new UserOperation(function)));
  }

  @Override
  default void opFree(Op op) {
    rank()
        .run(
            () -> {
              operation(op);
              handles().free(op);
            });
  }

  @Override
  default void reduceLocal(
      MemorySegment inbuf, MemorySegment inoutbuf, int count, Datatype datatype, Op op) {
    rank()
        .run(
            () -> {
              // Both are checked like the buffers of a communication.
              buffer(inbuf, count, datatype);
              buffer(inoutbuf, count, datatype);
              var length = new IntRef();
              length.set(count);
              var type = new Datatype();
              type.assign(datatype);
              operation(op).function.combine(inbuf, inoutbuf, length, type);
            });
  }

  private UserOperation operation(Op op) {
    return handles().resolve(op, UserOperation.class, ErrorClass.ERR_OP);
  }
}
