# Questions about cancelling. docs/clarifying.md describes the fields.

- id: cancel-unmatched-send
  title: Does cancelling a send that has no receive still have to work, now that it is deprecated?
  sections: [3.8.4, 11.2.2, "16.3"]
  problem: >-
    A wait on a marked send has to return whatever other processes do. A synchronous send that
    nobody receives cannot complete, so the only way out is to cancel it. MPI 4.0 deprecated
    cancelling sends but kept these sentences.
  experiment: >-
    A process starts a send, to itself or to a peer, for which no receive is posted. It cancels the
    send, and then waits or tests until a deadline.
  rules: [cancel.send-wait-returns, cancel.send-test-succeeds, cancel.unmatched-ssend-cancels]
  answer: >-
    Yes, for a synchronous send. Section 16.3 announces only that the feature may go, and an example
    in 11.2.2 still says that such a cancel has to succeed. A standard or buffered send may instead
    complete and be delivered later.
  readings:
    - says: It is required until it is removed.
      holds: [cancel.send-wait-returns, cancel.send-test-succeeds, cancel.unmatched-ssend-cancels]
    - says: A library may ignore the cancel of a send.
      change: In 3.8.4, promise a returning wait for receives only. Drop the example in 11.2.2.
  users: A program that withdraws speculative sends hangs in MPI_Wait where the cancel is ignored.
  references: [https://github.com/mpi-forum/mpi-issues/issues/26, https://github.com/mpi-forum/mpi-issues/issues/529, https://github.com/pmodels/mpich/issues/5775]

- id: cancel-wait-and-progress
  title: May the wait after a cancel depend on another process calling MPI?
  sections: [3.8.4, "2.9"]
  problem: >-
    Section 3.8.4 has the wait return regardless of what other processes do, and its advice speaks
    of interrupting them. It also calls that wait local, and 2.9 lets a local call block until
    another process makes some MPI call. The two differ for a receive whose transfer has begun.
  experiment: >-
    A receive is matched with a long message, cancelled and waited for. The sender stays outside MPI
    for a tenth of a second, and then calls MPI_Iprobe. On a busy machine a slow receiver looks like
    one that waited.
  rules: [cancel.wait-needs-no-peer-call, cancel.recv-wait-returns]
  readings:
    - says: The wait needs no call by any other process.
      change: In 2.9, except the wait on a marked request from weak progress.
      sees: {cancel.wait-needs-no-peer-call: [returned]}
    - says: The wait is local in the sense of 2.9, and no more.
      change: In 3.8.4, say only that the wait is local, and drop the advice about interrupts.
      holds: [cancel.recv-wait-returns]
  users: A program that cancels to get away from a peer that is computing may have to wait for that peer.
  references: [https://github.com/mpi-forum/mpi-issues/issues/493, https://github.com/mpi-forum/mpi-issues/issues/639]

- id: cancel-persistent-first-test
  title: Is a cancelled persistent request inactive after a single test?
  sections: [3.8.4]
  problem: >-
    One paragraph has the request inactive after the cancel and the next wait or test. The paragraph
    before it promises only that repeated tests succeed in the end.
  experiment: >-
    A persistent receive, matched or not, is cancelled and tested once, then until it completes. It
    is started again and has to receive a new message.
  rules: [cancel.first-test-deactivates, cancel.persistent-request-survives]
  readings:
    - says: The first test completes the request.
      change: In 3.8.4, say that a test on a marked persistent request always gives true.
      sees: {cancel.first-test-deactivates: [one test is enough]}
    - says: Only a test that gives true does.
      change: In 3.8.4, make the request inactive after a wait, or after a test that gives true.
      sees: {cancel.first-test-deactivates: [one test is enough, more tests are needed]}
  users: A program that cancels, tests once and restarts may be starting an active request.
  references: [https://github.com/mpi-forum/mpi-issues/issues/155]

- id: cancel-next-receive
  title: Which of two messages does the receive after a cancelled receive get?
  sections: ["3.5", 3.8.4]
  problem: >-
    One process posts a receive, cancels it and receives again, while another sends twice. The
    cancel races with the first message.
  experiment: The race is run in every send mode, with and without wildcards, from 0 bytes to 4 MiB.
  rules: [cancel.send-goes-to-next-recv, cancel.uncancelled-recv-completes, cancel.matched-recv-outcome]
  answer: >-
    The first if the cancel succeeded, and the second if it did not. A cancelled receive leaves its
    message to another receive (3.8.4), and messages do not overtake (3.5).
  readings:
    - says: No message is lost or reordered, whichever side wins.
      holds: [cancel.send-goes-to-next-recv, cancel.uncancelled-recv-completes]
  users: A program has to ask MPI_Test_cancelled before it knows which message comes next.

- id: cancel-learning-the-outcome
  title: Does the code that MPI_Cancel returns tell whether the operation was cancelled?
  sections: [3.8.4]
  problem: Users have been advised to look at that code to learn whether a cancel took effect.
  experiment: >-
    Matched and unmatched receives are cancelled and completed. The code is recorded beside what
    MPI_Test_cancelled gives.
  rules: [cancel.code-and-flag, cancel.unmatched-recv-cancels, cancel.committed-recv-not-cancelled]
  answer: >-
    No. MPI_Cancel only marks the operation, and may return before anything is decided. Complete the
    request, and pass its status to MPI_Test_cancelled.
  readings:
    - says: The code is MPI_SUCCESS either way, and the status tells.
      holds: [cancel.unmatched-recv-cancels, cancel.committed-recv-not-cancelled]
      sees: {cancel.code-and-flag: ["MPI_SUCCESS, cancelled", "MPI_SUCCESS, not cancelled"]}
  users: A program that takes MPI_SUCCESS for a successful cancel loses the message that it did receive.

- id: cancel-buffer-as-staging
  title: May a library move data from the buffer of a cancelled receive to that of the next receive?
  sections: [3.8.4]
  problem: >-
    A library that has begun to fill a receive buffer could honour a cancel by copying what has
    arrived to the next matching receive.
  experiment: >-
    The buffer is filled with a pattern, and the receive is cancelled before and during the
    transfer. Both buffers are then inspected.
  rules: [cancel.recv-buffer-untouched, cancel.send-goes-to-next-recv]
  answer: >-
    No. A receive that counts as cancelled has left all of its buffer as it was. Once a library has
    written there, it has to restore the contents or let the receive complete.
  readings:
    - says: The buffer of a cancelled receive keeps its contents.
      holds: [cancel.recv-buffer-untouched, cancel.send-goes-to-next-recv]
  users: A program may rely on the old contents of the buffer after a successful cancel.
