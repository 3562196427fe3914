# Questions about datatypes. docs/clarifying.md describes the fields.

- id: which-calls-need-commit
  title: Which procedures need a committed datatype?
  sections: [5.1.9]
  problem: >-
    A commit is required for communication and not for constructors. Many procedures are neither:
    queries of size, packing, counting in a status, MPI_Send_init and MPI_Reduce_local.
  experiment: A vector type that has not been committed is passed to each of them, and to a send and a receive.
  rules: [datatype.local-calls-need-no-commit, datatype.pack-size-needs-no-commit, datatype.uncommitted-detected]
  readings:
    - says: Only procedures that communicate or pack need one.
      change: In 5.1.9, say that every other procedure accepts a type that is not committed.
      sees:
        datatype.local-calls-need-no-commit: [accepted]
        datatype.pack-size-needs-no-commit: [accepted]
    - says: Every procedure needs one, except those that construct, describe or free a type.
      change: In 5.1.9, list the procedures that accept a type that is not committed.
  users: A program that sizes a buffer before it commits the type works on one library and fails on the next.
  references: [https://github.com/mpi-forum/mpi-issues/issues/17, https://github.com/mpi-forum/mpi-issues/issues/848]

- id: commit-changes-handle
  title: May MPI_Type_commit change the value of the handle?
  sections: [5.1.9, "2.3"]
  problem: >-
    The argument is INOUT and passed by reference. Section 2.3 uses that marking also where only the
    object changes, so it does not tell.
  experiment: The handle is copied before the commit, compared afterwards, and the copy is used to send.
  rules: [datatype.commit-keeps-handle]
  readings:
    - says: Only the object changes, so copies of the handle are committed too.
      change: In 5.1.9, say that a commit does not change the handle.
      sees: {datatype.commit-keeps-handle: [the copy is equal and works]}
    - says: A commit may replace the handle.
      change: In 5.1.9, say that a commit makes earlier copies of the handle invalid.
  users: Language bindings that hold handles by value depend on the first reading.
  references: [https://github.com/mpi-forum/mpi-issues/issues/1107]

- id: attribute-key-mix-up
  title: Are attribute keys for datatypes and for communicators told apart?
  sections: ["7.7"]
  problem: >-
    When caching came to datatypes, it was asked whether the names should say TYPE or DATATYPE. The
    keys of both kinds of object are plain integers, so only the library can notice a mix-up.
  experiment: A key from MPI_Type_create_keyval is used to set and to get an attribute of a communicator.
  rules: [datatype.key-mix-up-detected]
  answer: >-
    The names are settled, with TYPE. Refusing a key of the wrong kind is advice to implementors in
    7.7, and so is not required.
  readings:
    - says: A library may overlook the mix-up.
    - says: A library has to refuse the key.
      change: In 7.7, turn the advice into a requirement.
      sees: {datatype.key-mix-up-detected: [raised]}
  users: An unnoticed mix-up can have a callback invoked with a handle of the wrong type.

- id: commit-optimizes
  title: Does MPI_Type_commit optimize anything, or could it go?
  sections: [5.1.9]
  problem: >-
    Every program pays for the commit with an extra call and a state to get wrong. Its only stated
    use is that a library may compile the type then.
  experiment: >-
    One type map is declared in several ways, from a single constructor call to a list of every
    block. Construction, commit and packing are timed. A commit that compiles takes longer for the
    long lists, and leaves them all packing alike. Packing without a commit is erroneous, so it cannot be timed.
  rules: [datatype.commit-evens-out-cost, datatype.uncommitted-detected]
  readings:
    - says: The commit stays, as the place where a library may spend time on a type.
    - says: The commit becomes optional, and a library prepares a type when it is first used.
      change: In 5.1.9, let any datatype be used in communication, and keep MPI_Type_commit as a hint.
      sees: {datatype.uncommitted-detected: [not raised]}
  users: Without the commit there is one error less to make, and its cost moves into the first use of a type.
