package org.example.mpi.mailbox;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The messages that wait for one rank. It stands for the library that you want judged. */
final class Mailbox {
  @SuppressWarnings("ArrayRecordComponent")
  record Letter(int source, int tag, byte[] data) {}

  private final List<Letter> waiting = new ArrayList<>();

  synchronized void put(Letter letter) {
    waiting.add(letter);
    notifyAll();
  }

  /** Waits for the oldest letter that is wanted. */
  synchronized Letter take(Predicate<Letter> wanted) {
    while (true) {
      for (int i = 0; i < waiting.size(); i++) {
        if (wanted.test(waiting.get(i))) {
          return waiting.remove(i);
        }
      }
      try {
        wait();
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
