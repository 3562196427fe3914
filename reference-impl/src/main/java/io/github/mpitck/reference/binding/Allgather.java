package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.datatype.PredefinedTypes;
import io.github.mpitck.reference.engine.Endpoint;
import io.github.mpitck.reference.engine.SendMode;
import io.github.mpitck.reference.matching.Envelope;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.transport.Address;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The exchanges on which the library's own collective steps are built. A message is marked with its
 * sender's address and not its rank, so groups that overlap can share a context and a tag.
 *
 * @param members those who take part, the caller among them
 * @param line the context and tag of their messages
 */
record Allgather(RankState rank, Endpoint endpoint, List<Address> members, Envelope line) {
  /** No tag that a user may give. */
  private static final int COLLECTIVE = Integer.MIN_VALUE;

  /** An exchange that has started, and what each member has said once it has ended. */
  record Round(List<Operation> swaps, List<long[]> values) {
    boolean hasEnded() {
      return swaps.stream().allMatch(swap -> swap.outcome() != null);
    }
  }

  /** Among the members of a communicator, and then those of its remote group if it has one. */
  static Allgather across(RankState rank, Communicator comm) {
    return new Allgather(rank, comm.endpoint, comm.everyone(), comm.internal(0, COLLECTIVE));
  }

  /** Gives every member the values of all, by rank. It returns only when all have called it. */
  static List<long[]> among(RankState rank, Communicator comm, long... mine) {
    return among(rank, comm, _ -> mine.length, mine);
  }

  /** The same, where each member has its own, known number of values. */
  static List<long[]> among(
      RankState rank, Communicator comm, IntUnaryOperator lengths, long[] mine) {
    comm.requireIntra();
    return across(rank, comm).gather(lengths, mine);
  }

  /** Gives the values of all, who have equally many. */
  List<long[]> even(long... mine) {
    return gather(_ -> mine.length, mine);
  }

  /** The same, where no member knows how many values the others have. */
  List<long[]> uneven(long[] mine) {
    List<long[]> lengths = even(mine.length);
    return gather(peer -> (int) lengths.get(peer)[0], mine);
  }

  Round start(IntUnaryOperator lengths, long[] mine) {
    var round = new Round(new ArrayList<>(), new ArrayList<>());
    for (Address peer : members) {
      long[] theirs = new long[lengths.applyAsInt(round.values.size())];
      round.values.add(theirs);
      round.swaps.add(endpoint.start(buffer(theirs), from(peer)));
      round.swaps.add(
          rank.engine
              .sender()
              .start(
                  SendMode.STANDARD,
                  buffer(mine),
                  peer,
                  from(endpoint.address()),
                  rank.sendSpace()));
    }
    return round;
  }

  private List<long[]> gather(IntUnaryOperator lengths, long[] mine) {
    Round round = start(lengths, mine);
    round.swaps.forEach(rank.engine::await);
    return round.values;
  }

  private Envelope from(Address sender) {
    return line.from(sender.process() + sender.endpoint() * rank.engine.transport().size());
  }

  private static Buffer buffer(long[] values) {
    return new Buffer(
        MemorySegment.ofArray(values),
        values.length,
        PredefinedTypes.find(Datatype.INT64_T).orElseThrow());
  }
}
