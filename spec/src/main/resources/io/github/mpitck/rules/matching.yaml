# Which receive gets which message. CONTRIBUTING.md describes the fields.

# The data
- id: matching.data-intact
  section: 3.3.2
  statement: The bytes that a receive stores are the bytes that were sent, at every length from zero up.
- id: matching.count-is-in-elements
  section: 3.2.2
  statement: A count is in elements of its datatype, for each of the predefined C types.
- id: matching.short-message-leaves-rest
  section: 3.2.4
  statement: A message that is shorter than the receive buffer alters only the locations that it fills.
- id: matching.send-buffer-unchanged
  section: 3.7.3
  statement: A send leaves the contents of its buffer as they were.
- id: matching.send-buffer-reusable
  section: "3.4"
  statement: Once a send has completed, changing its buffer does not change the message.
- id: matching.any-send-meets-any-receive
  section: "3.4"
  statement: Every kind of receive matches a send of every mode, blocking, nonblocking or persistent.
- id: matching.large-count-forms
  section: 3.2.1
  since: "4.0"
  statement: Each send and receive has a form whose count is an MPI_Count, which behaves as the form with an int does and matches it.
- id: matching.self-send
  section: 3.2.4
  statement: A process can send a message to itself.
- id: matching.status-describes-message
  section: 3.2.5
  statement: The status of a receive gives the source, tag and length of the message, not those that the receive asked for.
- id: matching.status-may-be-ignored
  section: 3.2.6
  since: "2.0"
  statement: A receive with MPI_STATUS_IGNORE gets its message like any other.
- id: matching.received-once
  section: 3.2.4
  statement: A message is received once; afterwards nothing matches it.

# The envelope
- id: matching.only-destination-receives
  section: 3.2.4
  statement: A message can be received only by the process that it is addressed to.
- id: matching.source-selects
  section: 3.2.4
  statement: A receive that names a source takes no message from another.
- id: matching.tag-selects
  section: 3.2.4
  statement: A receive that names a tag takes no message with another.
- id: matching.any-source-accepts-all
  section: 3.2.4
  statement: MPI_ANY_SOURCE accepts a message from every rank, including the receiver itself.
- id: matching.any-tag-accepts-all
  section: 3.2.4
  statement: MPI_ANY_TAG accepts a message with any tag.
- id: matching.communicators-isolate
  section: 3.2.3
  statement: A message is received or probed only on the communicator that it was sent on, wildcards notwithstanding.
- id: matching.ranks-are-relative
  section: 3.2.3
  statement: Destination, source and the source in a status are ranks in the communicator of the call.
- id: matching.tag-bound-at-least-32767
  section: 3.2.3
  statement: MPI_COMM_WORLD has the attribute MPI_TAG_UB, and its value is at least 32767.
- id: matching.whole-tag-range
  section: 3.2.3
  statement: Every tag from 0 to MPI_TAG_UB is valid, arrives unchanged and is distinct from every other.

# Modes
- id: matching.start-is-local
  section: "3.7"
  statement: A call that starts a nonblocking send or receive returns without waiting for the matching call.
- id: matching.recv-waits-for-send
  section: "3.4"
  statement: A receive does not complete before a matching send has started.
- id: matching.ssend-waits-for-recv
  section: "3.4"
  statement: A synchronous send does not complete before a matching receive has started; a probe is not enough.
- id: matching.bsend-is-local
  section: "3.4"
  statement: A buffered send completes although no matching receive has been started.
- id: matching.ready-send-is-local
  section: "3.4"
  statement: A ready send whose receive has been started completes, though the receiver makes no call to complete that receive.
- id: matching.standard-send-buffering
  section: "3.4"
  level: allowed
  outcomes: [buffered, waits for the receive]
  statement: A standard send may complete before its receive is started, or may wait for it.

# The unexpected queue
- id: matching.unexpected-message-waits
  section: "3.4"
  statement: A message that is sent before its receive is started waits, whole, for that receive.
- id: matching.unexpected-while-waiting
  section: "3.5"
  statement: A message that arrives while its receiver waits for another request is kept, and neither ends nor stalls that wait.
- id: matching.unexpected-in-any-order
  section: "3.5"
  statement: Waiting messages with different envelopes can be received in any order, however many wait.

# Order
- id: matching.messages-do-not-overtake
  section: "3.5"
  statement: Of two messages from one sender that both match a receive, it gets the earlier, whatever their sizes, modes and tags.
- id: matching.receives-do-not-overtake
  section: "3.5"
  statement: Of two pending receives that both match a message, the earlier gets it, whichever wildcards each has.
- id: matching.order-is-that-of-starting
  section: 3.7.4
  statement: Nonblocking operations are ordered by the calls that start them, not by those that create or complete them.
