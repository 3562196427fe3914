# What a status holds, and how its opaque parts are read and set. CONTRIBUTING.md describes the fields.

# Counting what was received
- id: status.count-is-in-copies
  section: 5.1.11
  statement: MPI_Get_count gives the number of whole copies of the receive's datatype that arrived, not bytes or basic elements.
- id: status.partial-count-undefined
  section: 5.1.11
  statement: MPI_Get_count gives MPI_UNDEFINED when the message ends inside a copy of the datatype.
- id: status.elements-are-basic
  section: 5.1.11
  statement: MPI_Get_elements gives the number of basic elements that arrived, also when the message ends inside a copy of the datatype.
- id: status.elements-after-probe
  section: 5.1.11
  statement: The status of a probe can be counted with any datatype that could receive the message.
- id: status.basic-count-equals-elements
  section: 5.1.11
  statement: With a basic datatype, MPI_Get_count and MPI_Get_elements give the same number.
- id: status.zero-size-type-counts-zero
  section: 3.2.5
  since: "2.1"
  statement: With a datatype of size zero, MPI_Get_count gives 0 if no bytes were transferred.
- id: status.zero-size-type-with-data
  section: 3.2.5
  since: "2.1"
  statement: With a datatype of size zero, MPI_Get_count gives MPI_UNDEFINED if any bytes were transferred.
- id: status.int-overflow-undefined
  section: 3.2.5
  since: "3.0"
  statement: MPI_Get_count and MPI_Get_elements give MPI_UNDEFINED for a number that does not fit in an int.
- id: status.queries-change-nothing
  section: 3.2.5
  statement: The calls that read a status leave it as it was, so they can be repeated in any order.
- id: status.reuse-overwrites
  section: 3.2.5
  statement: A status that is used again describes the new message alone, whatever count it held before.
- id: status.pair-elements
  section: 5.1.11
  level: disputed
  outcomes: [three pairs are 6 elements]
  statement: MPI_Get_elements counts a predefined pair such as MPI_2INT as two basic elements.
  question: Section 6.9.4 defines the pairs as if they were built from two basic types, yet they are predefined. Is a pair one element or two?

# Setting the opaque parts
- id: status.set-elements-round-trips
  section: "13.3"
  since: "2.0"
  statement: After MPI_Status_set_elements with a basic datatype, MPI_Get_elements and MPI_Get_count give the number that was set.
- id: status.set-elements-counts-basic-elements
  section: "13.3"
  since: "2.0"
  statement: After MPI_Status_set_elements with a derived datatype, MPI_Get_elements gives the number that was set, and MPI_Get_count the copies that it makes up.
- id: status.large-count-round-trips
  section: "13.3"
  since: "3.0"
  statement: A count past 2^31 or 2^32 that is set in a status is read back exactly by the calls that return an MPI_Count.
- id: status.set-elements-changes-only-count
  section: "13.3"
  since: "2.0"
  statement: MPI_Status_set_elements leaves the source, tag, error field and cancelled flag as they were.
- id: status.set-cancelled-round-trips
  section: "13.3"
  since: "2.0"
  statement: After MPI_Status_set_cancelled, MPI_Test_cancelled gives the flag that was set, true or false.
- id: status.set-cancelled-changes-only-flag
  section: "13.3"
  since: "2.0"
  statement: MPI_Status_set_cancelled leaves the source, tag, error field and count as they were.

# The public fields
- id: status.getters-read-fields
  section: 3.2.5
  since: "4.1"
  statement: MPI_Status_get_source, MPI_Status_get_tag and MPI_Status_get_error give the fields of those names.
- id: status.setters-write-one-field
  section: "13.3"
  since: "4.1"
  statement: MPI_Status_set_source, MPI_Status_set_tag and MPI_Status_set_error each write their field and nothing else.
- id: status.receive-leaves-error-field
  section: 3.2.5
  statement: A blocking receive or a probe does not modify the MPI_ERROR field of its status.
- id: status.completion-leaves-error-field
  section: 3.2.5
  level: disputed
  statement: A wait or test that succeeds does not modify the MPI_ERROR field of any status.
  question: Section 3.2.5 has the field updated only with MPI_ERR_IN_STATUS, but 13.3 lets every wait and test modify any field. Which governs?

# Statuses that describe no message
- id: status.empty-status
  section: 3.7.3
  statement: For a null or inactive request a status has source MPI_ANY_SOURCE, tag MPI_ANY_TAG, counts of 0 and a false cancelled flag.
- id: status.empty-status-error-field
  section: 3.7.3
  level: disputed
  statement: The MPI_ERROR field of an empty status is set to MPI_SUCCESS.
  question: Section 3.7.3 defines the empty status with MPI_SUCCESS in it, but 3.2.5 says that these calls do not write that field. Which governs?
- id: status.proc-null-status
  section: "3.10"
  statement: A receive from MPI_PROC_NULL, of any kind, gives source MPI_PROC_NULL, tag MPI_ANY_TAG and count 0.

- id: status.collective-not-cancelled
  section: "6.12"
  since: "3.0"
  level: disputed
  statement: MPI_Test_cancelled gives false for the status of a nonblocking collective, whatever the status held before.
  question: The text leaves source and tag undefined after a collective, and does not mention the cancelled flag.

- id: status.failure-leaves-error-field
  section: 3.2.5
  level: disputed
  statement: A wait or test with a single status does not modify its MPI_ERROR field when the operation has failed.
  question: Section 3.2.5 keeps these calls from the field, but 13.3 lets every wait and test modify any field. Which governs?

- id: status.kind-shows-in-status
  section: 3.7.3
  since: "2.0"
  level: disputed
  statement: The status that MPI_Request_get_status gives, and the handle that a wait leaves, tell the kinds of request apart.
  question: No procedure gives the kind of a request. Can a program infer it?
