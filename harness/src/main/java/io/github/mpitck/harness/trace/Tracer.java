package io.github.mpitck.harness.trace;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.test.NotApplicable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Stands between tests and a library. It writes each call to the journal, and stops one that the
 * library lacks or that its version of the standard does not have.
 */
public final class Tracer implements InvocationHandler {
  private static final Object[] NO_VALUES = {};

  private final Mpi library;
  private final MpiVersion version;
  private final Journal journal;
  private final Set<String> available = ConcurrentHashMap.newKeySet();

  private final Set<String> called = ConcurrentHashMap.newKeySet();

  /** Callbacks and other threads make calls while one is under way. */
  private final Deque<String> unfinished = new ArrayDeque<>();

  private volatile CallText text = new CallText();

  /** Traces a library that claims a version of the standard. */
  public Tracer(Mpi library, MpiVersion version, Journal journal) {
    this.library = library;
    this.version = version;
    this.journal = journal;
  }

  /** The library as tests see it. */
  public Mpi traced() {
    return (Mpi)
        Proxy.newProxyInstance(Mpi.class.getClassLoader(), new Class<?>[] {Mpi.class}, this);
  }

  /** Starts the trace of a new test. */
  public void restart() {
    text = new CallText();
    called.clear();
    journal.clear();
  }

  /** The procedures that the test itself has called, rather than its set-up or clean-up. */
  public List<String> called() {
    return List.copyOf(called);
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given) {
    Object[] values = given == null ? NO_VALUES : given;
    Procedure procedure = Procedure.of(method).orElse(null);
    if (procedure == null) {
      return Forwarding.call(library, method, values);
    }
    requireAvailable(procedure);
    if (journal.activity() == Journal.Activity.TEST) {
      called.add(procedure.name());
    }
    String call = text.before(procedure, values);
    enter(call);
    try {
      Object result = Forwarding.call(library, method, values);
      journal.addCall(call + text.after(procedure, values, result));
      return result;
    } catch (MpiException e) {
      journal.addCall(call + " -> " + e.errorClass().cName());
      throw e;
    } finally {
      leave(call);
    }
  }

  private synchronized void enter(String call) {
    unfinished.add(call);
    journal.setCurrentCall(call);
  }

  private synchronized void leave(String call) {
    unfinished.removeLastOccurrence(call);
    journal.setCurrentCall(unfinished.isEmpty() ? "" : unfinished.getLast());
  }

  private void requireAvailable(Procedure procedure) {
    if (available.contains(procedure.name())) {
      return;
    }
    if (procedure.since().isAfter(version)) {
      throw new NotApplicable(procedure.name() + " came with MPI " + procedure.since());
    }
    if (!library.supports(procedure)) {
      throw procedure.isExtension()
          ? new NotApplicable("the library does not have " + procedure.name())
          : new UnsupportedException(procedure.name());
    }
    available.add(procedure.name());
  }
}