- id: matching.any-source-choice
  section: "3.5"
  level: allowed
  outcomes: [earlier message, later message]
  statement: With messages from two senders waiting, MPI_ANY_SOURCE may take either.

# Progress
- id: matching.matched-pair-progresses
  section: "3.5"
  statement: A send and a receive that match complete, independently of other operations that are pending.
- id: matching.recv-needs-no-send-completion
  section: 3.7.4
  statement: A wait on a receive returns once the send has started, though the sender makes no call to complete it.
- id: matching.send-needs-no-recv-completion
  section: 3.7.4
  statement: A wait on a send returns once the receive has started, though the receiver makes no call to complete it.
- id: matching.tests-make-progress
  section: 3.7.4
  statement: Repeated tests alone complete a send or receive whose counterpart has started.

# Probes
- id: matching.probe-finds-message
  section: 3.8.1
  statement: A probe returns, or repeated probes eventually succeed, once a matching send has started.
- id: matching.probe-finds-only-matches
  section: 3.8.1
  statement: A probe does not succeed while no message matches its source and tag.
- id: matching.probe-sees-what-recv-would
  section: 3.8.1
  statement: A probe reports the message that a receive with the same arguments would get, with its source, tag and length.
- id: matching.probe-status-not-cancelled
  section: 3.8.1
  statement: A probe returns the status that a receive would, so MPI_Test_cancelled gives false on it, whatever it held before.
- id: matching.probe-leaves-message
  section: 3.8.1
  statement: A message can be probed any number of times, and a receive with the probed source and tag then gets it.
- id: matching.probe-skips-matched-message
  section: 3.8.1
  statement: A probe does not report a message that belongs to a receive which was started before.
- id: matching.probe-proc-null
  section: 3.8.1
  since: "3.0"
  statement: A probe of MPI_PROC_NULL succeeds at once with source MPI_PROC_NULL, tag MPI_ANY_TAG and count 0.
- id: matching.probe-status-may-be-ignored
  section: 3.2.6
  since: "3.0"
  statement: Each of the four probes accepts MPI_STATUS_IGNORE.

# Matching probes
- id: matching.mprobe-claims-message
  section: 3.8.2
  since: "3.0"
  statement: No other probe or receive matches a message that a matching probe has returned.
- id: matching.mprobe-proc-null
  section: 3.8.2
  since: "3.0"
  statement: A matching probe of MPI_PROC_NULL returns the handle MPI_MESSAGE_NO_PROC.
- id: matching.ssend-waits-for-mrecv
  section: 3.8.2
  since: "3.0"
  statement: A synchronous send that a matching probe has taken does not complete before the matched receive has started.
- id: matching.mrecv-gets-its-message
  section: 3.8.3
  since: "3.0"
  statement: A matched receive gets the message of its handle, with its status, in whatever order handles are used.
- id: matching.mrecv-nulls-handle
  section: 3.8.3
  since: "3.0"
  statement: MPI_Mrecv and MPI_Imrecv set the message handle to MPI_MESSAGE_NULL.
- id: matching.mrecv-no-proc
  section: 3.8.3
  since: "3.0"
  statement: A matched receive of MPI_MESSAGE_NO_PROC stores nothing, and gives source MPI_PROC_NULL, tag MPI_ANY_TAG and count 0.
- id: matching.mrecv-error-handler
  section: 3.8.3
  since: "3.0"
  statement: An error that MPI_Mrecv raises goes to the handler of the communicator on which the message was probed.

# Truncation. Section 9.3 lets a library miss any error, so detection is only recorded.
- id: matching.overflow-error-class
  section: 3.2.4
  statement: If a receive raises an error because its message does not fit, the class is MPI_ERR_TRUNCATE.
- id: matching.overflow-detected
  section: 3.2.4
  level: allowed
  outcomes: [raised, not raised]
  statement: A message that does not fit its receive buffer is an error, which a library may fail to raise.
- id: matching.overflow-contained
  section: 3.2.4
  level: allowed
  outcomes: [contained, wrote past the buffer]
  statement: The text advises, but does not require, that an overlong message alter nothing outside the receive buffer.

# Beyond the kit's reach
- id: matching.representation-conversion
  section: 3.3.2
  statement: Typed values are converted when sender and receiver represent them differently.
  untestable: it needs a job that spans machines with different data representations

- id: matching.threads-keep-order
  section: "3.5"
  since: "2.0"
  level: disputed
  statement: Sends that two threads start in turn, each after the other has returned, do not overtake each other.
  question: The text lets logically concurrent sends overtake, and calls its own paragraph ambiguous. Are sends that the program has ordered still concurrent?

- id: matching.unexpected-stall-size
  section: "3.4"
  level: disputed
  statement: While a process is blocked on one sender, standard sends from another complete without a receive; the first power of two from 64 bytes at which one does not is recorded.
  question: The text promises progress but no buffering. How much must a process accept that it has not asked for?
