package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.datatype.PredefinedTypes;
import io.github.mpitck.reference.datatype.Type;
import io.github.mpitck.reference.engine.Engine;
import io.github.mpitck.reference.request.Operation;
import java.lang.foreign.MemorySegment;

/**
 * A part of the reference's procedures. Each part is an interface of default methods, so that the
 * one flat API can be implemented a topic to a file.
 */
interface Calls extends Mpi {
  ProcessState process();

  /** The rank that the calling thread acts for. */
  default RankState rank() {
    return process().current();
  }

  default Engine engine() {
    return process().engine;
  }

  default Handles handles() {
    return rank().handles;
  }

  default Buffer buffer(MemorySegment memory, long count, Datatype datatype) {
    return new Buffer(memory, count, type(datatype));
  }

  default Type type(Datatype handle) {
    return PredefinedTypes.find(handle)
        .orElseGet(() -> handles().resolve(handle, Type.class, ErrorClass.ERR_TYPE));
  }

  /** A handle for an operation that has started. */
  default Request newRequest(Communicator comm, Operation operation) {
    return handles().create(new Request(), RequestObject.active(comm, operation));
  }

  default RequestObject request(Request handle) {
    return handles().resolve(handle, RequestObject.class, ErrorClass.ERR_REQUEST);
  }
}
