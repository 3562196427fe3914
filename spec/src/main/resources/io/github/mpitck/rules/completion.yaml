# Completing, inspecting and freeing requests. CONTRIBUTING.md describes the fields.

# Every wait and test
- id: completion.completes-every-kind
  section: 3.7.3
  statement: Each wait and test call completes a nonblocking or persistent send of any mode, or receive of any kind, once its counterpart has started.
- id: completion.data-in-place
  section: 3.7.3
  statement: When a call reports a receive complete, its buffer holds the whole message.
- id: completion.handle-nulled
  section: 3.7.3
  statement: The call that completes a request which is not persistent sets its handle to MPI_REQUEST_NULL.
- id: completion.persistent-made-inactive
  section: 3.7.3
  statement: The call that completes a persistent request leaves it allocated and inactive, so that it is not reported again.
- id: completion.others-untouched
  section: 3.7.5
  statement: A test, or a call that completes only part of its list, leaves the active requests that it does not report as they were.
- id: completion.idle-handle-unchanged
  section: 3.7.3
  statement: A null handle stays null, and an inactive request stays allocated, through any wait or test.
- id: completion.tests-are-local
  section: 3.7.3
  statement: MPI_Test, MPI_Testany, MPI_Testall and MPI_Testsome return although no counterpart of their operations has started.
- id: completion.status-may-be-ignored
  section: 3.2.6
  since: "2.0"
  statement: Every wait and test, and MPI_Request_get_status, does the same work with MPI_STATUS_IGNORE or MPI_STATUSES_IGNORE as with statuses.

# MPI_Wait and MPI_Test
- id: completion.wait-blocks
  section: 3.7.3
  statement: MPI_Wait does not return before its operation is complete.
- id: completion.test-false-while-pending
  section: 3.7.3
  statement: MPI_Test gives false while its operation is not complete.
- id: completion.single-status
  section: 3.7.3
  statement: MPI_Wait, and an MPI_Test that gives true, return the status of the receive that they completed.
- id: completion.wait-on-idle
  section: 3.7.3
  statement: MPI_Wait on a null or inactive handle returns at once.
- id: completion.test-on-idle
  section: 3.7.3
  statement: MPI_Test on a null or inactive handle gives true.

# Every list
- id: completion.idle-entries-skipped
  section: 3.7.5
  statement: Null and inactive handles may stand among active ones, and are never reported as the operation that completed.
- id: completion.count-bounds-list
  section: 3.7.5
  statement: A call on a list leaves alone the requests, statuses and indices beyond its count.

# MPI_Waitany and MPI_Testany
- id: completion.waitany-blocks
  section: 3.7.5
  statement: MPI_Waitany does not return before one of its active operations is complete.
- id: completion.any-finds-enabled
  section: 3.7.5
  statement: MPI_Waitany, or repeated MPI_Testany, completes an operation that can complete, wherever it stands among others that cannot.
- id: completion.any-index
  section: 3.7.5
  statement: The index from MPI_Waitany or MPI_Testany is the position, from zero, of the request that it completed.
- id: completion.any-status
  section: 3.7.5
  statement: The status from MPI_Waitany or MPI_Testany is that of the request at its index.
- id: completion.any-choice
  section: 3.7.5
  level: allowed
  outcomes: [first, last, another]
  statement: When several operations can complete, MPI_Waitany and MPI_Testany may choose any of them.
- id: completion.testany-none-complete
  section: 3.7.5
  statement: While none of its active operations is complete, MPI_Testany gives false and the index MPI_UNDEFINED.
- id: completion.waitany-none-active
  section: 3.7.5
  statement: On a list that is empty or has no active handle, MPI_Waitany returns at once with the index MPI_UNDEFINED.
- id: completion.testany-none-active
  section: 3.7.5
  statement: On a list that is empty or has no active handle, MPI_Testany gives true and the index MPI_UNDEFINED.

# MPI_Waitall and MPI_Testall
- id: completion.waitall-blocks
  section: 3.7.5
  statement: MPI_Waitall does not return before every one of its active operations is complete.
- id: completion.all-completes-list
  section: 3.7.5
  statement: MPI_Waitall, or repeated MPI_Testall, completes its list in whatever order the operations become able to complete.
- id: completion.all-statuses
  section: 3.7.5
  statement: MPI_Waitall and MPI_Testall put the status of each operation at the position that its request has.
- id: completion.all-none-active
  section: 3.7.5
  statement: On a list that is empty or has no active handle, MPI_Waitall returns and MPI_Testall gives true.
- id: completion.testall-false-while-pending
  section: 3.7.5
  statement: MPI_Testall gives false while any of its operations is not complete.
