package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;

/** Three ways for a process to have several ranks. None of them is in the standard. */
public interface Endpoints {
  /**
   * {@code MPIX_Endpoint_create} (proposal A): gives this process its endpoints, collectively and
   * before any communication. From then on {@code MPI_COMM_WORLD} holds every endpoint, and only an
   * attached thread may call MPI. The caller stays attached to the first.
   */
  @C(value = "MPIX_Endpoint_create", section = "A")
  default void endpointCreate(int count, @Out EndpointId[] endpoints) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Thread_attach} (proposal A): makes the calling thread the only one that acts for an
   * endpoint.
   */
  @C(value = "MPIX_Thread_attach", section = "A")
  default void threadAttach(EndpointId endpoint) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Thread_detach} (proposal A): leaves the caller's endpoint, with all its handles and
   * messages, to another thread.
   */
  @C(value = "MPIX_Thread_detach", section = "A")
  default void threadDetach() {
    throw new UnsupportedException();
  }

  /** {@code MPIX_Comm_endpoint} (proposal A): the endpoint that the caller is attached to. */
  @C(value = "MPIX_Comm_endpoint", section = "A")
  default EndpointId commEndpoint(Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Comm_create_endpoints} (proposal B): makes one communicator, collectively, and gives
   * a handle for each rank that is local.
   */
  @C(value = "MPI_Comm_create_endpoints", section = "B")
  default void commCreateEndpoints(Comm parent, int myNumEp, Info info, @Out Comm[] outputComms) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Threadcomm_init} (proposal C): makes a communicator, collectively, in which each of
   * this many threads will have a rank.
   */
  @C(value = "MPIX_Threadcomm_init", section = "C")
  default Comm threadcommInit(Comm comm, int numThreads) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Threadcomm_start} (proposal C): gives the calling thread a rank, once all the
   * process's threads have come.
   */
  @C(value = "MPIX_Threadcomm_start", section = "C")
  default void threadcommStart(Comm threadcomm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Threadcomm_finish} (proposal C): gives the calling thread's rank up, once all the
   * process's threads have come.
   */
  @C(value = "MPIX_Threadcomm_finish", section = "C")
  default void threadcommFinish(Comm threadcomm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Threadcomm_free} (proposal C): frees a thread communicator that no thread is using.
   */
  @C(value = "MPIX_Threadcomm_free", section = "C")
  default void threadcommFree(@InOut Comm threadcomm) {
    throw new UnsupportedException();
  }
}
