package io.github.mpitck.reference.collective;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one rank in a collective operation, in rounds. The steps of a round start in order,
 * once all of the round before have ended. Messages between two ranks match in that order too.
 */
public final class Schedule {
  private final Channel channel;
  private final List<List<Supplier<Operation>>> rounds = new ArrayList<>();
  private Call call;

  /** An empty schedule for a call of the named procedure. */
  public Schedule(Channel channel, String procedure) {
    this.channel = channel;
    call = new Call(procedure, Call.NO_ROOT);
    nextRound();
  }

  public Channel channel() {
    return channel;
  }

  /** How many ranks the caller can exchange messages with. */
  public int peers() {
    return channel.peers().size();
  }

  /** Adds a send, unless the peer is {@code MPI_PROC_NULL}. */
  public void send(int peer, Buffer buffer) {
    if (peer != Mpi.PROC_NULL) {
      rounds.getLast().add(() -> channel.send(peer, buffer));
    }
  }

  /** Adds a receive of exactly what the buffer holds, unless the peer is {@code MPI_PROC_NULL}. */
  public void receive(int peer, Buffer buffer) {
    if (peer != Mpi.PROC_NULL) {
      rounds.getLast().add(() -> new ExactReceive(channel.receive(peer, buffer), buffer.bytes()));
    }
  }

  /** Adds a step that involves no other rank. */
  public void local(Runnable step) {
    rounds
        .getLast()
        .add(
            () -> {
              step.run();
              return Operation.finished(Outcome.EMPTY);
            });
  }

  /** Makes the steps that follow wait for those so far. */
  public void nextRound() {
    rounds.add(new ArrayList<>());
  }

  /**
   * Starts the operation, which the engine then carries on. It may start again once it has ended.
   */
  public Operation start() {
    var all = new ArrayList<>(comparison().rounds);
    all.addAll(rounds);
    return Execution.start(channel.engine(), all);
  }

  /** Starts only the comparison of the ranks' calls, as an initialization call may (§6.13). */
  public Operation startComparison() {
    return Execution.start(channel.engine(), comparison().rounds);
  }

  /**
   * A copy of the data as it is when the operation starts, for a buffer that is then overwritten.
   */
  Buffer snapshot(Buffer buffer) {
    Buffer copy = Buffer.scratch(buffer.count(), buffer.type());
    local(() -> copy.unpack(buffer.pack()));
    return copy;
  }

  /** Checks the root argument, and tells whether the caller is the root. */
  boolean rootedAt(int root) {
    boolean inRootGroup = channel.isInter() && (root == Mpi.ROOT || root == Mpi.PROC_NULL);
    if (!inRootGroup && (root < 0 || root >= peers())) {
      throw new MpiError(
          ErrorClass.ERR_ROOT,
          "there is no root %s among %d".formatted(IntKind.ROOT.spell(root), peers()));
    }
    call = new Call(call.text(), root);
    return root == (channel.isInter() ? Mpi.ROOT : channel.rank());
  }

  /** Notes something more that has to be the same in every rank's call. */
  void agreeOn(String detail) {
    call = new Call(call.text() + " " + detail, call.root());
  }

  /** Whether a buffer is {@code MPI_IN_PLACE} where that can be, which is within one group. */
  boolean inPlace(Blocks blocks) {
    return blocks.isInPlace() && !channel.isInter();
  }

  private Schedule comparison() {
    var comparison = new Schedule(channel, call.text());
    if (channel.policy().synchronizing()) {
      call.compareAmongAll(comparison);
    }
    return comparison;
  }

  /** A collective receive takes no shorter message (§6.1). */
  private record ExactReceive(Operation receive, long bytes) implements Operation {
    @Override
    public @Nullable Outcome outcome() {
      Outcome outcome = receive.outcome();
      if (outcome == null || outcome.error() != null || outcome.bytes() == bytes) {
        return outcome;
      }
      return Execution.failure(
          new MpiError(
              ErrorClass.ERR_COUNT,
              "rank %d sent %d bytes, but %d are expected"
                  .formatted(outcome.source(), outcome.bytes(), bytes)));
    }

    @Override
    public void cancel() {
      receive.cancel();
    }
  }
}
