# Persistent requests. CONTRIBUTING.md describes the fields.

- id: persistent.init-sends-nothing
  section: "3.9"
  statement: Creating a persistent send involves no communication, so no message exists until it is started.
- id: persistent.inactive-receive-takes-nothing
  section: "3.9"
  statement: A persistent receive matches no message before it is started or after it is completed.
- id: persistent.created-inactive
  section: "3.9"
  statement: A new persistent request is inactive, so a completion call on it returns at once and keeps its handle.
- id: persistent.completion-keeps-request
  section: "3.9"
  statement: Every completion call leaves a persistent request allocated and inactive.
- id: persistent.restarts
  section: "3.9"
  statement: A persistent request can be started again after each completion, and each start is one new communication.
- id: persistent.start-reads-buffer
  section: "3.9"
  statement: A persistent send carries what its buffer holds when it is started, not when it was created.
- id: persistent.arguments-stay-bound
  section: "3.9"
  statement: Each start uses the arguments of the creating call; a wildcard stays a wildcard, and the count is not cut to an earlier message's.
- id: persistent.status-is-of-latest-start
  section: "3.9"
  statement: The status of a persistent receive describes the message of its latest start.
- id: persistent.start-keeps-mode
  section: "3.9"
  statement: Every start of a persistent send has the mode that it was created with, as its nonblocking counterpart would.
- id: persistent.startall-starts-each
  section: "3.9"
  statement: MPI_Startall has the effect of MPI_Start on each of its requests, in some order, for any length of list.
- id: persistent.startall-order
  section: "3.9"
  level: allowed
  outcomes: [in list order, in another order]
  statement: MPI_Startall may start its requests in any order.
- id: persistent.free-inactive
  section: "3.9"
  statement: MPI_Request_free on an inactive persistent request, started before or not, sets its handle to MPI_REQUEST_NULL.
- id: persistent.freed-send-is-delivered
  section: "3.9"
  statement: A persistent send that is freed while active is deallocated only afterwards, so its message is still delivered.
- id: persistent.proc-null-restarts
  section: "3.10"
  statement: A persistent request whose peer is MPI_PROC_NULL can be started and completed any number of times.
- id: persistent.start-keeps-handle
  section: "3.9"
  level: disputed
  statement: MPI_Start does not change the value of the request handle.
  question: The handle is an INOUT argument of MPI_Start, but nothing says whether its value may change.
- id: persistent.cancel-inactive
  section: 3.8.4
  level: disputed
  outcomes: [MPI_SUCCESS]
  statement: MPI_Cancel on an inactive persistent request has no effect.
  question: MPI_Cancel is defined for a pending operation. The text does not say whether a call on an inactive request is erroneous.

- id: persistent.start-during-wait
  section: 11.6.2
  since: "2.0"
  level: disputed
  statement: A request that one thread starts while it is in the list of another thread's MPI_Waitall is completed by that call or by a later one.
  question: Two threads may not wait on one request, but nothing is said of a start that meets a wait.
