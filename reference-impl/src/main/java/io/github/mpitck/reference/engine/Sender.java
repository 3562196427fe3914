package io.github.mpitck.reference.engine;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.matching.Envelope;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.reference.policy.Personality.Cancellation;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.Outcome;
import io.github.mpitck.reference.transport.Address;
import io.github.mpitck.reference.transport.Packet;
import io.github.mpitck.reference.transport.Packet.SendId;
import io.github.mpitck.reference.transport.Transport;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The sending half of the protocol. A small message travels eagerly, with its offer. A large or
 * synchronous one waits here until its receive has started and asks for the data.
 */
public final class Sender {
  private final Transport transport;
  private final Personality personality;
  private final Map<SendId, Send> awaitingClearance = new HashMap<>();
  private final Map<SendId, Send> awaitingRetraction = new HashMap<>();
  private long started;

  Sender(Transport transport, Personality personality) {
    this.transport = transport;
    this.personality = personality;
  }

  /**
   * Starts a send to the endpoint at an address.
   *
   * @param space where the message is kept if the mode is buffered
   */
  public Operation start(
      SendMode mode, Buffer buffer, Address address, Envelope envelope, AttachedBuffer space) {
    var send = new Send(address, envelope.tag(), buffer, mode == SendMode.BUFFERED ? space : null);
    if (mode == SendMode.BUFFERED || mode == SendMode.DETACHED) {
      send.copy = buffer.pack();
    }
    boolean eager = mode != SendMode.SYNCHRONOUS && buffer.bytes() <= personality.eagerLimit();
    if (!eager) {
      awaitingClearance.put(send.id, send);
    }
    transport.send(
        address.process(),
        new Packet.Offer(
            send.id,
            envelope,
            buffer.type(),
            buffer.bytes(),
            mode == SendMode.READY,
            eager ? send.handOver() : null));
    return send;
  }

  /** Whether the process has started any send. */
  public boolean hasSent() {
    return started > 0;
  }

  /** The sends that wait for their receives, in words. */
  List<String> waiting() {
    return awaitingClearance.values().stream()
        .map(send -> "a send to " + send.address + ", tag " + send.tag)
        .toList();
  }

  void clearToSend(SendId id) {
    Send send = requireNonNull(awaitingClearance.remove(id));
    transport.send(send.address.process(), new Packet.Data(id, send.handOver()));
  }

  void retracted(SendId id, boolean granted) {
    Send send = requireNonNull(awaitingRetraction.remove(id));
    send.cancelled = granted;
    if (granted && awaitingClearance.remove(id) != null) {
      send.releaseSpace();
    }
  }

  private final class Send implements Operation {
    private final SendId id;
    private final Address address;
    private final int tag;
    private final Buffer buffer;
    private final @Nullable AttachedBuffer space;
    private @Nullable MemorySegment copy;
    private boolean marked;
    private boolean cancelled;

    Send(Address address, int tag, Buffer buffer, @Nullable AttachedBuffer space) {
      id = new SendId(transport.address(), started++, address.endpoint());
      this.tag = tag;
      this.address = address;
      this.buffer = buffer;
      this.space = space;
      if (space != null) {
        space.reserve(id.number(), buffer.bytes());
      }
    }

    MemorySegment handOver() {
      releaseSpace();
      return copy != null ? copy : buffer.pack();
    }

    void releaseSpace() {
      if (space != null) {
        space.release(id.number());
      }
    }

    private boolean needsUserBuffer() {
      return space == null && awaitingClearance.containsKey(id);
    }

    @Override
    public @Nullable Outcome outcome() {
      if (needsUserBuffer() || (marked && awaitingRetraction.containsKey(id))) {
        return null;
      }
      return cancelled ? Outcome.CANCELLED : Outcome.EMPTY;
    }

    @Override
    public void cancel() {
      // A send that could not complete without a receive has to be withdrawn; any other may be.
      if (!marked && (needsUserBuffer() || personality.cancellation() != Cancellation.RELUCTANT)) {
        marked = true;
        awaitingRetraction.put(id, this);
        transport.send(address.process(), new Packet.Retract(id));
      }
    }
  }
}
