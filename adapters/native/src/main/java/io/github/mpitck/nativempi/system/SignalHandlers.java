package io.github.mpitck.nativempi.system;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * The JVM's handlers for the signals that it raises on purpose. Some libraries replace them when
 * they are loaded or initialized, and the JVM then dies at its next null check or safepoint.
 */
public final class SignalHandlers {
  /** SIGILL, SIGTRAP, SIGBUS, SIGFPE, SIGSEGV and SIGUSR2 on Linux. */
  private static final int[] SIGNALS = {4, 5, 7, 8, 11, 12};

  /** More than {@code struct sigaction} takes; it is only copied, never read. */
  private static final int ACTION_BYTES = 256;

  private final CFunction sigaction = CFunction.libc("sigaction");
  private final MemorySegment actions =
      Arena.ofAuto().allocate((long) SIGNALS.length * ACTION_BYTES, Long.BYTES);

  private SignalHandlers() {}

  /** Remembers the present handlers. */
  public static SignalHandlers save() {
    var handlers = new SignalHandlers();
    for (int i = 0; i < SIGNALS.length; i++) {
      handlers.sigaction.call(SIGNALS[i], 0, handlers.action(i));
    }
    return handlers;
  }

  /** Puts them back. */
  public void restore() {
    for (int i = 0; i < SIGNALS.length; i++) {
      sigaction.call(SIGNALS[i], action(i), 0);
    }
  }

  private long action(int index) {
    return actions.address() + (long) index * ACTION_BYTES;
  }
}
