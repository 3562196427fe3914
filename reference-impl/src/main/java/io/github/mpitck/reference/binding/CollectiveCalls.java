package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.LargeCountUserFunction;
import io.github.mpitck.api.Op;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.UserFunction;
import io.github.mpitck.reference.collective.Blocks;
import io.github.mpitck.reference.collective.Collective;
import io.github.mpitck.reference.collective.Operator;
import io.github.mpitck.reference.collective.PredefinedOperator;
import io.github.mpitck.reference.collective.Reduction;
import io.github.mpitck.reference.collective.Schedule;
import io.github.mpitck.reference.collective.UserOperator;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.datatype.PredefinedTypes;
import io.github.mpitck.reference.datatype.Type;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.Operation;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** The three forms of a collective call, its buffer arguments, and reduction operations (§6.9). */
interface CollectiveCalls extends Calls {
  /** Carries out an operation. */
  default void blocking(String procedure, Comm comm, Collective collective) {
    rank().run(comm, c -> finish(schedule(procedure, c, collective).start()));
  }

  /** Starts an operation. */
  default Request nonblocking(String procedure, Comm comm, Collective collective) {
    return rank().call(comm, c -> newRequest(c, schedule(procedure, c, collective).start()));
  }

  /** Makes an inactive request for an operation. The reference takes no hints. */
  default Request persistent(String procedure, Comm comm, Info info, Collective collective) {
    return rank()
        .call(
            comm,
            c -> {
              Schedule schedule = schedule(procedure, c, collective);
              finish(schedule.startComparison());
              return handles().create(new Request(), RequestObject.persistent(c, schedule::start));
            });
  }

  /** One block, whichever the peer. */
  default Blocks one(MemorySegment memory, long count, Datatype datatype) {
    return new Blocks(memory, _ -> buffer(memory, count, datatype));
  }

  /** Equal blocks, end to end. */
  default Blocks even(MemorySegment memory, long count, Datatype datatype) {
    return new Blocks(memory, peer -> block(memory, peer * count, count, datatype));
  }

  /** Blocks with their own counts, and displacements in extents. */
  default Blocks varying(MemorySegment memory, long[] counts, long[] displs, Datatype datatype) {
    return new Blocks(
        memory,
        peer -> block(memory, Blocks.entry(displs, peer), Blocks.entry(counts, peer), datatype));
  }

  /** Blocks with their own counts and types, and displacements in bytes. */
  default Blocks typed(MemorySegment memory, long[] counts, long[] displs, Datatype[] types) {
    return new Blocks(
        memory,
        peer ->
            new Buffer(
                memory,
                Blocks.entry(displs, peer),
                Blocks.entry(counts, peer),
                type(Blocks.entry(types, peer))));
  }

  default Reduction reduction(
      MemorySegment sendbuf, MemorySegment recvbuf, Datatype datatype, Op op) {
    return new Reduction(sendbuf, recvbuf, datatype, () -> type(datatype), () -> operator(op));
  }

  default long[] widened(int[] values) {
    return Arrays.stream(values).asLongStream().toArray();
  }

  @Override
  default Datatype typeGetValueIndex(Datatype valueType, Datatype indexType) {
    return rank()
        .call(
            () -> {
              var pair = new Datatype();
              pair.assign(PredefinedTypes.pairOf(type(valueType), type(indexType)));
              return pair;
            });
  }

  @Override
  default Op opCreate(UserFunction function, boolean commutes) {
    return rank().call(() -> handles().create(new Op(), UserOperator.narrow(function, commutes)));
  }

  @Override
  default Op opCreateC(LargeCountUserFunction function, boolean commutes) {
    return rank().call(() -> handles().create(new Op(), new UserOperator(function, commutes)));
  }

  @Override
  default void opFree(Op op) {
    rank()
        .run(
            () -> {
              handles().resolve(op, UserOperator.class, ErrorClass.ERR_OP);
              handles().free(op);
            });
  }

  @Override
  default boolean opCommutative(Op op) {
    return rank().call(() -> operator(op).commutes());
  }

  @Override
  default void reduceLocal(
      MemorySegment inbuf, MemorySegment inoutbuf, int count, Datatype datatype, Op op) {
    reduceLocalC(inbuf, inoutbuf, count, datatype, op);
  }

  @Override
  default void reduceLocalC(
      MemorySegment inbuf, MemorySegment inoutbuf, long count, Datatype datatype, Op op) {
    rank()
        .run(
            () ->
                reduction(inbuf, inoutbuf, datatype, op)
                    .locally(count, engine().personality().collectives()));
  }

  private Schedule schedule(String procedure, Communicator comm, Collective collective) {
    var schedule = new Schedule(comm.nextChannel(engine()), procedure);
    collective.describe(schedule);
    return schedule;
  }

  private void finish(Operation operation) {
    MpiError error = engine().await(operation).error();
    if (error != null) {
      throw error;
    }
  }

  private Buffer block(MemorySegment memory, long extents, long count, Datatype datatype) {
    Type type = type(datatype);
    return new Buffer(memory, extents * type.bounds().extent(), count, type);
  }

  private Operator operator(Op op) {
    return PredefinedOperator.find(op)
        .orElseGet(() -> handles().resolve(op, UserOperator.class, ErrorClass.ERR_OP));
  }
}
