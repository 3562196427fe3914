package io.github.mpitck.harness.seating;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.discovery.JobShape;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** One process of a job, with a seat for each of its ranks. Each seat has a thread of its own. */
public final class Host {
  /** The library, once the first seat has initialized it and made the endpoints. */
  record Opened(Model model, ThreadLevel provided) {}

  private final Mpi library;
  private final JobShape shape;
  private final CompletableFuture<Opened> opened = new CompletableFuture<>();
  private final List<CompletableFuture<?>> departures = new ArrayList<>();

  /** A process whose library is not yet initialized. */
  public Host(Mpi library, JobShape shape) {
    this.library = library;
    this.shape = shape;
    for (int seat = 0; seat < shape.ranksPerProcess(); seat++) {
      departures.add(new CompletableFuture<>());
    }
  }

  /** The library as the rank in a seat sees it: as if it were a process. */
  public Mpi seat(int number) {
    if (!shape.hosting().hasEndpoints()) {
      return library;
    }
    return (Mpi)
        Proxy.newProxyInstance(
            Mpi.class.getClassLoader(),
            new Class<?>[] {Mpi.class},
            new Seat(this, library, number));
  }

  Opened open(int seat, ThreadLevel required) {
    if (seat == 0) {
      opened.completeAsync(() -> initialize(required), Runnable::run);
    }
    return await(opened);
  }

  void close(int seat, Runnable leave) {
    await(
        departures
            .get(seat)
            .completeAsync(
                () -> {
                  leave.run();
                  return null;
                },
                Runnable::run));
    if (seat == 0) {
      departures.forEach(Host::await);
      await(opened).model().close();
      library.finalizeMpi();
    }
  }

  private Opened initialize(ThreadLevel required) {
    ThreadLevel provided = library.initThread(required);
    library.commSetErrhandler(Comm.WORLD, Errhandler.ERRORS_RETURN);
    library.commSetErrhandler(Comm.SELF, Errhandler.ERRORS_RETURN);
    int seats = shape.ranksPerProcess();
    Model model =
        switch (shape.hosting()) {
          case ATTACHED_WITHIN, ATTACHED_ACROSS -> new AttachModel(library, seats);
          case HANDLES_WITHIN, HANDLES_ACROSS -> new HandleModel(library, seats);
          default -> new ThreadModel(library, seats, shape.processes() == 1);
        };
    model.open();
    return new Opened(model, provided);
  }

  static void inBackground(Runnable task) {
    Thread.ofPlatform().daemon().name("spare-endpoint").start(task);
  }

  /** The value, or what its computation threw. */
  static <T> T await(Future<T> future) {
    try {
      return future.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the job has ended", e);
    }
  }
}
