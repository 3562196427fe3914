package io.github.mpitck.reference.engine;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.matching.Envelope;
import io.github.mpitck.reference.matching.PostedQueue;
import io.github.mpitck.reference.matching.UnexpectedQueue;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.reference.policy.Personality.Cancellation;
import io.github.mpitck.reference.policy.Personality.Wildcard;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.Outcome;
import io.github.mpitck.reference.transport.Address;
import io.github.mpitck.reference.transport.Packet;
import io.github.mpitck.reference.transport.Packet.Offer;
import io.github.mpitck.reference.transport.Packet.SendId;
import io.github.mpitck.reference.transport.Transport;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/**
 * What owns a rank's posted and unexpected queues, and so the receiving half of the protocol. An
 * ordinary process has one.
 */
public final class Endpoint {
  private final Address address;
  private final EndpointPool pool;
  private final Transport transport;
  private final Personality personality;
  private final SequencedMap<Receive, Envelope> notYetPosted = new LinkedHashMap<>();
  private final PostedQueue<Receive> posted = new PostedQueue<>();
  private final UnexpectedQueue<SendId> unexpected = new UnexpectedQueue<>();
  private final Map<SendId, Offer> offers = new HashMap<>();
  private final Map<SendId, Receive> awaitingData = new HashMap<>();
  private int users;

  Endpoint(Address address, Transport transport, Personality personality, EndpointPool pool) {
    this.address = address;
    this.pool = pool;
    this.transport = transport;
    this.personality = personality;
  }

  /** Where its messages are sent. */
  public Address address() {
    return address;
  }

  /** Notes that one more communicator uses it. */
  public void retain() {
    users++;
  }

  /** Notes that one communicator fewer does. */
  public void release() {
    if (--users == 0) {
      pool.giveBack(this);
    }
  }

  /** Starts a receive of the earliest message that matches. */
  public Operation start(Buffer buffer, Envelope pattern) {
    var receive = new Receive(buffer);
    notYetPosted.put(receive, pattern);
    if (personality.cancellation() == Cancellation.KEEN) {
      pool.postLater(this);
    } else {
      postReceives();
    }
    return receive;
  }

  /** Starts a receive of a message that {@link #claim} took out of the queue. */
  public Operation start(Buffer buffer, Offer claimed) {
    var receive = new Receive(buffer);
    receive.match(claimed);
    return receive;
  }

  /** The message that a receive with this pattern would take now, if there is one. */
  public @Nullable Offer peek(Envelope pattern) {
    if (pattern.source() == ANY_SOURCE && personality.wildcard() == Wildcard.HIGHEST_RANK) {
      for (int rank = transport.size() - 1; rank >= 0; rank--) {
        Offer offer = peek(pattern.from(rank));
        if (offer != null) {
          return offer;
        }
      }
    }
    SendId first = unexpected.first(pattern);
    return first == null ? null : offers.get(first);
  }

  /** Like {@link #peek}, but nothing else can match or retract the message afterwards. */
  public @Nullable Offer claim(Envelope pattern) {
    Offer offer = peek(pattern);
    if (offer != null) {
      withdraw(offer.send());
    }
    return offer;
  }

  /** The envelopes of the messages that nobody has received. */
  List<Envelope> unreceived() {
    return unexpected.envelopes();
  }

  /** The patterns of the receives that have no message yet. */
  List<Envelope> waiting() {
    return posted.patterns();
  }

  void postReceives() {
    while (!notYetPosted.isEmpty()) {
      var next = notYetPosted.pollFirstEntry();
      Offer waiting = claim(next.getValue());
      if (waiting == null) {
        posted.add(next.getValue(), next.getKey());
      } else {
        next.getKey().match(waiting);
      }
    }
  }

  void offered(Offer offer) {
    Receive receive = posted.take(offer.envelope());
    if (receive != null) {
      receive.match(offer);
    } else if (offer.ready()) {
      transport.abort("a ready send (" + offer.envelope() + ") came before its receive");
    } else {
      offers.put(offer.send(), offer);
      unexpected.add(offer.envelope(), offer.send());
    }
  }

  void data(SendId send, MemorySegment data) {
    requireNonNull(awaitingData.remove(send)).deliver(data);
  }

  void retract(SendId send) {
    transport.send(send.origin(), new Packet.Retracted(send, withdraw(send)));
  }

  private boolean withdraw(SendId send) {
    offers.remove(send);
    return unexpected.remove(send);
  }

  private final class Receive implements Operation {
    private final Buffer buffer;
    private @Nullable Offer matched;
    private @Nullable Outcome outcome;

    Receive(Buffer buffer) {
      this.buffer = buffer;
    }

    void match(Offer offer) {
      matched = offer;
      if (offer.eagerData() != null) {
        deliver(offer.eagerData());
      } else {
        awaitingData.put(offer.send(), this);
        transport.send(offer.send().origin(), new Packet.ClearToSend(offer.send()));
      }
    }

    void deliver(MemorySegment data) {
      Offer offer = requireNonNull(matched);
      buffer.unpack(data);
      long stored = Math.min(offer.bytes(), buffer.bytes());
      Envelope envelope = offer.envelope();
      outcome = new Outcome(envelope.source(), envelope.tag(), stored, false, misfit(offer));
    }

    private @Nullable MpiError misfit(Offer offer) {
      if (offer.bytes() > buffer.bytes()) {
        return new MpiError(
            ErrorClass.ERR_TRUNCATE,
            "a message of %d bytes does not fit in %d".formatted(offer.bytes(), buffer.bytes()));
      }
      if (offer.bytes() > 0 && !buffer.type().accepts(offer.type(), offer.bytes())) {
        return new MpiError(
            ErrorClass.ERR_TYPE,
            "%s was sent, but %s is received".formatted(offer.type().name(), buffer.type().name()));
      }
      return null;
    }

    @Override
    public @Nullable Outcome outcome() {
      return outcome;
    }

    @Override
    public void cancel() {
      if (notYetPosted.remove(this) != null || posted.remove(this)) {
        outcome = Outcome.CANCELLED;
      }
    }
  }
}
