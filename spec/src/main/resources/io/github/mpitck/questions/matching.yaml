# Questions about matching. docs/clarifying.md describes the fields.

- id: order-between-threads
  title: Do sends keep their order when two threads make them in turn?
  sections: ["3.5"]
  problem: >-
    Sends by different threads may be logically concurrent, and may then be received in any order.
    It is open whether that includes sends which the program has ordered by its own synchronization.
    The advice in 3.5 itself calls the paragraph ambiguous.
  experiment: >-
    Two threads pass a turn back and forth, and start 32 sends between them. The receiver takes any
    tag and counts inversions. Seeing none does not prove that there can be none.
  rules: [matching.threads-keep-order]
  readings:
    - says: Sends that the program orders are not concurrent, and do not overtake.
      change: In 3.5, call two operations concurrent only if neither happens before the other.
      sees: {matching.threads-keep-order: [in order]}
    - says: Sends by different threads are never ordered.
      change: In 3.5, restrict the rule against overtaking to the operations of one thread.
  users: A task runtime that moves a task between threads needs the first reading to keep its messages in order.
  references: [https://github.com/mpi-forum/mpi-issues/issues/117]

- id: unexpected-while-blocked
  title: Does a process accept unexpected messages while it waits for something else?
  sections: ["2.9", "3.4"]
  problem: >-
    A process is blocked on one sender while another sends to it. It matters whether the second
    message is kept, and whether its send can complete in the meantime.
  experiment: >-
    Rank 0 blocks in a receive from rank 1. Rank 2 starts standard sends to it of 64 bytes to 1 MiB,
    and records the first size that stays incomplete.
  rules: [matching.unexpected-stall-size, matching.unexpected-while-waiting]
  answer: >-
    The message has to be kept, and must not disturb the wait, since a blocked call makes progress
    (2.9). Its data need not be accepted: a standard send of any size may wait for its receive (3.4).
  readings:
    - says: The message is kept, and buffering it is the library's choice.
      holds: [matching.unexpected-while-waiting]
  users: A program that counts on buffering deadlocks at a size that depends on library and transport.
