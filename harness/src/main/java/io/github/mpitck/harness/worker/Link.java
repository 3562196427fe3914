package io.github.mpitck.harness.worker;

import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;

/**
 * A rank's line to the runner.
 *
 * @param commands what the runner has said
 * @param events takes what the rank says
 */
public record Link(BlockingQueue<Command> commands, Consumer<Event> events) {
  void send(Event event) {
    events.accept(event);
  }
}
