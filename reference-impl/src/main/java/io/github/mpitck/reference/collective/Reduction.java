package io.github.mpitck.reference.collective;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.datatype.Type;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.policy.CollectivePolicy;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The operations that combine data (§6.9 to §6.11). A rank that is due a result receives every
 * operand and combines them itself. All do so in the same way, so their results are identical.
 *
 * @param type looks the datatype up, which is left until it is known to be significant
 * @param operator the same for the operation
 */
public record Reduction(
    MemorySegment sendbuf,
    MemorySegment recvbuf,
    Datatype datatype,
    Supplier<Type> type,
    Supplier<Operator> operator) {
  /** The result goes to the root. */
  public Collective toRoot(long count, int root) {
    return schedule -> {
      boolean isRoot = schedule.rootedAt(root);
      if (root >= 0) {
        schedule.send(root, input(schedule, count, isRoot));
      }
      if (isRoot) {
        combine(schedule, schedule.peers(), count, 0, vector(recvbuf, count));
      }
      if (!schedule.channel().isInter()) {
        agreeOnOperator(schedule);
      }
    };
  }

  /** The result goes to every rank. */
  public Collective toAll(long count) {
    return schedule -> share(schedule, count, 0, count);
  }

  /** Each rank gets an equal block of the result. */
  public Collective scattered(long count) {
    return schedule ->
        share(
            schedule, count * schedule.channel().size(), count * schedule.channel().rank(), count);
  }

  /** Each rank gets a block of the result that has its own size. */
  public Collective scattered(long[] counts) {
    return schedule -> {
      int rank = schedule.channel().rank();
      long[] sizes =
          IntStream.range(0, schedule.channel().size())
              .mapToLong(member -> Blocks.entry(counts, member))
              .toArray();
      share(schedule, Arrays.stream(sizes).sum(), Arrays.stream(sizes, 0, rank).sum(), sizes[rank]);
    };
  }

  /** Each rank gets the result of the ranks up to its own. */
  public Collective inclusivePrefix(long count) {
    return schedule -> prefix(schedule, count, 0);
  }

  /** Each rank but the first gets the result of the ranks below it. */
  public Collective exclusivePrefix(long count) {
    return schedule -> prefix(schedule, count, 1);
  }

  /** Combines the first buffer into the second (§6.9.7). */
  public void locally(long count, CollectivePolicy policy) {
    operator
        .get()
        .on(datatype, policy.chunk())
        .apply(vector(sendbuf, count), vector(recvbuf, count));
  }

  private void share(Schedule schedule, long count, long first, long kept) {
    sendFrom(schedule, 0, count);
    combine(schedule, schedule.peers(), count, first, vector(recvbuf, kept));
  }

  private void prefix(Schedule schedule, long count, int lag) {
    if (schedule.channel().isInter()) {
      throw new MpiError(ErrorClass.ERR_COMM, "a scan takes no intercommunicator");
    }
    int rank = schedule.channel().rank();
    sendFrom(schedule, rank + lag, count);
    if (rank >= lag) {
      combine(schedule, rank + 1 - lag, count, 0, vector(recvbuf, count));
    }
  }

  private void sendFrom(Schedule schedule, int firstPeer, long count) {
    Buffer input = input(schedule, count, true);
    agreeOnOperator(schedule);
    for (int peer = firstPeer; peer < schedule.peers(); peer++) {
      schedule.send(peer, input);
    }
  }

  private void agreeOnOperator(Schedule schedule) {
    schedule.agreeOn("by " + operator.get().label());
  }

  /** In place it needs no copy: the result is stored only after every send has ended. */
  private Buffer input(Schedule schedule, long count, boolean mayBeInPlace) {
    // A rank that combines nothing has to give a fitting operation too.
    operator.get().on(datatype, 1);
    boolean inPlace = mayBeInPlace && !schedule.channel().isInter() && sendbuf.equals(Mpi.IN_PLACE);
    return vector(inPlace ? recvbuf : sendbuf, count);
  }

  /**
   * Receives from the first ranks, and keeps the part of their result that starts at an element.
   */
  private void combine(Schedule schedule, int ranks, long count, long first, Buffer output) {
    CollectivePolicy policy = schedule.channel().policy();
    Operator.Combination combination = operator.get().on(datatype, policy.chunk());
    var operands = new ArrayList<Buffer>();
    for (int peer = 0; peer < ranks; peer++) {
      operands.add(Buffer.scratch(count, output.type()));
      schedule.receive(peer, operands.getLast());
    }
    List<Buffer> ordered =
        policy.reversing() && operator.get().commutes() ? operands.reversed() : operands;
    schedule.nextRound();
    schedule.local(
        () ->
            output.unpack(
                fold(ordered, combination, policy).pack().asSlice(first * output.type().size())));
  }

  private static Buffer fold(
      List<Buffer> operands, Operator.Combination combination, CollectivePolicy policy) {
    if (operands.size() == 1) {
      return operands.getFirst();
    }
    int split = policy.association().split(operands.size());
    Buffer right = fold(operands.subList(split, operands.size()), combination, policy);
    combination.apply(fold(operands.subList(0, split), combination, policy), right);
    return right;
  }

  private Buffer vector(MemorySegment memory, long count) {
    return new Buffer(memory, count, type.get());
  }
}
