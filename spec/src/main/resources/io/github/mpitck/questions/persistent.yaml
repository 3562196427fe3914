# Questions about persistent requests. docs/clarifying.md describes the fields.

- id: start-changes-handle
  title: May MPI_Start change the value of a persistent handle?
  sections: ["3.9", "2.3"]
  problem: >-
    The argument is INOUT and passed by reference. By 2.3 that can mean only that the object
    changes, but it also leaves room for a new handle, as when a buffered send still occupies the old request.
  experiment: The handle is compared across restarts, also of a buffered send whose last message has not been received.
  rules: [persistent.start-keeps-handle]
  readings:
    - says: The handle keeps its value until it is freed.
      change: In 3.9, say that starting a request does not change its handle.
      sees: {persistent.start-keeps-handle: [the same handle]}
    - says: A start may replace the handle.
      change: In 3.9, say that a start makes all copies of the handle invalid.
  users: Programs that copy handles into arrays, and tools that key tables on them, depend on the first reading.
  references: [https://github.com/mpi-forum/mpi-issues/issues/452]

- id: start-during-wait
  title: May one thread start a request that is in the list of another thread's wait?
  sections: ["3.9", 11.6.2]
  problem: >-
    Section 11.6.2 forbids two threads to complete one request. It does not mention a start, and an
    inactive request is a legal member of a list.
  experiment: >-
    One thread calls MPI_Waitall on an inactive request and a pending one. Another starts the first
    a moment later. Both get messages, and the first is tested afterwards.
  rules: [persistent.start-during-wait]
  readings:
    - says: The program is erroneous.
      change: In 11.6.2, forbid passing a request to any procedure while a wait or test has it.
    - says: The calls act as if in some order, so exactly one call completes the operation.
      change: In 11.6.2, say that either the wait or a later call completes such a request.
      sees: {persistent.start-during-wait: [the MPI_Waitall completes it, a later test completes it]}
  users: A progress thread that waits on a fixed array, while others start its members, depends on the second reading.
  references: [https://github.com/mpi-forum/mpi-issues/issues/858]
