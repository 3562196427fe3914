package io.github.mpitck.harness.worker;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.loading.Adapters;
import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.spi.AdapterException;
import io.github.mpitck.spi.SymbolTable;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The life of a rank: it initializes MPI, runs the tests that it is told to, and finalizes. */
public final class Worker {
  /** Makes a rank's library, and may leave remarks for the results. */
  public interface Loader {
    /** The library, not yet initialized. */
    Mpi load(Consumer<String> remarks) throws ReflectiveOperationException;

    /** What to call an implementation that does not name itself. */
    default String name() {
      return "";
    }

    /** The symbols of the library that was loaded, if it is a native one. */
    default Optional<SymbolTable> symbols() {
      return Optional.empty();
    }
  }

  private final Link link;
  private final Journal journal;
  private final Map<String, Sweep> sweeps = new HashMap<>();
  private final ClassLoader tests = Thread.currentThread().getContextClassLoader();

  /** A worker that reports over a link, and finds tests as the calling thread finds classes. */
  public Worker(Link link, Journal journal) {
    this.link = link;
    this.journal = journal;
  }

  /** Serves the runner until it says stop. */
  public void serve(Loader loader, JobShape shape) throws InterruptedException {
    Session session;
    try {
      var remarks = new ArrayList<String>();
      session = new Session(loader.load(remarks::add), loader.name(), shape, journal, remarks);
    } catch (Throwable e) {
      link.send(new Event.CannotStart(whyNotStarted(e)));
      return;
    }
    link.send(session.ready);
    while (true) {
      Command command = link.commands().take();
      if (command instanceof Command.Run run) {
        link.send(new RunningRank(session, link, run, sweep(run)).execute());
      } else if (command instanceof Command.JudgeBy judgeBy) {
        session.judgeBy(judgeBy.standard());
      } else if (command instanceof Command.LookUp lookUp) {
        SymbolTable symbols = loader.symbols().orElseThrow();
        link.send(
            new Event.LookedUp(
                symbols.hasStandardAbi(),
                lookUp.names().stream().filter(name -> !symbols.exports(name)).toList()));
      } else if (command instanceof Command.ListLacking) {
        link.send(new Event.Procedures(session.lacking()));
      } else if (command instanceof Command.ListCalled) {
        link.send(new Event.Procedures(session.tracer.called()));
      } else if (command instanceof Command.Stop) {
        link.send(new Event.Finalized(finish(session)));
        return;
      }
    }
  }

  private static String whyNotStarted(Throwable thrown) {
    return switch (thrown) {
      case AdapterException _, UnsupportedException _ -> String.valueOf(thrown.getMessage());
      case InvocationTargetException _, ExceptionInInitializerError _
          when thrown.getCause() != null ->
          whyNotStarted(thrown.getCause());
      case NoClassDefFoundError _ -> Adapters.whyNotLoaded(thrown);
      default -> "MPI could not be initialized: " + Checks.describe(thrown);
    };
  }

  private String finish(Session session) {
    try {
      session.finish();
      return "";
    } catch (Throwable e) {
      return Checks.describe(e);
    }
  }

  private Sweep sweep(Command.Run run) {
    if (!sweeps.containsKey(run.sweep())) {
      try {
        Sweep.in(tests.loadClass(run.testClass())).forEach(sweep -> sweeps.put(sweep.id(), sweep));
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException("the worker's class path is not the runner's", e);
      }
    }
    return requireNonNull(sweeps.get(run.sweep()));
  }
}
