# Questions about generalized requests. docs/clarifying.md describes the fields.

- id: failing-callbacks
  title: What is left after free_fn fails, and is an error of query_fn lost?
  sections: ["13.2"]
  problem: >-
    A call returns the code of the callback that it invoked, but a wait invokes two and returns the
    code of the last. Taken literally, a failure of query_fn vanishes when free_fn succeeds. Nor is
    it said whether a request whose free_fn failed is gone.
  experiment: Each callback fails in turn under each completion call. The code, the handle and the number of calls are recorded.
  rules:
    - grequest.query-error-alone
    - grequest.handle-after-failed-free
    - grequest.calls-after-failure
    - grequest.free-error-returned
  answer: >-
    In part. A wait or test with one status returns the code of a free_fn that fails. The fate of
    the handle, and of an error of query_fn alone, is open.
  readings:
    - says: The code of free_fn is returned even if it is MPI_SUCCESS, and the request is gone.
      change: In 13.2, say that the code of query_fn is dropped, and that the handle becomes null in any case.
      holds: [grequest.free-error-returned]
      sees: {grequest.query-error-alone: [lost], grequest.handle-after-failed-free: ["null"]}
    - says: The code of the last callback that failed is returned, and the request is gone.
      change: In 13.2, return the code of query_fn if free_fn succeeds, and say that the handle becomes null in any case.
      holds: [grequest.free-error-returned]
      sees: {grequest.query-error-alone: [reported], grequest.handle-after-failed-free: ["null"]}
  users: A layered library that reports a failed operation from query_fn may have it pass for a success.
  references: [https://github.com/open-mpi/ompi/issues/11681, https://github.com/open-mpi/ompi/pull/12392]

- id: generalized-and-native
  title: How does a generalized request differ from one of the library's own?
  sections: ["13.2"]
  problem: >-
    Both kinds go into the same lists. It is less plain who drives a generalized request, and on
    which thread its callbacks run.
  experiment: >-
    One thread calls MPI_Waitany on a receive and a generalized request, which another thread
    declares complete. Each callback records its thread.
  rules: [grequest.callbacks-on-waiting-thread, grequest.mixes-with-other-requests, grequest.pending-until-declared]
  answer: >-
    The library drives its own requests, while the program drives a generalized one and ends it with
    MPI_Grequest_complete. The wait or test then treats both alike, and invokes query_fn and
    free_fn. The text names that call, and no thread.
  readings:
    - says: The kinds mix freely, and the callbacks run on the thread of the wait.
      holds: [grequest.mixes-with-other-requests, grequest.pending-until-declared]
      sees:
        grequest.callbacks-on-waiting-thread: ["query_fn on the waiting thread, free_fn on the waiting thread"]
    - says: The kinds mix freely, and the callbacks may run on any thread during the wait.
      change: In 13.2, say that the library chooses the thread.
      holds: [grequest.mixes-with-other-requests, grequest.pending-until-declared]
  users: A generalized request needs a thread or a polling loop of the program's own. Callbacks that use thread-local state need the first reading.

- id: who-frees-a-request
  title: Is the handle of a user-defined request null after completion, and who frees the request?
  sections: ["13.2"]
  problem: >-
    The program declares such a request complete, and also waits for it or frees it, in either
    order. The meta requests that were drafted for MPI-2 left open which of these calls ends its life.
  experiment: The three calls are made in each legal order. The handle and the calls of free_fn are checked after each.
  rules:
    - grequest.handle-nulled
    - grequest.free-on-completion
    - grequest.free-in-request-free
    - grequest.free-in-complete
    - grequest.free-only-once
    - xrequest.completion-nulls-handle
    - xrequest.completion-frees-instance
  answer: >-
    For generalized requests, the wait or test that completes one invokes free_fn and nulls the
    handle. MPI_Request_free nulls it too, and free_fn then runs in that call or in
    MPI_Grequest_complete, whichever is later.
  readings:
    - says: The library frees the request once, when it is both complete and given up.
      holds:
        - grequest.handle-nulled
        - grequest.free-on-completion
        - grequest.free-in-request-free
        - grequest.free-in-complete
        - grequest.free-only-once
  users: State that free_fn releases is released too early, or never, where a library departs from this.

- id: callbacks-before-handler
  title: Do the callbacks that complete a user-defined request run before a handler does?
  sections: ["13.2"]
  problem: >-
    The meta requests that were drafted for MPI-2 had a complete function and a handler, in no
    stated order. The nearest case in the standard is the error handler that a failing callback sets off.
  experiment: >-
    Either query_fn or free_fn fails in a wait or test, and the order of both and of the error
    handler is logged. Only the reference has meta requests, in which the complete function comes first.
  rules: [grequest.handler-comes-last, xrequest.complete-then-handler]
  readings:
    - says: The handler runs last, if it runs at all.
      change: In 13.2, say that an error is raised only after free_fn has returned.
      sees: {grequest.handler-comes-last: ["query_fn, free_fn, error handler", "query_fn, free_fn"]}
    - says: The handler may run as soon as a callback has failed.
      change: In 13.2, say that the order of the handler and the remaining callbacks is unspecified.
  users: A handler that looks at the state of the request has to know whether free_fn has released it.
