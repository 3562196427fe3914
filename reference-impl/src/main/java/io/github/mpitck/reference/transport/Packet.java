package io.github.mpitck.reference.transport;

import io.github.mpitck.reference.datatype.Type;
import io.github.mpitck.reference.matching.Envelope;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** What processes say to each other. Every packet concerns one send. */
public sealed interface Packet {
  /**
   * Names a send throughout the job.
   *
   * @param origin the process that started it
   * @param number its number there
   * @param endpoint the number of the endpoint that it goes to, within that one's process
   */
  record SendId(int origin, long number, int endpoint) {}

  /** The send that the packet concerns. */
  SendId send();

  /**
   * A message on its way to be matched.
   *
   * @param ready whether the sender claims that the receive is already posted
   * @param eagerData the data, or null if it is to be asked for with {@link ClearToSend}
   */
  record Offer(
      SendId send,
      Envelope envelope,
      Type type,
      long bytes,
      boolean ready,
      @Nullable MemorySegment eagerData)
      implements Packet {}

  /** The receive has started: the sender may hand over the data. */
  record ClearToSend(SendId send) implements Packet {}

  /** The data of a rendezvous. */
  record Data(SendId send, MemorySegment data) implements Packet {}

  /** The sender wants its offer back. */
  record Retract(SendId send) implements Packet {}

  /** The answer to {@link Retract}: it is granted unless the offer was matched. */
  record Retracted(SendId send, boolean granted) implements Packet {}
}
