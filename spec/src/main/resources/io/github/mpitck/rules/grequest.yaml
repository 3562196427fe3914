# Generalized requests. CONTRIBUTING.md describes the fields.

# Starting and completing
- id: grequest.start-gives-handle
  section: "13.2"
  since: "2.0"
  statement: MPI_Grequest_start returns a handle that is not null and differs from that of every other live generalized request.
- id: grequest.extra-state-passed
  section: "13.2"
  since: "2.0"
  statement: Each callback is given the extra_state with which its own request was started.
- id: grequest.pending-until-declared
  section: "13.2"
  since: "2.0"
  statement: No test or inspection reports a generalized request before MPI_Grequest_complete has been called on it.
- id: grequest.wait-blocks-until-declared
  section: "13.2"
  since: "2.0"
  statement: No wait returns with a generalized request before MPI_Grequest_complete has been called on it.
- id: grequest.complete-once-declared
  section: "13.2"
  since: "2.0"
  statement: After MPI_Grequest_complete, every wait and test completes the request, and every inspection finds it complete.
- id: grequest.declared-from-another-thread
  section: "13.2"
  since: "2.0"
  statement: A wait that is blocked on a generalized request returns when another thread calls MPI_Grequest_complete.
- id: grequest.handle-nulled
  section: "13.2"
  since: "2.0"
  statement: A wait or test that completes a generalized request, and MPI_Request_free, set its handle to MPI_REQUEST_NULL.
- id: grequest.mixes-with-other-requests
  section: "13.2"
  since: "2.0"
  statement: Generalized and ordinary requests may share a list, and each is reported at its position, with its own status, when it is complete.

# query_fn
- id: grequest.query-on-completion
  section: "13.2"
  since: "2.0"
  statement: The wait or test that completes a generalized request invokes its query_fn.
- id: grequest.query-on-get-status
  section: "13.2"
  since: "2.0"
  statement: Each MPI_Request_get_status, or form of it for lists, that finds a generalized request complete invokes its query_fn.
- id: grequest.query-only-when-complete
  section: "13.2"
  since: "2.0"
  statement: query_fn is never invoked before MPI_Grequest_complete has been called on its request.
- id: grequest.query-sets-status
  section: "13.2"
  since: "2.0"
  statement: The source, tag and count that query_fn sets are those that the MPI call returns for that request.
- id: grequest.query-decides-cancelled
  section: "13.2"
  since: "2.0"
  statement: MPI_Test_cancelled gives what query_fn set, whether or not MPI_Cancel was called.
- id: grequest.query-gets-callers-status
  section: "13.2"
  since: "2.0"
  statement: query_fn is given the very status variable that the user passed to the MPI call.
  question: The text says so plainly, but libraries pass a status of their own and copy from it. Is that meant to be allowed?
- id: grequest.query-gets-status-when-ignored
  section: "13.2"
  since: "2.0"
  statement: When the user ignores statuses, query_fn is still given a valid status object.
- id: grequest.query-count
  section: "13.2"
  since: "2.0"
  level: allowed
  outcomes: [once, several times]
  statement: query_fn may be invoked more than once for one request.

# free_fn
- id: grequest.free-on-completion
  section: "13.2"
  since: "2.0"
  statement: The wait or test that completes a generalized request invokes its free_fn.
- id: grequest.free-after-query
  section: "13.2"
  since: "2.0"
  statement: free_fn comes after the last query_fn of the same request.
- id: grequest.free-only-once
  section: "13.2"
  since: "2.0"
  statement: free_fn is invoked only once for a request.
- id: grequest.free-not-early
  section: "13.2"
  since: "2.0"
  statement: free_fn is not invoked for a request that is still live, as after MPI_Grequest_complete alone, an inspection, MPI_Cancel or a call that completed only others.
- id: grequest.free-in-request-free
  section: "13.2"
  since: "2.0"
  statement: MPI_Request_free on a generalized request that is already complete invokes free_fn.
- id: grequest.free-in-complete
  section: "13.2"
  since: "2.0"
  statement: If MPI_Request_free comes first, free_fn is invoked not by it but by MPI_Grequest_complete, on a copy of the handle.
- id: grequest.allocated-during-free
  section: "13.2"
  since: "2.0"
  statement: A request is not deallocated until its free_fn has returned, so a request that free_fn starts gets another handle.
