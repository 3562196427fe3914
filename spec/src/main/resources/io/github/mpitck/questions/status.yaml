# Questions about statuses. docs/clarifying.md describes the fields.

- id: cancelled-flag-of-collective
  title: What does MPI_Test_cancelled give for the status of a nonblocking collective?
  sections: ["6.12", 3.8.4]
  problem: >-
    A collective cannot be cancelled. Section 6.12 says which public fields of its status are
    undefined, and passes over the cancelled flag.
  experiment: >-
    The flag is set in a status, which then completes an MPI_Ibarrier, with and without an earlier
    cancelled request whose storage the library might reuse.
  rules: [status.collective-not-cancelled]
  readings:
    - says: It gives false.
      change: In 6.12, say that MPI_Test_cancelled gives false for such a status.
      sees: {status.collective-not-cancelled: ["false"]}
    - says: The flag is undefined.
      change: In 6.12, add the flag to what is undefined.
  users: Code that completes requests of mixed kinds cannot ask each status whether it was cancelled unless the flag is defined.
  references: [https://github.com/mpi-forum/mpi-issues/issues/821]

- id: error-field-of-empty-status
  title: Does a call that returns an empty status write MPI_ERROR?
  sections: [3.2.5, 3.7.3]
  problem: >-
    Section 3.7.3 makes MPI_SUCCESS in that field part of an empty status. Section 3.2.5 has the
    field written only by a call that returns MPI_ERR_IN_STATUS. A call on a null request cannot obey both.
  experiment: A marker is put in the field, and null and inactive requests are completed with each call.
  rules: [status.empty-status-error-field]
  readings:
    - says: The field is set to MPI_SUCCESS.
      change: In 3.2.5, make an exception for the empty status.
      sees: {status.empty-status-error-field: [set to MPI_SUCCESS]}
    - says: The field is left alone.
      change: In 3.7.3, take the error field out of the definition of the empty status.
      sees: {status.empty-status-error-field: [left alone]}
    - says: The field is undefined.
      change: In 3.2.5 and 3.7.3, say that the field has a meaning only after MPI_ERR_IN_STATUS.
  users: A program that reads the field after waiting on a null request may read what it never initialized.
  references: [https://github.com/mpi-forum/mpi-issues/issues/522, https://github.com/mpi-forum/mpi-issues/issues/1094]

- id: error-field-after-completion
  title: May a wait or test write MPI_ERROR when it does not return MPI_ERR_IN_STATUS?
  sections: ["13.3", 3.2.5]
  problem: >-
    Section 3.2.5 has the field written exactly when a call returns MPI_ERR_IN_STATUS. Section 13.3
    lets each wait and test change every field of a status.
  experiment: >-
    A marker is put in the field. Each completion call is crossed with each kind of request, and the
    calls with one status also complete a truncated receive.
  rules: [status.completion-leaves-error-field, status.failure-leaves-error-field]
  readings:
    - says: Section 3.2.5 governs, and the field is left alone.
      change: In 13.3, except MPI_ERROR from the fields that may change.
      sees:
        status.completion-leaves-error-field: [left alone]
        status.failure-leaves-error-field: [left alone, the failure is not reported]
    - says: Section 13.3 governs, and the field may change.
      change: In 3.2.5, call the field undefined unless the call returns MPI_ERR_IN_STATUS.
  users: A program that keeps a value of its own in the field, or presets it to MPI_SUCCESS, depends on the first reading.
  references: [https://github.com/mpi-forum/mpi-issues/issues/814, https://github.com/mpi-forum/mpi-issues/issues/262]

- id: opaque-status-fields
  title: Should the count and the cancelled flag of a status stay opaque?
  sections: [3.2.5, "13.3"]
  problem: >-
    Source, tag and error are fields, while these two are reached through procedures. That is enough
    only if a generalized request can store any value and get it back.
  experiment: The setters are called with basic and derived types and with counts past 2^32, and the values are read back.
  rules:
    - status.set-elements-round-trips
    - status.set-elements-counts-basic-elements
    - status.large-count-round-trips
    - status.set-cancelled-round-trips
  answer: >-
    The text settles the round trip: MPI_Get_elements gives the number that was set, which counts
    basic elements also for a derived type, and MPI_Test_cancelled gives the flag. So nothing is lost
    by opacity. Whether to expose the fields is a matter of design, which no experiment decides.
  readings:
    - says: The setters take basic elements, and every value comes back.
      holds:
        - status.set-elements-round-trips
        - status.set-elements-counts-basic-elements
        - status.large-count-round-trips
        - status.set-cancelled-round-trips
  users: A query_fn that reports its count with a derived type gives wrong counts where the round trip fails.
  references: [https://github.com/mpi-forum/mpi-issues/issues/645, https://github.com/mpi-forum/mpi-issues/issues/517, https://github.com/pmodels/mpich/issues/7764]

- id: kind-of-a-request
  title: Should a program be able to ask what kind of request it holds?
  sections: [3.7.3, 3.7.6]
  problem: >-
    Which fields of a status are defined, and whether a request may be cancelled or freed, depend on
    its kind. An early draft of MPI-2 had a query for it, and the standard has none.
  experiment: >-
    Sends, receives, their persistent forms, a generalized request and a barrier are inspected and
    completed. The source and tag, and what becomes of the handle, are recorded.
  rules: [status.kind-shows-in-status]
  readings:
    - says: No query is needed, since whoever makes a request can remember its kind.
    - says: A query is needed, since the existing calls reveal the kind only in part, and only on completion.
      change: In 3.7.6, add a local procedure that gives the kind of a request.
      addition: true
  users: Tools and layered libraries have to intercept every call that makes a request to learn its kind.
  references: [https://github.com/mpi-forum/mpi-issues/issues/836]