- id: completion.testall-all-or-nothing
  section: 3.7.5
  statement: An MPI_Testall that gives false modifies no request, not even one whose operation is complete.

# MPI_Waitsome and MPI_Testsome
- id: completion.waitsome-blocks
  section: 3.7.5
  statement: MPI_Waitsome does not return before at least one of its active operations is complete.
- id: completion.some-finds-enabled
  section: 3.7.5
  statement: MPI_Waitsome, or repeated MPI_Testsome, completes operations that can complete without waiting for those that cannot.
- id: completion.some-indices
  section: 3.7.5
  statement: MPI_Waitsome and MPI_Testsome give the number of requests that they completed, and that many distinct positions, from zero, of those requests.
- id: completion.some-statuses
  section: 3.7.5
  statement: MPI_Waitsome and MPI_Testsome put the statuses at the front of their array, in the order of the indices.
- id: completion.some-is-fair
  section: 3.7.5
  statement: An operation that can complete is reported in the end by repeated MPI_Waitsome or MPI_Testsome, however many others keep completing.
- id: completion.some-harvest
  section: 3.7.5
  level: allowed
  outcomes: [all at once, a part]
  statement: The text advises, but does not require, that one MPI_Waitsome or MPI_Testsome complete every operation that it can.
- id: completion.testsome-none-complete
  section: 3.7.5
  statement: While none of its active operations is complete, MPI_Testsome gives the count 0.
- id: completion.some-none-active
  section: 3.7.5
  statement: On a list that is empty or has no active handle, MPI_Waitsome and MPI_Testsome return at once with the count MPI_UNDEFINED.

# MPI_Request_free
- id: completion.free-nulls-handle
  section: 3.7.3
  statement: MPI_Request_free accepts a point-to-point request, active or inactive, and sets its handle to MPI_REQUEST_NULL.
- id: completion.free-is-local
  section: 3.7.3
  statement: MPI_Request_free returns without waiting for the counterpart of an active operation.
- id: completion.freed-send-delivered
  section: 3.7.3
  statement: A send whose request is freed while active still delivers its whole message, in its place in the order.
- id: completion.freed-receive-still-matches
  section: 3.7.3
  statement: A receive whose request is freed while active still takes the message that matches it.
- id: completion.free-is-deferred
  section: 3.7.3
  statement: An active request is only marked for freeing, so its operation ends later without harm, whatever requests have been made or communicators freed since.
- id: completion.inactive-freed-at-once
  section: 3.7.3
  since: "4.0"
  statement: MPI_Request_free releases the resources of an inactive request before it returns.
  untestable: no MPI call shows when the resources of a request are released

# MPI_Request_get_status and its forms for lists
- id: completion.get-status-false-while-pending
  section: 3.7.6
  since: "2.0"
  statement: MPI_Request_get_status returns with false while its operation is not complete.
- id: completion.get-status-sees-completion
  section: 3.7.6
  since: "2.0"
  statement: MPI_Request_get_status and its forms for lists report an operation that has completed, and a receive that they report has its message.
- id: completion.get-status-gives-status
  section: 3.7.6
  since: "2.0"
  statement: MPI_Request_get_status and its forms for lists give the status of each receive that they report, placed as the matching test would place it.
- id: completion.get-status-keeps-request
  section: 3.7.6
  since: "2.0"
  statement: MPI_Request_get_status and its forms for lists neither free nor deactivate a request; asking again, and then completing it, give its status each time.
- id: completion.get-status-on-idle
  section: 3.7.6
  since: "2.2"
  statement: MPI_Request_get_status on a null or inactive handle gives true.
- id: completion.get-status-makes-progress
  section: 3.7.6
  since: "4.1"
  statement: Repeating MPI_Request_get_status, or one of its forms for lists, is enough to complete an operation whose counterpart has started.
  question: Before MPI 4.1 the text did not say whether this call alone must make progress.
- id: completion.get-status-indices
  section: 3.7.6
  since: "4.1"
  statement: MPI_Request_get_status_any and MPI_Request_get_status_some give distinct positions, from zero, of active requests whose operations are complete.
- id: completion.get-status-none-complete
  section: 3.7.6
  since: "4.1"
  statement: While no active operation is complete, MPI_Request_get_status_any gives false and the index MPI_UNDEFINED, and MPI_Request_get_status_some the count 0.
- id: completion.get-status-all-needs-all
  section: 3.7.6
  since: "4.1"
  statement: MPI_Request_get_status_all gives false while any of its operations is not complete.
- id: completion.get-status-none-active
  section: 3.7.6
  since: "4.1"
  statement: On a list that is empty or has no active handle, the forms of MPI_Request_get_status for lists give true as their flag and MPI_UNDEFINED as their index or count.
