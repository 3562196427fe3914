# Cancelling sends and receives. CONTRIBUTING.md describes the fields.

# The call itself
- id: cancel.accepts-active-request
  section: 3.8.4
  statement: MPI_Cancel succeeds on any active send or receive request, whether or not the operation can still be stopped.
- id: cancel.is-local
  section: 3.8.4
  statement: MPI_Cancel returns without waiting for another process to send or receive.
- id: cancel.request-awaits-completion
  section: 3.8.4
  statement: A request keeps its handle through MPI_Cancel, and is freed by the call that completes it, like any other.
- id: cancel.request-may-be-freed
  section: 3.8.4
  statement: MPI_Request_free may take the place of a wait or test after MPI_Cancel, and no message is lost by that.
- id: cancel.flag-false-without-cancel
  section: 3.8.4
  statement: MPI_Test_cancelled gives false for an operation that was never marked, whatever its status or an earlier request held.
- id: cancel.other-operations-unaffected
  section: 3.8.4
  statement: MPI_Cancel stops only the operation that it names; the others, even with equal arguments, keep their places in the order.

# Receives
- id: cancel.recv-wait-returns
  section: 3.8.4
  statement: A wait on a receive that is marked for cancellation returns, whatever other processes do.
- id: cancel.recv-test-succeeds
  section: 3.8.4
  statement: Repeated tests on a receive that is marked for cancellation eventually report it complete.
- id: cancel.unmatched-recv-cancels
  section: 3.8.4
  statement: A marked receive for which no message has been sent completes as cancelled, and MPI_Test_cancelled says so.
- id: cancel.recv-buffer-untouched
  section: 3.8.4
  statement: No part of the buffer of a cancelled receive is altered, then or later.
- id: cancel.send-goes-to-next-recv
  section: 3.8.4
  statement: A message that a cancelled receive would have taken goes to the next matching receive, in its place in the order.
- id: cancel.uncancelled-recv-completes
  section: 3.8.4
  statement: A marked receive that is not reported as cancelled has completed normally, with its whole message and its status, and no other receive gets that message.
- id: cancel.committed-recv-not-cancelled
  section: 3.8.4
  statement: A receive is not reported as cancelled once its communication is known to have succeeded, as when its synchronous send has completed.
- id: cancel.matched-recv-outcome
  section: 3.8.4
  level: allowed
  outcomes: [cancelled, completed]
  statement: A receive that is marked after a matching send has started may be cancelled or may complete.
- id: cancel.imrecv-outcome
  section: 3.8.3
  since: "3.0"
  level: allowed
  outcomes: [cancelled, completed]
  statement: A marked MPI_Imrecv may be cancelled or may complete.

# Sends
- id: cancel.send-wait-returns
  section: 3.8.4
  deprecated: "4.0"
  statement: A wait on a send that is marked for cancellation returns even if no matching receive is ever posted.
  question: Must this still work now that cancelling a send is deprecated? The text has not withdrawn it.
- id: cancel.send-test-succeeds
  section: 3.8.4
  deprecated: "4.0"
  statement: Repeated tests on a send that is marked for cancellation eventually report it complete, even if no matching receive is ever posted.
- id: cancel.unmatched-ssend-cancels
  section: 3.8.4
  deprecated: "4.0"
  statement: A marked synchronous send that completes before any matching receive is posted is reported as cancelled.
- id: cancel.cancelled-send-never-received
  section: 3.8.4
  deprecated: "4.0"
  statement: No part of a cancelled send reaches its destination; a matching receive gets the next message instead.
- id: cancel.uncancelled-send-delivered
  section: 3.8.4
  deprecated: "4.0"
  statement: A marked send that is not reported as cancelled is delivered whole, in its place in the order.
- id: cancel.received-send-not-cancelled
  section: 3.8.4
  deprecated: "4.0"
  statement: A send whose message has been received, or taken by a matching probe, is not reported as cancelled.
- id: cancel.bsend-frees-space
  section: 3.8.4
  deprecated: "4.0"
  statement: A cancelled buffered send gives its space in the attached buffer back.
- id: cancel.unmatched-send-outcome
  section: 3.8.4
  deprecated: "4.0"
  level: allowed
  outcomes: [cancelled, delivered]
  statement: A standard or buffered send that is marked before it has a receive may be cancelled, or may complete and be delivered later.

# Persistent requests
- id: cancel.persistent-request-survives
  section: 3.8.4
  statement: Cancelling stops the communication of a persistent request, not the request, which becomes inactive on completion and can be started again.

# Where the text is unclear
- id: cancel.wait-needs-no-peer-call
  section: 3.8.4
  level: disputed
  statement: A wait on a marked receive returns while the sender of its large message makes no MPI call at all.
  question: Section 3.8.4 says that the wait returns irrespective of other processes, but 2.9 lets a local call wait for some MPI call of theirs. Which governs?
- id: cancel.marked-twice
  section: 3.8.4
  level: disputed
  outcomes: [cancelled]
  statement: A receive that is already marked for cancellation may be marked again before it is completed.
  question: The text does not say whether an operation that has been cancelled, but not yet completed, still counts as pending.

- id: cancel.first-test-deactivates
  section: 3.8.4
  level: disputed
  statement: One MPI_Test after MPI_Cancel makes a persistent receive inactive, and it can then be started again.
  question: The text has the request inactive after the next MPI_Test, yet promises elsewhere only that repeated tests succeed. Is one enough?

- id: cancel.code-and-flag
  section: 3.8.4
  level: allowed
  outcomes: ["MPI_SUCCESS, cancelled", "MPI_SUCCESS, not cancelled"]
  statement: MPI_Cancel returns the same code whether the receive is then cancelled or completes.
