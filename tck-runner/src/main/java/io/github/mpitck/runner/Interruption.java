package io.github.mpitck.runner;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * While it is open, Ctrl-C or SIGTERM interrupts the thread that opened it, and the JVM waits for
 * that thread to close it. So a run ends its jobs and writes what it has found.
 */
final class Interruption implements AutoCloseable {
  private static final int WAIT_SECONDS = 20;

  private final CountDownLatch closed = new CountDownLatch(1);

  Interruption() {
    Thread runner = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(runner)));
  }

  private void interrupt(Thread runner) {
    if (closed.getCount() > 0) {
      runner.interrupt();
      try {
        boolean _ = closed.await(WAIT_SECONDS, TimeUnit.SECONDS);
      } catch (InterruptedException _) {
        // The JVM is going down either way.
      }
    }
  }

  @Override
  public void close() {
    closed.countDown();
  }
}
