# Questions about endpoints, which are not in the standard. docs/clarifying.md describes the fields.

- id: rank-of-a-thread
  title: Whose rank does a thread get when a process has several endpoints?
  sections: [7.4.1, 11.6.1]
  problem: >-
    In the standard a rank names a process, and all its threads share it. Each proposal for
    endpoints has to say what MPI_Comm_rank gives instead, also to a thread that has no endpoint.
  experiment: Threads ask for their ranks under each of the three models, attached and not. It needs --extensions.
  rules:
    - endpoints.rank-of-attached
    - endpoints.unattached-call
    - endpoints.handle-names-endpoint
    - endpoints.handle-ranks
    - endpoints.threadcomm-rank-blocks
  readings:
    - says: That of the endpoint to which it is attached. Without one, the call is an error.
      change: In 11.6.1, let threads attach to endpoints. In 7.4.1, give the rank of the caller's endpoint.
      holds: [endpoints.rank-of-attached]
      addition: true
    - says: That of the handle which it passes, whichever thread it is.
      change: Add MPI_Comm_create_endpoints, which returns a handle for each rank. Section 7.4.1 stays as it is.
      holds: [endpoints.handle-names-endpoint, endpoints.handle-ranks]
      addition: true
    - says: The one that it was given when it started a thread communicator.
      change: Add thread communicators. In 7.4.1, make the rank in one depend on the calling thread.
      holds: [endpoints.threadcomm-rank-blocks]
      addition: true
  users: Where the rank depends on the thread, a task that moves to another thread changes its rank.
  references: [https://github.com/mpi-forum/mpi-issues/issues/56, https://lists.mpi-forum.org/pipermail/mpiwg-hybridpm/2010-January/000148.html]

- id: communicators-across-threads
  title: What does MPI_Comm_endpoint give, and may a communicator pass from one thread to another?
  sections: [11.6.1]
  problem: >-
    Any thread may use any handle of its process. If a communicator belongs to an endpoint, handing
    it to another thread has to be either forbidden or given a meaning.
  experiment: A communicator is handed to another thread under each of the three models. It needs --extensions.
  rules:
    - endpoints.comm-endpoint
    - endpoints.foreign-communicator
    - endpoints.detach-preserves
    - endpoints.handle-names-endpoint
    - endpoints.threadcomm-restarts
    - endpoints.inactive-threadcomm
  readings:
    - says: It gives the caller's endpoint, and a communicator passes to another thread only with that endpoint.
      change: In 11.6.1, tie each communicator handle to the endpoint under which it was made.
      holds: [endpoints.comm-endpoint]
      addition: true
    - says: No such query is needed. The handle is the endpoint, and any thread may use it.
      change: Add MPI_Comm_create_endpoints. Section 11.6.1 stays as it is.
      holds: [endpoints.handle-names-endpoint]
      addition: true
    - says: All threads share one handle, which a thread may use between its own start and finish.
      change: Add thread communicators, and except them in 11.6.1.
      holds: [endpoints.threadcomm-restarts]
      addition: true
  users: A library that caches a communicator and is called from several threads works unchanged only under the second reading.
  references: [https://github.com/mpi-forum/mpi-issues/issues/56, https://lists.mpi-forum.org/pipermail/mpiwg-hybridpm/2013-March/000471.html]
