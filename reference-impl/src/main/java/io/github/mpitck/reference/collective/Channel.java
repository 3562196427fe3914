package io.github.mpitck.reference.collective;

import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.engine.AttachedBuffer;
import io.github.mpitck.reference.engine.Endpoint;
import io.github.mpitck.reference.engine.Engine;
import io.github.mpitck.reference.engine.SendMode;
import io.github.mpitck.reference.matching.Envelope;
import io.github.mpitck.reference.policy.CollectivePolicy;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.transport.Address;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * The private line of one collective call on a communicator: no other call's messages match its
 * own.
 *
 * @param size the size of the caller's own group
 * @param peers the members, or an intercommunicator's other group
 * @param envelope what the caller's messages carry; its source is the caller's rank
 */
public record Channel(
    Engine engine,
    Endpoint endpoint,
    int size,
    List<Address> peers,
    boolean isInter,
    Envelope envelope) {
  private static final AttachedBuffer UNBUFFERED = new AttachedBuffer(MemorySegment.NULL);

  /** The caller's rank. */
  public int rank() {
    return envelope.source();
  }

  CollectivePolicy policy() {
    return engine.personality().collectives();
  }

  Operation send(int peer, Buffer buffer) {
    return engine.sender().start(SendMode.STANDARD, buffer, peers.get(peer), envelope, UNBUFFERED);
  }

  Operation receive(int peer, Buffer buffer) {
    return endpoint.start(buffer, envelope.from(peer));
  }
}