- id: completion.get-status-some-is-fair
  section: 3.7.6
  since: "4.1"
  statement: An operation that can complete is reported in the end by repeated MPI_Request_get_status_some, however many others are complete.

# Operations that fail. Section 9.3 lets a library miss any error, so these bind one that is raised.
- id: completion.failure-reported
  section: "9.3"
  level: allowed
  outcomes: [returned, not returned]
  statement: A wait or test on an operation that failed returns an error, unless the library misses the failure.
- id: completion.single-returns-own-error
  section: 3.7.3
  statement: A call with one status argument returns the error of the failed operation itself, never MPI_ERR_IN_STATUS.
- id: completion.list-returns-err-in-status
  section: 3.7.5
  statement: A call with an array of statuses reports a failed operation as MPI_ERR_IN_STATUS, even if the statuses are ignored.
- id: completion.failed-status-has-error
  section: 3.7.5
  statement: Under MPI_ERR_IN_STATUS, the error field of a failed operation holds its specific error.
- id: completion.sound-status-has-success
  section: 3.7.5
  statement: Under MPI_ERR_IN_STATUS, the error field of every other status that is returned is set too, to MPI_SUCCESS unless its operation is left pending.
- id: completion.pending-means-incomplete
  section: 3.7.5
  statement: Under MPI_ERR_IN_STATUS, an operation that has not completed is never marked MPI_SUCCESS, and one that the call completed is never marked MPI_ERR_PENDING.
- id: completion.some-lists-failures
  section: 3.7.5
  statement: Under MPI_ERR_IN_STATUS, the count and indices of MPI_Waitsome and MPI_Testsome cover all that the call completed, whether it succeeded or failed.
- id: completion.rest-after-failure
  section: 3.7.5
  level: allowed
  outcomes: [completed, left pending]
  statement: After one operation has failed, MPI_Waitall and MPI_Testall may complete the others or leave them pending.
- id: completion.success-without-failure
  section: 3.7.5
  statement: A call none of whose own requests has failed returns MPI_SUCCESS, whatever has become of other operations.
- id: completion.bad-argument-not-in-status
  section: 3.7.5
  statement: A call on a list that fails for an invalid argument returns another error than MPI_ERR_IN_STATUS, and leaves the error fields alone.
- id: completion.error-invokes-handler
  section: "9.3"
  statement: A wait or test that returns an error has invoked an error handler.
- id: completion.raised-error-is-returned
  section: 9.3.1
  statement: A wait or test that has invoked a user's error handler still returns the error when the handler has returned.
- id: completion.error-on-request-communicator
  section: "9.3"
  since: "4.0"
  statement: The error of an operation is raised on the communicator of its request, whichever call completes it and whatever else is in the list.
  question: MPI 4.1 spelled this out when it corrected section 9.3 of MPI 4.0. Earlier versions do not say whether a request ties a call to its communicator.
- id: completion.handler-gets-request-error
  section: 9.3.1
  statement: The code that an error handler is given is that of the failed request, even where the call returns MPI_ERR_IN_STATUS.

# Where the text is unclear
- id: completion.pending-request-usable
  section: 3.7.5
  level: disputed
  statement: A request that was marked MPI_ERR_PENDING is still active, and a later call completes it.
  question: The text calls such an operation neither failed nor completed, but does not say that its request survives the error.
- id: completion.failed-request-freed
  section: 3.7.3
  level: disputed
  outcomes: [freed]
  statement: The call that reports a failed operation gives its position and sets its handle to MPI_REQUEST_NULL.
  question: Section 3.7.3 frees every completed request, but 9.4 leaves all outputs undefined after an error. Which governs?
- id: completion.failed-persistent-kept
  section: 3.7.3
  level: disputed
  outcomes: [kept]
  statement: A persistent request stays allocated when its operation fails.
  question: Section 3.9 makes the request inactive after a successful completion, and says nothing of one that fails.
- id: completion.get-status-of-failure
  section: 3.7.6
  since: "2.0"
  level: disputed
  outcomes: [raised by both it and the wait, raised by it alone]
  statement: MPI_Request_get_status raises the error of an operation that failed.
  question: The text gives this call the flag of MPI_Test, but does not say whether it also returns the error, or whether the later wait returns it again.

- id: completion.get-status-progress-in-any-version
  section: 3.7.6
  since: "2.0"
  level: disputed
  statement: Repeating MPI_Request_get_status completes a matched receive in a library that claims a version before 4.1, as it must in later ones.
  question: MPI 4.1 calls its rule a clarification, but does not list it as an erratum. Does it bind earlier versions?
