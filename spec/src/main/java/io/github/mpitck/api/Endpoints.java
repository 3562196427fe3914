package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;

/** Three ways for a process to have several ranks. None of them is in the standard. */
public interface Endpoints {
  /**
   * Gives this process its endpoints, collectively and before any communication. From then on
   * {@code MPI_COMM_WORLD} holds every endpoint, and only an attached thread may call MPI. The
   * caller stays attached to the first.
   */
  @C(value = "MPIX_Endpoint_create", section = "A")
  default void endpointCreate(int count, @Out EndpointId[] endpoints) {
    throw new UnsupportedException();
  }

  /** Makes the calling thread the only one that acts for an endpoint. */
  @C(value = "MPIX_Thread_attach", section = "A")
  default void threadAttach(EndpointId endpoint) {
    throw new UnsupportedException();
  }

  /** Leaves the caller's endpoint, with all its handles and messages, to another thread. */
  @C(value = "MPIX_Thread_detach", section = "A")
  default void threadDetach() {
    throw new UnsupportedException();
  }

  /** The endpoint that the caller is attached to. */
  @C(value = "MPIX_Comm_endpoint", section = "A")
  default EndpointId commEndpoint(Comm comm) {
    throw new UnsupportedException();
  }

  /** Makes one communicator, collectively, and gives a handle for each rank that is local. */
  @C(value = "MPI_Comm_create_endpoints", section = "B")
  default void commCreateEndpoints(Comm parent, int myNumEp, Info info, @Out Comm[] outputComms) {
    throw new UnsupportedException();
  }

  /** Makes a communicator, collectively, in which each of this many threads will have a rank. */
  @C(value = "MPIX_Threadcomm_init", section = "C")
  default Comm threadcommInit(Comm comm, int numThreads) {
    throw new UnsupportedException();
  }

  /** Gives the calling thread a rank, once all the process's threads have come. */
  @C(value = "MPIX_Threadcomm_start", section = "C")
  default void threadcommStart(Comm threadcomm) {
    throw new UnsupportedException();
  }

  /** Gives the calling thread's rank up, once all the process's threads have come. */
  @C(value = "MPIX_Threadcomm_finish", section = "C")
  default void threadcommFinish(Comm threadcomm) {
    throw new UnsupportedException();
  }

  /** Frees a thread communicator that no thread is using. */
  @C(value = "MPIX_Threadcomm_free", section = "C")
  default void threadcommFree(@InOut Comm threadcomm) {
    throw new UnsupportedException();
  }
}
