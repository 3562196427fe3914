package io.github.mpitck.reference.engine;

import io.github.mpitck.reference.transport.Packet;
import io.github.mpitck.reference.transport.Transport;
import io.github.mpitck.reference.transport.Transport.Delivery;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Holds packets back for a random number of polls. One sender's packets keep their order; those of
 * different senders overtake each other, as on a real network.
 */
final class DelayLine {
  private record Held(Packet packet, long due) {}

  private final Map<Integer, Deque<Held>> bySender = new TreeMap<>();
  private final int maxDelay;
  private final RandomGenerator random;
  private long polls;

  DelayLine(int maxDelay, RandomGenerator random) {
    this.maxDelay = maxDelay;
    this.random = random;
  }

  /** Takes in what has arrived, and passes on what is due. */
  void poll(Transport transport, Consumer<Packet> handler) {
    polls++;
    for (Delivery next = transport.poll(); next != null; next = transport.poll()) {
      if (maxDelay == 0) {
        handler.accept(next.packet());
      } else {
        bySender
            .computeIfAbsent(next.sender(), _ -> new ArrayDeque<>())
            .add(new Held(next.packet(), polls + random.nextInt(maxDelay + 1)));
      }
    }
    for (var lines = bySender.values().iterator(); lines.hasNext(); ) {
      Deque<Held> line = lines.next();
      while (!line.isEmpty() && line.getFirst().due() <= polls) {
        handler.accept(line.removeFirst().packet());
      }
      if (line.isEmpty()) {
        lines.remove();
      }
    }
  }

  boolean isEmpty() {
    return bySender.isEmpty();
  }
}
