package io.github.mpitck.harness.job;

import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.trace.Journal;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;

/** The running workers of one launch. */
public interface Job {
  /** One worker, as the runner reaches it. */
  interface Member {
    /** Tells it something. If it is gone, a {@code Lost} event says so. */
    void send(Command command);

    /** What it is doing. */
    Journal journal();

    /** What it wrote down as it died, or empty. */
    default String crashLog() {
      return "";
    }
  }

  /** An event and the worker that it came from. */
  record Report(Member from, Event event) {}

  /** What the workers have said, in order of arrival. */
  BlockingQueue<Report> reports();

  /** Whether the implementation's own launcher started it. */
  default boolean hasLauncher() {
    return false;
  }

  /** The launcher's exit status, if there is one and it has exited within the wait. */
  default OptionalInt exitStatus(Duration wait) throws InterruptedException {
    return OptionalInt.empty();
  }

  /** The end of what the launcher and the library have printed since this was last asked. */
  default String takeOutput() {
    return "";
  }

  /** Ends every worker. The future completes when nothing of the job is left. */
  CompletableFuture<?> end();
}
