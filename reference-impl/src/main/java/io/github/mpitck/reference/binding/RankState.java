package io.github.mpitck.reference.binding;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.reference.engine.AttachedBuffer;
import io.github.mpitck.reference.engine.Endpoint;
import io.github.mpitck.reference.engine.Engine;
import io.github.mpitck.reference.error.JobAborted;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.transport.Address;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Everything that one rank knows, and the frame in which each of its calls runs. */
final class RankState {
  /** With no buffer attached, MPI behaves as if an empty one were (§3.6). */
  private static final AttachedBuffer NO_BUFFER = new AttachedBuffer(MemorySegment.NULL);

  final ProcessState process;
  final Engine engine;
  final Endpoint endpoint;
  final Handles handles;
  final BufferSlot buffer = new BufferSlot();
  final Communicator self;

  RankState(ProcessState process, Endpoint endpoint) {
    this.process = process;
    this.endpoint = endpoint;
    engine = process.engine;
    handles = new Handles(process.handles);
    handles.predefine(Errhandler.ERRORS_ARE_FATAL, ErrorHandler.BuiltIn.FATAL);
    handles.predefine(Errhandler.ERRORS_RETURN, ErrorHandler.BuiltIn.RETURN);
    self =
        join(
            Comm.SELF,
            Communicator.SELF_CONTEXT,
            List.of(endpoint.address()),
            ErrorHandler.BuiltIn.FATAL);
  }

  /** Makes a predefined handle stand for a communicator that this rank is in. */
  Communicator join(Comm predefined, long context, List<Address> members, ErrorHandler handler) {
    var comm = new Communicator(endpoint, context, members, handler);
    comm.knownAs(requireNonNull(predefined.value()));
    handles.predefine(predefined, comm);
    return comm;
  }

  /** The communicator that a handle means to the calling thread. */
  Communicator communicator(Comm handle) {
    if (handle.value() instanceof ThreadCommunicator) {
      var shared = handles.resolve(handle, ThreadCommunicator.class, ErrorClass.ERR_COMM);
      return raisingOn(shared.ranks().getFirst(), shared::current);
    }
    return handles.resolve(handle, Communicator.class, ErrorClass.ERR_COMM).settled();
  }

  /** Where a buffered send on a communicator keeps its message. */
  AttachedBuffer sendSpace(Communicator comm) {
    return comm.buffer.find().or(buffer::find).orElse(NO_BUFFER);
  }

  /** For a send that is not buffered. */
  AttachedBuffer sendSpace() {
    return NO_BUFFER;
  }

  /** Runs a call. Its errors go to the handler of {@code MPI_COMM_SELF} (§2.8). */
  <T> T call(Supplier<T> body) {
    return callFromAnyThread(
        () -> {
          process.requireRunning();
          process.requireAttached();
          return body.get();
        });
  }

  /** The same for a call that needs neither a running library nor an attached thread (§11.4.1). */
  <T> T callFromAnyThread(Supplier<T> body) {
    return engine.locked(() -> raisingOn(self, body));
  }

  void runFromAnyThread(Runnable body) {
    callFromAnyThread(
        () -> {
          body.run();
          return true;
        });
  }

  /** Runs a call on a communicator. Its errors go to that communicator's handler. */
  <T> T call(Comm handle, Function<Communicator, T> body) {
    return call(
        () -> {
          Communicator comm = communicator(handle);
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
      user.function.handle(comm.handle(), code);
    } else if (comm.handler() == ErrorHandler.BuiltIn.FATAL) {
      String reason =
          "fatal error on %s: %s".formatted(comm.endpoint.address(), error.returned().getMessage());
      engine.transport().abort(reason);
      return new JobAborted(reason);
    }
    return error.returned();
  }
}
