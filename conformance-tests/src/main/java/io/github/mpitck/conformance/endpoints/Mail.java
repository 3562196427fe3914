package io.github.mpitck.conformance.endpoints;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Sizes;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One endpoint's numbered messages. Unlike a test's own transfers, any thread may use them. */
record Mail(Mpi mpi, Comm comm, int bytes) {
  static final int TAG = 7;

  /** A transfer that has started, with the buffer that has to outlive it. */
  record Pending(Request request, MemorySegment buffer) {}

  Mail(Mpi mpi, Comm comm) {
    this(mpi, comm, Sizes.SMALL);
  }

  Pending isend(int id, int dest, int tag) {
    MemorySegment buffer = message(id);
    return new Pending(mpi.isend(buffer, bytes, Datatype.BYTE, dest, tag, comm), buffer);
  }

  Pending irecv(int source, int tag) {
    MemorySegment buffer = room();
    return new Pending(mpi.irecv(buffer, bytes, Datatype.BYTE, source, tag, comm), buffer);
  }

  void send(int id, int dest, int tag) {
    mpi.send(message(id), bytes, Datatype.BYTE, dest, tag, comm);
  }

  /** Receives, and says what came. */
  String receive(int source, int tag) {
    MemorySegment buffer = room();
    Status status = mpi.newStatus();
    mpi.recv(buffer, bytes, Datatype.BYTE, source, tag, comm, status);
    return describe(buffer, status);
  }

  /** Waits for a transfer, and says what came if it is a receive. */
  String await(Pending pending) {
    Status status = mpi.newStatus();
    mpi.await(pending.request(), status);
    return describe(pending.buffer(), status);
  }

  /** What {@link #receive} says of a message that came intact. */
  String arrival(int id, int source, int tag) {
    return Payload.name(id, bytes) + " from rank " + source + " with tag " + tag;
  }

  /** Starts a message to every other rank and a receive from each. The result finishes them. */
  Supplier<List<String>> greetAll() {
    int self = mpi.commRank(comm);
    int size = mpi.commSize(comm);
    List<Integer> peers = IntStream.range(0, size).filter(peer -> peer != self).boxed().toList();
    List<Pending> receives = peers.stream().map(peer -> irecv(peer, TAG)).toList();
    List<Pending> sends = peers.stream().map(peer -> isend(self * size + peer, peer, TAG)).toList();
    return () -> {
      var wrong = new ArrayList<String>();
      for (int i = 0; i < peers.size(); i++) {
        String seen = await(receives.get(i));
        if (!seen.equals(arrival(peers.get(i) * size + self, peers.get(i), TAG))) {
          wrong.add("rank " + self + " asked rank " + peers.get(i) + " and got " + seen);
        }
      }
      sends.forEach(this::await);
      return wrong;
    };
  }

  /** Expects that no endpoint's {@link #greetAll} found anything wrong. */
  static Expectation<List<List<String>>> allDelivered() {
    return wrong ->
        wrong.stream()
            .flatMap(List::stream)
            .findFirst()
            .map(seen -> new Expectation.Mismatch("each endpoint gets its own messages", seen));
  }

  private String describe(MemorySegment buffer, Status status) {
    return Payload.describe(buffer) + " from rank " + status.source() + " with tag " + status.tag();
  }

  private MemorySegment message(int id) {
    MemorySegment buffer = Arena.ofAuto().allocate(bytes);
    Payload.write(buffer, id);
    return buffer;
  }

  private MemorySegment room() {
    return Arena.ofAuto().allocate(bytes).fill(Payload.POISON);
  }
}
