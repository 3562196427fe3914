package io.github.mpitck.reference.transport;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.error.MpiError;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Notices when every process of a job sleeps with nothing on its way, and fails all their calls.
 */
final class Deadlocks {
  private record Blocked(BooleanSupplier nothingCame, Supplier<String> waitingFor) {}

  private final int size;
  private final Runnable wakeAll;
  private final Map<Integer, Blocked> blocked = new TreeMap<>();
  private final Map<Integer, String> verdicts = new HashMap<>();

  Deadlocks(int size, Runnable wakeAll) {
    this.size = size;
    this.wakeAll = wakeAll;
  }

  /** A process is about to sleep. It changes none of its state until it has called unblock. */
  synchronized void block(int address, BooleanSupplier nothingCame, Supplier<String> waitingFor) {
    blocked.put(address, new Blocked(nothingCame, waitingFor));
    if (blocked.size() == size
        && blocked.values().stream().allMatch(b -> b.nothingCame().getAsBoolean())) {
      var report = new StringJoiner("; ", "deadlock: ", "");
      blocked.forEach(
          (rank, b) -> report.add("rank " + rank + " waits with " + b.waitingFor().get()));
      blocked.keySet().forEach(rank -> verdicts.put(rank, report.toString()));
      wakeAll.run();
    }
  }

  synchronized void unblock(int address) {
    blocked.remove(address);
    String verdict = verdicts.remove(address);
    if (verdict != null) {
      throw new MpiError(ErrorClass.ERR_OTHER, verdict);
    }
  }
}
