package io.github.mpitck.reference.engine;

import io.github.mpitck.reference.matching.Envelope;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.reference.transport.Address;
import io.github.mpitck.reference.transport.Packet;
import io.github.mpitck.reference.transport.Transport;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.stream.Stream;

/**
 * A process's endpoints, by number. One that no communicator uses any more is handed out again. It
 * keeps its queues meanwhile, since operations may outlive their communicator (§7.4.3).
 */
public final class EndpointPool {
  /** How many endpoints a process can have at a time. */
  public static final int LIMIT = 4096;

  private final Transport transport;
  private final Personality personality;
  private final List<Endpoint> endpoints = new ArrayList<>();
  private final Deque<Endpoint> unused = new ArrayDeque<>();
  private final SequencedSet<Endpoint> withReceivesToPost = new LinkedHashSet<>();

  EndpointPool(Transport transport, Personality personality) {
    this.transport = transport;
    this.personality = personality;
  }

  /** How many more can be taken. */
  public int available() {
    return LIMIT - endpoints.size() + unused.size();
  }

  /** An endpoint that no communicator uses. */
  public Endpoint take() {
    if (!unused.isEmpty()) {
      return unused.pop();
    }
    var address = new Address(transport.address(), endpoints.size());
    endpoints.add(new Endpoint(address, transport, personality, this));
    return endpoints.getLast();
  }

  /** The envelopes of the messages that nobody has received. */
  public List<Envelope> unreceived() {
    return endpoints.stream().flatMap(endpoint -> endpoint.unreceived().stream()).toList();
  }

  /** The patterns of the receives that have no message yet. */
  Stream<Envelope> waiting() {
    return endpoints.stream().flatMap(endpoint -> endpoint.waiting().stream());
  }

  /** The endpoint to which a send goes. */
  Endpoint targetOf(Packet.SendId send) {
    return endpoints.get(send.endpoint());
  }

  void giveBack(Endpoint endpoint) {
    unused.push(endpoint);
  }

  void postLater(Endpoint endpoint) {
    withReceivesToPost.add(endpoint);
  }

  void postReceives() {
    while (!withReceivesToPost.isEmpty()) {
      withReceivesToPost.removeFirst().postReceives();
    }
  }
}
