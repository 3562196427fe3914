- id: endpoints.init-attaches
  section: A1
  level: extension
  own: true
  statement: Initialization attaches its caller to the process's first endpoint, which creation returns as element 0.

- id: endpoints.created-once
  section: A2
  level: extension
  own: true
  statement: MPIX_Endpoint_create raises MPI_ERR_OTHER a second time, or after any communication.

- id: endpoints.count-is-positive
  section: A2
  level: extension
  own: true
  statement: MPIX_Endpoint_create raises MPI_ERR_ARG for a count below 1.

- id: endpoints.world-holds-all
  section: A3
  level: extension
  statement: After creation MPI_COMM_WORLD holds every endpoint of every process, and they can all communicate in it.

- id: endpoints.world-order
  section: A3
  level: extension
  own: true
  statement: Endpoints are ranked in MPI_COMM_WORLD by process and then by index, whatever each process's count.

- id: endpoints.process-communicator
  section: A4
  level: extension
  own: true
  statement: MPIX_COMM_PROCESS holds the endpoints of the caller's process, by index.

- id: endpoints.self-is-one-endpoint
  section: A4
  level: extension
  own: true
  statement: MPI_COMM_SELF holds the attached endpoint alone.

- id: endpoints.attach-is-local
  section: A5
  level: extension
  own: true
  statement: Attaching and detaching need no call by any other thread or process.

- id: endpoints.conflicting-attach
  section: A5
  level: extension
  own: true
  statement: Attaching an attached thread, or to an endpoint that has a thread, raises MPI_ERR_OTHER and changes nothing.

- id: endpoints.unattached-call
  section: A6
  level: extension
  own: true
  statement: A call by an unattached thread raises MPI_ERR_OTHER.

- id: endpoints.unattached-may-inquire
  section: A6
  level: extension
  own: true
  statement: An unattached thread may call the procedures that need no initialization (§11.4.1).

- id: endpoints.rank-of-attached
  section: A7
  level: extension
  statement: MPI_Comm_rank gives the rank of the caller's attached endpoint, in MPI_COMM_WORLD too.

- id: endpoints.comm-endpoint
  section: A8
  level: extension
  statement: MPIX_Comm_endpoint gives the endpoint that the caller is attached to.

- id: endpoints.foreign-communicator
  section: A9
  level: extension
  own: true
  statement: Using a communicator under another endpoint than the one that made it raises MPI_ERR_COMM.

- id: endpoints.requests-are-private
  section: A10
  level: extension
  statement: A receive belongs to its endpoint, so a message for another endpoint of the process never completes it.

- id: endpoints.foreign-request
  section: A10
  level: extension
  own: true
  statement: Using a request under another endpoint than the one that made it raises MPI_ERR_REQUEST, and leaves it as it was.

- id: endpoints.detach-preserves
  section: A11
  level: extension
  own: true
  statement: An endpoint's handles, pending operations and queued messages are there for the next thread that attaches.

- id: endpoints.initializer-finalizes
  section: A12
  level: extension
  own: true
  statement: MPI_Finalize raises MPI_ERR_OTHER unless the initializing thread calls it and all others have detached; then it succeeds.

- id: endpoints.attached-act-as-ranks
  section: A
  level: extension
  statement: Attached endpoints match, cancel and complete as ranks do, within a process and across processes.

- id: endpoints.one-communicator
  section: B1
  level: extension
  statement: MPI_Comm_create_endpoints returns a handle for each local endpoint of one new communicator, in which all can communicate.

- id: endpoints.handle-names-endpoint
  section: B2
  level: extension
  statement: A handle identifies its endpoint, whichever thread uses it.

- id: endpoints.counts-may-differ
  section: B3
  level: extension
  statement: The new communicator's size is the sum of the counts, and a count of zero yields no handle.

- id: endpoints.handle-ranks
  section: B4
  level: extension
  statement: Handle i has rank i plus the counts of all lower ranks of the parent.

- id: endpoints.every-endpoint-joins
  section: B5
  level: extension
  statement: Every endpoint takes part in a collective call as a process would, so a barrier waits for all and a split ranks them all.

- id: endpoints.freed-one-by-one
  section: B6
  level: extension
  statement: One thread may free the handles one after another, and those that are left keep working.

