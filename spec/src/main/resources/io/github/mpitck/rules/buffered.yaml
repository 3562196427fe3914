# The space for buffered sends. CONTRIBUTING.md describes the fields.

- id: buffered.attach-is-local
  section: "3.6"
  statement: Attaching a buffer needs no call from another process.
- id: buffered.detach-returns-buffer
  section: "3.6"
  statement: Detaching gives the address and the size with which the buffer was attached.
- id: buffered.large-count-forms
  section: "3.6"
  since: "4.0"
  statement: Attaching and detaching have forms whose size is an MPI_Count, which behave as those with an int do.
- id: buffered.detach-waits-for-messages
  section: "3.6"
  statement: Detaching returns only when the buffer's messages have been transmitted, so the memory can then be overwritten.
- id: buffered.detach-returns-once-received
  section: "3.6"
  statement: Detaching eventually returns once the receives for the buffer's messages have been started.
- id: buffered.attach-again
  section: "3.6"
  statement: After a buffer is detached, the same or another can be attached and used.
- id: buffered.model-capacity
  section: 3.6.1
  statement: A buffer holds all the messages whose MPI_Pack_size plus MPI_BSEND_OVERHEAD add up to its size.
- id: buffered.space-is-reclaimed
  section: 3.6.1
  statement: The space of transmitted messages is used again, also from the start of the buffer while a later message is still pending.
- id: buffered.gaps-take-no-space
  section: 3.6.1
  statement: A message takes space for its packed data, not for the extent of its datatype.
- id: buffered.stays-within-buffer
  section: "3.6"
  statement: Buffering writes to no memory outside the attached buffer, wherever that starts and ends.
- id: buffered.only-buffered-sends-use-it
  section: "3.6"
  statement: Sends in other modes, and persistent buffered sends that are not started, take no space in the buffer.
- id: buffered.overflow-error-class
  section: "3.6"
  statement: If a buffered send raises an error for lack of space, the class is MPI_ERR_BUFFER.
- id: buffered.overflow-detected
  section: "3.6"
  level: allowed
  outcomes: [raised, not raised]
  statement: A buffered send that does not fit may raise an error, or may be buffered elsewhere.
- id: buffered.communicator-buffer-comes-first
  section: "3.6"
  since: "4.1"
  statement: A buffered send uses its communicator's buffer if it has one, and otherwise the process's.
- id: buffered.automatic-has-room
  section: "3.6"
  since: "4.1"
  statement: With MPI_BUFFER_AUTOMATIC attached, whatever the size argument, buffered sends find the space that they need.
- id: buffered.automatic-is-returned
  section: "3.6"
  since: "4.1"
  statement: Detaching gives MPI_BUFFER_AUTOMATIC if that was attached.
- id: buffered.flush-empties-buffer
  section: "3.6"
  since: "4.1"
  statement: A flush, blocking or not, completes when the buffer's messages have been transmitted, and leaves it attached with all its space.
- id: buffered.iflush-is-local
  section: "3.6"
  since: "4.1"
  statement: A nonblocking flush returns while the buffer's messages still have no receives.
- id: buffered.session-buffer
  section: "3.6"
  since: "4.1"
  statement: A buffered send on a communicator that derives from a session uses that session's buffer, unless the communicator has its own.
  untestable: the kit does not cover sessions
- id: buffered.detach-size-overflow
  section: "3.6"
  since: "4.0"
  statement: Detaching gives MPI_UNDEFINED for a size that does not fit in an int.
  untestable: it needs a buffer of more than 2 GiB
