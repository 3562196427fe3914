package io.github.mpitck.harness.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a rank is doing, and its latest calls. The rank writes it and the runner reads it. For a
 * process it is a mapped file, so it costs no system call and survives any crash.
 */
public final class Journal {
  /** Whose code a rank is running. */
  public enum Activity {
    IDLE,
    /** Setting a test up, or cleaning up after it. */
    HARNESS,
    TEST,
    SYNC
  }

  /** Follows a sync that the others did not reach in time. The rank comes back to it later. */
  public static final String GAVE_UP = "gave up waiting at a sync";

  private static final int CALLS_KEPT = 40;
  private static final int SLOT = 320;
  private static final int PROGRESS = 0;
  private static final int ACTIVITY = 8;
  private static final int CALL_COUNT = 12;
  private static final int STAKE = SLOT;
  private static final int CURRENT = 2 * SLOT;
  private static final int CALLS = 3 * SLOT;
  private static final int BYTES = CALLS + CALLS_KEPT * SLOT;

  // Within a slot: how often the text was repeated, its length, and the text.
  private static final int LENGTH = 4;
  private static final int TEXT = 8;

  private final ByteBuffer memory;
  private String lastCall = "";
  private final Set<Thread> polling = new HashSet<>();

  private Journal(ByteBuffer memory) {
    this.memory = memory;
  }

  /** The journal of a thread. */
  public static Journal inMemory() {
    return new Journal(ByteBuffer.allocate(BYTES));
  }

  /** The journal of a rank of a process, in the directory of its job. */
  public static Journal mapped(Path directory, long pid, int seat) throws IOException {
    try (var file =
        FileChannel.open(
            directory.resolve("journal-" + pid + "-" + seat),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      return new Journal(file.map(FileChannel.MapMode.READ_WRITE, 0, BYTES));
    }
  }

  /** Forgets the calls of the last test. */
  public synchronized void clear() {
    memory.putInt(CALL_COUNT, 0);
    lastCall = "";
    setStake("");
  }

  @SuppressWarnings("EnumOrdinal") // Writer and reader are the same build.
  public synchronized void setActivity(Activity activity) {
    memory.putInt(ACTIVITY, activity.ordinal());
  }

  /** Names the rule that is being checked, or none. */
  public synchronized void setStake(String rule) {
    put(STAKE, rule);
  }

  /** Names the call that the rank is in, or none. */
  public synchronized void setCurrentCall(String call) {
    put(CURRENT, call);
  }

  /** Adds a call that has returned. Polling repeats itself, and that does not count as progress. */
  public synchronized void addCall(String call) {
    int count = memory.getInt(CALL_COUNT);
    if (call.equals(lastCall)) {
      memory.putInt(slot(count - 1), memory.getInt(slot(count - 1)) + 1);
      return;
    }
    lastCall = call;
    put(slot(count), call);
    memory.putInt(CALL_COUNT, count + 1);
    if (!polling.contains(Thread.currentThread())) {
      markProgress();
    }
  }

  /**
   * Notes whether this thread is in a polling loop, whose calls are no progress even if they
   * differ.
   */
  public synchronized void setPolling(boolean inLoop) {
    if (inLoop) {
      polling.add(Thread.currentThread());
    } else {
      polling.remove(Thread.currentThread());
      markProgress();
    }
  }

  /** Tells the runner that the rank is not stuck. */
  public synchronized void markProgress() {
    memory.putLong(PROGRESS, progress() + 1);
  }

  public synchronized long progress() {
    return memory.getLong(PROGRESS);
  }

  @SuppressWarnings("EnumOrdinal")
  public synchronized Activity activity() {
    return Activity.values()[Math.floorMod(memory.getInt(ACTIVITY), Activity.values().length)];
  }

  public synchronized String stake() {
    return text(STAKE);
  }

  public synchronized String currentCall() {
    return text(CURRENT);
  }

  /** The latest calls that returned, oldest first. */
  public synchronized List<String> calls() {
    int count = memory.getInt(CALL_COUNT);
    var calls = new ArrayList<String>();
    if (count > CALLS_KEPT) {
      calls.add("(" + (count - CALLS_KEPT) + " earlier calls)");
    }
    for (int i = Math.max(0, count - CALLS_KEPT); i < count; i++) {
      int times = memory.getInt(slot(i));
      calls.add(text(slot(i)) + (times > 1 ? " (" + times + " times)" : ""));
    }
    return calls;
  }

  private static int slot(int call) {
    return CALLS + call % CALLS_KEPT * SLOT;
  }

  private void put(int slot, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    int length = Math.min(bytes.length, SLOT - TEXT);
    memory.put(slot + TEXT, bytes, 0, length).putInt(slot + LENGTH, length).putInt(slot, 1);
  }

  private String text(int slot) {
    // A library that writes where it should not may have left anything here.
    byte[] bytes = new byte[Math.clamp(memory.getInt(slot + LENGTH), 0, SLOT - TEXT)];
    memory.get(slot + TEXT, bytes);
    return new String(bytes, UTF_8);
  }
}