- id: endpoints.attributes-not-inherited
  section: B7
  level: extension
  statement: The new communicator has none of its parent's attributes, and no copy function runs.

- id: endpoints.creation-at-any-level
  section: B8
  level: extension
  statement: Creation does not need MPI_THREAD_MULTIPLE, and one thread can then act for all its process's endpoints.

- id: endpoints.negative-count
  section: B9
  level: extension
  statement: A negative count raises MPI_ERR_ARG.

- id: endpoints.too-many-endpoints
  section: B9
  level: extension
  statement: A count that the library cannot supply raises MPI_ERR_ENDPOINTS.

- id: endpoints.one-each-is-congruent
  section: B10
  level: extension
  statement: With a count of 1 everywhere, the result is MPI_CONGRUENT to the parent.

- id: endpoints.intercommunicator-parent
  section: B11
  level: extension
  own: true
  statement: An intercommunicator as the parent raises MPI_ERR_COMM.

- id: endpoints.handles-act-as-ranks
  section: B
  level: extension
  statement: The endpoints of MPI_Comm_create_endpoints match, cancel and complete as ranks do, within a process and across processes.

- id: endpoints.threadcomm-life-cycle
  section: C1
  level: extension
  statement: One thread makes a thread communicator, several start and finish it, and freeing it afterwards sets its handle to MPI_COMM_NULL.

- id: endpoints.threadcomm-size
  section: C2
  level: extension
  statement: A thread communicator's size is the sum of the processes' counts of threads, which may differ.

- id: endpoints.start-is-a-barrier
  section: C3
  level: extension
  statement: MPIX_Threadcomm_start returns only when all the process's threads have called it.

- id: endpoints.finish-is-a-barrier
  section: C3
  level: extension
  statement: MPIX_Threadcomm_finish returns only when all the process's threads have called it.

- id: endpoints.barriers-are-local
  section: C3
  level: extension
  statement: Starting and finishing wait for no other process.

- id: endpoints.threadcomm-rank-blocks
  section: C4
  level: extension
  statement: Each process's threads have a block of consecutive ranks, one each, and the blocks are in the parent's order.

- id: endpoints.threadcomm-restarts
  section: C5
  level: extension
  statement: A thread communicator can be started and finished again and again, by other threads too.

- id: endpoints.threadcomm-at-any-level
  section: C6
  level: extension
  statement: Threads may call concurrently on a thread communicator without MPI_THREAD_MULTIPLE.

- id: endpoints.threadcomm-transfers
  section: C7
  level: extension
  statement: Blocking and nonblocking standard sends and receives work between any two threads of a thread communicator.

- id: endpoints.threadcomm-barrier
  section: C7
  level: extension
  statement: MPI_Barrier on a thread communicator waits for every thread of every process.

- id: endpoints.threadcomm-duplicates
  section: C8
  level: extension
  statement: A duplicate of a thread communicator is active at once, keeps its messages apart, and is freed by every thread.

- id: endpoints.freed-duplicate-is-null
  section: C8
  level: extension
  statement: MPI_Comm_free on a duplicate of a thread communicator sets each thread's handle to MPI_COMM_NULL.

- id: endpoints.attributes-per-thread
  section: C9
  level: extension
  statement: Each thread has its own attributes on a thread communicator.

- id: endpoints.finish-deletes-attributes
  section: C9
  level: extension
  statement: MPIX_Threadcomm_finish deletes the calling thread's attributes.

- id: endpoints.any-source-in-one-process
  section: C10
  level: extension
  statement: MPI_ANY_SOURCE works on a thread communicator whose parent has one process.

- id: endpoints.threadcomm-limits
  section: C10
  level: extension
  statement: Messages between processes work with 64 threads in a process, and with tags of 12 bits fewer than MPI_TAG_UB has.

- id: endpoints.threadcomm-has-no-limits
  section: C11
  level: extension
  own: true
  statement: Wildcards, probes, cancels, all tags and more than 64 threads work on a thread communicator.

- id: endpoints.inactive-threadcomm
  section: C11
  level: extension
  own: true
  statement: Communication on a thread communicator that the caller has not started raises MPI_ERR_COMM.

- id: endpoints.threads-act-as-ranks
  section: C
  level: extension
  statement: Within the calls that it supports, the threads of a thread communicator match and complete as ranks do, within a process and across processes.
