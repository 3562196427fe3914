package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.reference.engine.AttachedBuffer;
import io.github.mpitck.reference.engine.Endpoint;
import io.github.mpitck.reference.error.JobAborted;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Everything that one rank knows, and the frame in which each of its calls runs. */
final class RankState {
  private enum Phase {
    NEW,
    RUNNING,
    FINALIZED
  }

  final Endpoint endpoint;
  final Handles handles = new Handles();
  final BufferSlot buffer = new BufferSlot();
  final Communicator world;
  final Communicator self;

  /** With no buffer attached, MPI behaves as if an empty one were (§3.6). */
  private static final AttachedBuffer NO_BUFFER = new AttachedBuffer(MemorySegment.NULL);

  private Phase phase = Phase.NEW;
  private long contextsProposed = 2;

  RankState(Endpoint endpoint) {
    this.endpoint = endpoint;
    int address = endpoint.transport().address();
    List<Integer> everyone = IntStream.range(0, endpoint.transport().size()).boxed().toList();
    world = new Communicator(0, everyone, address, ErrorHandler.BuiltIn.FATAL);
    self = new Communicator(2, List.of(address), 0, ErrorHandler.BuiltIn.FATAL);
    handles.predefine(Comm.WORLD, world);
    handles.predefine(Comm.SELF, self);
    handles.predefine(Errhandler.ERRORS_ARE_FATAL, ErrorHandler.BuiltIn.FATAL);
    handles.predefine(Errhandler.ERRORS_RETURN, ErrorHandler.BuiltIn.RETURN);
  }

  /** Where a buffered send on a communicator keeps its message. */
  AttachedBuffer sendSpace(Communicator comm) {
    return comm.buffer.find().or(buffer::find).orElse(NO_BUFFER);
  }

  /** For a send that is not buffered. */
  AttachedBuffer sendSpace() {
    return NO_BUFFER;
  }

  /** A context that no other rank will ever propose. */
  long proposeContext() {
    return 2 * (contextsProposed++ * world.size() + world.rank());
  }

  void initialize(ThreadLevel level) {
    if (phase != Phase.NEW) {
      throw raise(self, new MpiError(ErrorClass.ERR_OTHER, "MPI can be initialized only once"));
    }
    phase = Phase.RUNNING;
    endpoint.open(level);
  }

  void finish() {
    phase = Phase.FINALIZED;
    endpoint.close();
  }

  /** Runs a call. Its errors go to the handler of {@code MPI_COMM_SELF} (§2.8). */
  <T> T call(Supplier<T> body) {
    return endpoint.locked(
        () ->
            raisingOn(
                self,
                () -> {
                  if (phase != Phase.RUNNING) {
                    throw new MpiError(
                        ErrorClass.ERR_OTHER,
                        phase == Phase.NEW ? "MPI is not initialized" : "MPI has been finalized");
                  }
                  return body.get();
                }));
  }

  /** Runs a call on a communicator. Its errors go to that communicator's handler. */
  <T> T call(Comm handle, Function<Communicator, T> body) {
    return call(
        () -> {
          Communicator comm = handles.resolve(handle, Communicator.class, ErrorClass.ERR_COMM);
          return raisingOn(comm, () -> body.apply(comm));
        });
  }

  void run(Runnable body) {
    call(
        () -> {
          body.run();
          return true;
        });
  }

  void run(Comm handle, Consumer<Communicator> body) {
    call(
        handle,
        comm -> {
          body.accept(comm);
          return true;
        });
  }

  /** Runs a part of a call whose errors belong to a communicator that it reached indirectly. */
  void runRaisingOn(Communicator comm, Runnable part) {
    try {
      part.run();
    } catch (MpiError error) {
      throw raise(comm, error);
    }
  }

  <T> T raisingOn(Communicator comm, Supplier<T> part) {
    try {
      return part.get();
    } catch (MpiError error) {
      throw raise(comm, error);
    }
  }

  /** Gives an error to a communicator's handler, and returns what the caller must then throw. */
  RuntimeException raise(Communicator comm, MpiError error) {
    if (comm.handler() instanceof ErrorHandler.User user) {
      var code = new IntRef();
      code.set(error.code());
      user.function.handle(handles.handleOf(comm, new Comm()), code);
    } else if (comm.handler() == ErrorHandler.BuiltIn.FATAL) {
      String reason =
          "fatal error on rank %d: %s".formatted(world.rank(), error.returned().getMessage());
      endpoint.transport().abort(reason);
      return new JobAborted(reason);
    }
    return error.returned();
  }
}
