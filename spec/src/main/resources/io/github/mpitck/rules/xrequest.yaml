# Request extensions, which are not in the standard. CONTRIBUTING.md describes the fields.

# D: generalized requests that are polled
- id: xrequest.polled-status-from-query
  section: D1
  level: extension
  statement: A polled request that a call reports has the status that its query_fn set, whatever poll_fn and wait_fn wrote to theirs.
- id: xrequest.polled-freed-on-completion
  section: D1
  level: extension
  statement: The wait or test that completes a polled request invokes its free_fn once, after query_fn, and sets its handle to MPI_REQUEST_NULL; an inspection does neither.
- id: xrequest.polled-cancel
  section: D1
  level: extension
  statement: MPI_Cancel invokes the cancel_fn of a polled request, and tells it whether MPI_Grequest_complete has been called.
- id: xrequest.polled-free-is-deferred
  section: D1
  level: extension
  statement: The free_fn of a polled request that is passed to MPI_Request_free runs once, in that call or in MPI_Grequest_complete, whichever is later.
- id: xrequest.pending-until-declared
  section: D1
  level: extension
  statement: A polled request stays pending until MPI_Grequest_complete is called, however often it is polled, and even if it is cancelled.
- id: xrequest.declared-from-outside
  section: D1
  level: extension
  statement: MPI_Grequest_complete completes a polled request also when it is called outside the callbacks, or by another thread during a wait.
- id: xrequest.needs-no-thread
  section: D1
  level: extension
  statement: poll_fn and wait_fn may communicate and call MPI_Grequest_complete, so an operation of several steps ends by waits or tests alone, with no helper thread.
- id: xrequest.class-shares-callbacks
  section: D2
  level: extension
  statement: Each request that is allocated from a class has the callbacks of that class, and its own state.
- id: xrequest.class-outlives-requests
  section: D2
  level: extension
  statement: A class can still be used after all its requests are gone and other classes have been made.
- id: xrequest.driven-only-when-passed
  section: D3
  level: extension
  statement: poll_fn and wait_fn run only during a wait, test or inspection that is given their request.
- id: xrequest.driven-on-callers-thread
  section: D3
  level: extension
  statement: poll_fn and wait_fn run on the thread that made the call.
- id: xrequest.test-polls
  section: D4
  level: extension
  statement: A test that finds nothing to report has invoked the poll_fn of each polled request in its list that is pending.
# MPI 4.1 clarified that an inspection makes progress. The libraries from before do not poll in one.
- id: xrequest.inspection-polls
  section: D4
  level: extension
  since: "4.1"
  statement: MPI_Request_get_status and its forms for lists poll as the tests do, so repeating them ends an operation.
- id: xrequest.polls-exactly-once
  section: D4
  level: extension
  own: true
  statement: A test or inspection polls each of its polled requests exactly once, even one that is already complete.
- id: xrequest.wait-polls
  section: D5
  level: extension
  statement: MPI_Wait, MPI_Waitany and MPI_Waitsome poll their pending requests until they can return, and one that never ends does not hold up the others.
- id: xrequest.no-wait-fn-where-it-may-stall
  section: D5
  level: extension
  statement: wait_fn, which may block, is never invoked by a test, an inspection, MPI_Waitany or MPI_Waitsome.
- id: xrequest.wait-only-polls
  section: D5
  level: extension
  own: true
  statement: MPI_Wait never invokes wait_fn.
- id: xrequest.waitall-repeats-wait-fn
  section: D6
  level: extension
  statement: MPI_Waitall invokes wait_fn, with the states of its polled requests, until each of them is complete.
- id: xrequest.waitall-one-by-one
  section: D6
  level: extension
  own: true
  statement: MPI_Waitall never polls. It finishes its polled requests in the order of the list, giving wait_fn one state and the timeout 0.
- id: xrequest.poll-error-fails-call
  section: D7
  level: extension
  statement: A call in which poll_fn fails returns its error, or MPI_ERR_IN_STATUS if the call has an array of statuses.
- id: xrequest.failed-poll-keeps-request
  section: D7
  level: extension
  own: true
  statement: A call in which poll_fn fails leaves the request pending and its handle as it was, so a later call can complete it.
- id: xrequest.status-valid-unless-ignored
  section: D8
  level: extension
  statement: If the caller does not ignore statuses, poll_fn and wait_fn are given a status that they can write.
- id: xrequest.null-callback-class
  section: D9
  level: extension
  statement: If a library rejects a NULL in place of one of the five callbacks, it does so with MPI_ERR_ARG.
- id: xrequest.null-callback-rejected
  section: D9
  level: extension
  own: true
  statement: A NULL in place of any of the five callbacks is rejected.