- id: grequest.callback-order
  section: "13.2"
  since: "2.0"
  level: allowed
  outcomes: [order of the list, another order]
  statement: A call that completes several generalized requests may invoke their callbacks in any order.

# cancel_fn
- id: grequest.cancel-invokes-callback
  section: "13.2"
  since: "2.0"
  statement: MPI_Cancel invokes the cancel_fn of its request, complete or not, and nothing else invokes it.
- id: grequest.cancel-told-if-complete
  section: "13.2"
  since: "2.0"
  statement: cancel_fn is told whether MPI_Grequest_complete has been called on the request.
- id: grequest.cancel-does-not-complete
  section: "13.2"
  since: "2.0"
  statement: MPI_Cancel only starts the cancellation; the request stays pending until MPI_Grequest_complete.

# What callbacks may do
- id: grequest.callbacks-may-call-mpi
  section: "13.2"
  since: "2.0"
  statement: A callback may make MPI calls, at any thread level, including communication that is sure to end and MPI_Grequest_complete.

# Error codes from callbacks
- id: grequest.cancel-error-returned
  section: "13.2"
  since: "2.0"
  statement: MPI_Cancel returns the error code of cancel_fn.
- id: grequest.query-error-returned
  section: "13.2"
  since: "2.0"
  statement: MPI_Request_get_status returns the error code of query_fn.
- id: grequest.free-error-returned
  section: "13.2"
  since: "2.0"
  statement: MPI_Wait, MPI_Test, MPI_Waitany and MPI_Testany return the error code of free_fn, whether or not query_fn failed too.
  question: What is left of a request whose free_fn fails is not stated, but the code to return is.
- id: grequest.free-error-from-request-free
  section: "13.2"
  since: "2.0"
  statement: An MPI_Request_free that invokes free_fn returns its error code.
- id: grequest.free-error-from-complete
  section: "13.2"
  since: "2.0"
  statement: An MPI_Grequest_complete that invokes free_fn returns its error code.
  question: The text makes no exception for this call, but libraries drop the code. Is that meant to be allowed?
- id: grequest.free-error-in-status
  section: "13.2"
  since: "2.0"
  statement: If a free_fn fails in a call with an array of statuses, the call returns MPI_ERR_IN_STATUS, and each completed generalized request has the code of its own free_fn in its status.
- id: grequest.error-invokes-handler
  section: "13.2"
  since: "2.0"
  statement: An error code from a callback is dealt with like any other error of the call, and so invokes an error handler.
- id: grequest.error-on-comm-self
  section: "9.3"
  since: "4.0"
  statement: A generalized request has no communicator, so an error from its callbacks is raised on MPI_COMM_SELF.

# Where the text is unclear
- id: grequest.query-error-alone
  section: "13.2"
  since: "2.0"
  level: disputed
  statement: A wait or test reports the error of query_fn if free_fn then succeeds.
  question: The call returns the code of the last callback, which is MPI_SUCCESS here, yet the advice has the library pass on the code of query_fn. Is that error lost?
- id: grequest.query-by-unfinished-testall
  section: "13.2"
  since: "2.0"
  level: disputed
  outcomes: [not invoked]
  statement: An MPI_Testall that gives false does not invoke the query_fn of a request that is complete.
  question: The text lists the calls that invoke query_fn, but does not say that no other does.
- id: grequest.handle-after-failed-free
  section: "13.2"
  since: "2.0"
  level: disputed
  statement: A wait or test whose free_fn fails still sets the handle to MPI_REQUEST_NULL.
  question: The text does not say whether a request whose free_fn failed has been deallocated.

- id: grequest.callbacks-on-waiting-thread
  section: "13.2"
  since: "2.0"
  level: disputed
  statement: The query_fn and free_fn of a generalized request run on the thread that waits for it, not on the one that declares it complete.
  question: The text names the call that invokes each callback, but no thread. May a library run them elsewhere?

- id: grequest.handler-comes-last
  section: "13.2"
  since: "2.0"
  level: disputed
  statement: When a callback fails in a wait or test, the error handler runs after both query_fn and free_fn.
  question: The call deals with the code of each callback. The text does not say whether it does so at once or at its end.

- id: grequest.calls-after-failure
  section: "13.2"
  since: "2.0"
  level: disputed
  statement: A wait or test in which query_fn or free_fn fails still invokes both, and the one that failed only once.
  question: The text does not say whether a call that meets a failing callback goes on, or tries it again.
