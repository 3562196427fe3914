# Questions about completing requests. docs/clarifying.md describes the fields.

- id: request-after-err-pending
  title: Can a request that was reported as MPI_ERR_PENDING still be completed?
  sections: [3.7.5]
  problem: >-
    The code stands for an operation that has neither failed nor completed. Nothing says that its
    request is still valid after the call that returned the error.
  experiment: >-
    A list holds a truncated receive and one whose message is held back. If the call marks the
    second as pending, it is waited for again. A library that completes the whole list gives no occasion.
  rules: [completion.pending-request-usable, completion.rest-after-failure]
  readings:
    - says: The request stays active, and a later call completes it.
      change: In 3.7.5, say that a request marked MPI_ERR_PENDING is unchanged and still has to be completed.
      sees: {completion.pending-request-usable: [usable]}
    - says: After an error nothing is promised about the request.
      change: In 3.7.5, say that the state of such a request is undefined.
  users: A program that recovers from one failed receive cannot finish the others without the first reading.
  references: [https://github.com/mpi-forum/mpi-issues/issues/841]

- id: get-status-and-progress
  title: Does polling MPI_Request_get_status alone complete an operation?
  sections: [3.7.6, "2.9"]
  problem: Until MPI 4.1 the promise that repeated calls succeed was made only for MPI_Test and its relatives.
  experiment: A receive of up to 4 MiB is polled with this call and no other, until a deadline.
  rules: [completion.get-status-progress-in-any-version, completion.get-status-makes-progress]
  answer: >-
    Yes, since MPI 4.1, which counts it among the test procedures. The change is not listed as an
    erratum, so a library that claims an earlier version is only observed.
  readings:
    - says: It makes progress as MPI_Test does.
      sees: {completion.get-status-progress-in-any-version: [completes]}
  users: A loop around this call never ends on a library that makes no progress in it.
  references: [https://github.com/mpi-forum/mpi-issues/issues/468]