- id: xrequest.status-always-valid
  section: D10
  level: extension
  own: true
  statement: poll_fn and wait_fn are given a status that they can write even if the caller ignores statuses.
- id: xrequest.wait-error-fails-call
  section: D10
  level: extension
  own: true
  statement: An MPI_Waitall in which wait_fn fails returns its error, and leaves the request pending.
- id: xrequest.progress-between-polls
  section: D10
  level: extension
  own: true
  statement: While a wait drives a polled request, communication that it was not given goes on.
- id: xrequest.callback-blocks-no-other-thread
  section: D10
  level: extension
  own: true
  statement: Other threads can make MPI calls while poll_fn or wait_fn runs.

# E: meta requests
- id: xrequest.instances-have-own-state
  section: E1
  level: extension
  statement: The instances of a template share its callbacks, and each has its own state, status and completion.
- id: xrequest.template-is-no-request
  section: E2
  level: extension
  own: true
  statement: A template that is passed as a request raises MPI_ERR_REQUEST, and a request that is passed as a template raises MPI_ERR_ARG.
- id: xrequest.start-activates
  section: E3
  level: extension
  own: true
  statement: MPIX_Meta_request_start runs start_fn, with the new handle, and returns an active instance.
- id: xrequest.init-is-inactive
  section: E3
  level: extension
  own: true
  statement: MPIX_Meta_request_init runs no callback and returns an inactive instance; each MPI_Start or MPI_Startall runs start_fn and activates it.
- id: xrequest.failed-start-activates-nothing
  section: E3
  level: extension
  own: true
  statement: A call in which start_fn fails returns its error, runs no other callback and leaves no active instance.
- id: xrequest.pending-until-marked
  section: E4
  level: extension
  own: true
  statement: An activation stays pending until MPIX_Meta_request_mark_complete; neither MPI_Cancel nor MPI_Grequest_complete ends it.
- id: xrequest.marking-completes
  section: E4
  level: extension
  own: true
  statement: Every wait, test and inspection reports an activation that has been marked, whether in start_fn, afterwards, or by another thread at any thread level.
- id: xrequest.bad-marking-rejected
  section: E4
  level: extension
  own: true
  statement: Marking an activation twice, an inactive instance or another kind of request raises MPI_ERR_REQUEST and runs no callback.
- id: xrequest.complete-then-handler
  section: E5
  level: extension
  own: true
  statement: Marking runs complete_fn and then any handler, and nothing runs them again in that activation.
- id: xrequest.status-from-complete-fn
  section: E5
  level: extension
  own: true
  statement: The handler, and every call that reports the activation, get the status that complete_fn filled.
- id: xrequest.pending-during-callbacks
  section: E5
  level: extension
  own: true
  statement: No call reports an activation until complete_fn and the handler have returned.
- id: xrequest.handler-persists
  section: E6
  level: extension
  own: true
  statement: A handler runs in every later activation, until another replaces it.
- id: xrequest.late-handler-runs-at-once
  section: E6
  level: extension
  own: true
  statement: A handler that is set on a marked activation runs in that call, with the activation's status.
- id: xrequest.completion-nulls-handle
  section: E7
  level: extension
  statement: A wait or test that completes a nonpersistent instance sets its handle to MPI_REQUEST_NULL.
- id: xrequest.completion-frees-instance
  section: E7
  level: extension
  own: true
  statement: A wait or test that completes a nonpersistent instance runs free_fn once, and an inspection does not.
- id: xrequest.persistent-becomes-inactive
  section: E8
  level: extension
  own: true
  statement: A wait or test that completes a persistent instance leaves it inactive, keeps its handle and does not run free_fn.
- id: xrequest.request-free-frees-instance
  section: E8
  level: extension
  own: true
  statement: "MPI_Request_free nulls the handle and runs free_fn once: at once, or if the instance is active and not marked, after the marking's other callbacks."
- id: xrequest.meta-cancel
  section: E9
  level: extension
  own: true
  statement: MPI_Cancel runs cancel_fn and tells it whether the activation has been marked; complete_fn decides whether the status says cancelled.
- id: xrequest.template-free-nulls-handle
  section: E10
  level: extension
  own: true
  statement: MPIX_Meta_request_free sets the handle to MPIX_META_REQUEST_NULL, and runs no callback.
- id: xrequest.instances-outlive-template
  section: E10
  level: extension
  own: true
  statement: The instances of a template that has been freed go on working.
- id: xrequest.callbacks-run-despite-error
  section: E11
  level: extension
  own: true
  statement: The handler and free_fn run even if an earlier callback of the activation has failed.
- id: xrequest.first-error-reported
  section: E11
  level: extension
  own: true
  statement: The wait or test that completes an activation, or else the call that runs free_fn, reports the first error of complete_fn, the handler and free_fn, and the next activation does not.
