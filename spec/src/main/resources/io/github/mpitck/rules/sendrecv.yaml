# The send-receive calls, and the null process. CONTRIBUTING.md describes the fields.

- id: sendrecv.exchanges
  section: 3.2.7
  statement: A send-receive sends one message and receives another, each with its own peer, tag, length and datatype.
- id: sendrecv.large-count-forms
  section: 3.2.7
  since: "4.0"
  statement: Each send-receive call has a form whose counts are MPI_Count values, which behaves as the form with ints does.
- id: sendrecv.halves-are-concurrent
  section: 3.2.7
  statement: Neither half of a send-receive waits for the other, so it completes whichever its peer does first, and in a ring.
- id: sendrecv.with-oneself
  section: 3.2.7
  statement: A send-receive may have the calling process as both source and destination.
- id: sendrecv.status-is-of-receive
  section: 3.2.7
  statement: The status of a blocking send-receive gives the source, tag and length of the message that it received.
- id: sendrecv.message-is-ordinary
  section: 3.2.7
  statement: The message of a send-receive can be probed, and keeps its place in the order among those of plain sends.
- id: sendrecv.returns-after-both
  section: 3.2.7
  statement: A send-receive completes only when both halves have, so its send buffer can then be overwritten.
- id: sendrecv.replace-sends-old-contents
  section: 3.2.7
  statement: The replacing form sends what the buffer held before the call, even if the incoming message arrives first.
- id: sendrecv.replace-keeps-the-rest
  section: 3.2.7
  statement: The replacing form alters only the locations that the incoming message fills; the tail after a short one and the gaps of its datatype stay.
- id: sendrecv.inputs-are-left-alone
  section: "2.3"
  statement: A send-receive does not alter its input arguments; its send buffer keeps its contents, and its datatype stays valid until the user frees it.
- id: sendrecv.nonblocking-is-local
  section: 3.7.2
  since: "4.0"
  statement: MPI_Isendrecv and MPI_Isendrecv_replace return before the peer has made any matching call.
- id: sendrecv.nonblocking-status
  section: 3.7.3
  since: "4.0"
  statement: Completing a nonblocking send-receive sets the status to the source, tag and length of its receive, as for any receive.
  question: The text promises a status on the completion of a receive operation, but does not name send-receive requests there.
- id: sendrecv.proc-null-half
  section: "3.10"
  statement: Either peer of a send-receive may be MPI_PROC_NULL, or both, and the other half is carried out as usual.
- id: sendrecv.proc-null-send-has-no-effect
  section: "3.10"
  statement: A send to MPI_PROC_NULL, in any mode, succeeds without a receive and delivers nothing to anyone.
- id: sendrecv.proc-null-receive-has-no-effect
  section: "3.10"
  statement: A receive from MPI_PROC_NULL succeeds without a send, alters no part of its buffer and takes no message.
