# Datatypes, packing and unpacking. CONTRIBUTING.md describes the fields.

# Type maps
- id: datatype.basic-type-map
  section: "5.1"
  statement: A basic datatype has one entry at displacement zero, so its bounds and true bounds are zero and its size.
- id: datatype.pair-type-map
  section: 6.9.4
  statement: A predefined pair type has the entries and the bounds of a C struct of its value and an int.
- id: datatype.negative-displacements
  section: "5.1"
  statement: Entries may lie before the address of the buffer.
- id: datatype.map-gives-order
  section: "5.1"
  statement: Values travel in the order of the type map, whatever their order in memory.
- id: datatype.repeated-entries
  section: "5.1"
  statement: A location that a send's type map names more than once is sent each time.
- id: datatype.zero-length-adds-no-entries
  section: "5.1"
  since: "2.1"
  statement: A count or block length of zero is accepted and adds nothing to the type map.
- id: datatype.zero-length-moves-no-bounds
  section: "5.1"
  since: "2.1"
  statement: A block of length zero has no effect on the bounds, wherever it is placed and whatever its type.
- id: datatype.constructors-nest
  section: "5.1"
  statement: Any derived type can be the argument of any constructor, to any depth, with the type map that the definitions give.

# Constructors
- id: datatype.contiguous-map
  section: 5.1.2
  statement: MPI_Type_contiguous places copies of the old type one extent apart.
- id: datatype.vector-map
  section: 5.1.2
  statement: MPI_Type_vector places equal blocks at a stride that is counted in extents of the old type.
- id: datatype.negative-stride
  section: 5.1.2
  statement: A stride may be any negative number, and then the blocks lie at falling addresses.
- id: datatype.single-block-ignores-stride
  section: 5.1.2
  statement: A vector of one block is the same as a contiguous type, whatever its stride.
- id: datatype.hvector-map
  section: 5.1.2
  since: "2.0"
  statement: MPI_Type_create_hvector places equal blocks at a stride that is counted in bytes.
- id: datatype.indexed-map
  section: 5.1.2
  statement: MPI_Type_indexed places blocks of their own lengths at displacements that are counted in extents of the old type.
- id: datatype.hindexed-map
  section: 5.1.2
  since: "2.0"
  statement: MPI_Type_create_hindexed places blocks of their own lengths at displacements in bytes.
- id: datatype.indexed-block-map
  section: 5.1.2
  since: "2.0"
  statement: MPI_Type_create_indexed_block places blocks of one length at displacements that are counted in extents of the old type.
- id: datatype.hindexed-block-map
  section: 5.1.2
  since: "3.0"
  statement: MPI_Type_create_hindexed_block places blocks of one length at displacements in bytes.
- id: datatype.struct-map
  section: 5.1.2
  since: "2.0"
  statement: MPI_Type_create_struct places blocks, each of its own type and length, at displacements in bytes.
- id: datatype.wide-displacements
  section: 5.1.2
  since: "2.0"
  statement: A stride or displacement in bytes may be any MPI_Aint, including one that no int can hold.
- id: datatype.large-count-arguments
  section: 5.1.2
  since: "4.0"
  statement: The large-count form of a constructor honours counts, lengths and displacements that no int can hold.

# Arrays
- id: datatype.subarray-map
  section: 5.1.3
  since: "2.0"
  statement: A subarray type selects, in storage order, the elements from the given start and of the given size in each of any number of dimensions.
- id: datatype.subarray-order
  section: 5.1.3
  since: "2.0"
  statement: With MPI_ORDER_FORTRAN the first dimension of a subarray varies fastest, even in a C program.
- id: datatype.subarray-bounds
  section: 5.1.3
  since: "2.0"
  statement: A subarray type has bound markers at the start and the end of the full array.
- id: datatype.darray-block
  section: 5.1.4
  since: "2.0"
  statement: By default a block distribution gives each process in turn the size divided by the number of processes, rounded up, while elements last.
- id: datatype.darray-block-argument
  section: 5.1.4
  since: "2.0"
  statement: A block distribution with an explicit argument uses blocks of that length.
- id: datatype.darray-cyclic
  section: 5.1.4
  since: "2.0"
  statement: A cyclic distribution deals blocks of the argument's length to the processes in turn, and the last block may be short.
- id: datatype.darray-cyclic-default
  section: 5.1.4
  since: "2.0"
  statement: By default a cyclic distribution deals single elements.
- id: datatype.darray-undistributed
  section: 5.1.4
  since: "2.0"
  statement: A dimension that is not distributed is taken whole, and its distribution argument is ignored.
- id: datatype.darray-grid
  section: 5.1.4
  since: "2.0"
  statement: In several dimensions a process gets, in the array's storage order, the elements that it owns in each, by its place in a grid that is always row-major.
- id: datatype.darray-bounds
  section: 5.1.4
  since: "2.0"
  statement: A distributed array type has bound markers at the start and the end of the global array.

# Addresses and sizes
- id: datatype.get-address
  section: 5.1.5
  since: "2.0"
  statement: MPI_Get_address gives byte addresses, so those of two locations in one array differ by their distance.
- id: datatype.bottom-with-addresses
  section: 5.1.5
  statement: With MPI_BOTTOM as the buffer, the displacements of a type are absolute addresses.
- id: datatype.bottom-joins-variables
  section: 5.1.12
  statement: One item at MPI_BOTTOM may have its entries in variables that are allocated separately.
- id: datatype.size-sums-entries
  section: 5.1.5
  statement: The size of a type is the sum of the sizes of its entries, without gaps or padding.
- id: datatype.size-counts-repeats
  section: 5.1.5
  statement: An entry that occurs several times counts towards the size each time.
- id: datatype.size-undefined
  section: 5.1.5
  since: "3.0"
  statement: MPI_Type_size gives MPI_UNDEFINED exactly when the size does not fit in an int.
- id: datatype.size-large
  section: 5.1.5
  since: "3.0"
  statement: The MPI_Count forms of MPI_Type_size give the exact size of a type that is too large for an int.

# Bounds and extents
- id: datatype.bounds-span-entries
  section: 5.1.7
  statement: Without markers, the lower bound is the least displacement and the extent reaches to the end of the last entry in memory.
- id: datatype.extent-is-padded
  section: "5.1"
  statement: The extent of a struct without markers is rounded up to a multiple of the strictest alignment among its entries.
- id: datatype.padding-for-any-constructor
  section: 5.1.6
  statement: The extent is rounded up for alignment whichever constructor placed the entries, so hindexed and struct types with one type map have one extent.
  question: Libraries have long padded only in the struct constructor. Should the definition say so?
- id: datatype.inner-padding-not-counted
  section: 5.1.6
  statement: Padding is computed from the entries of the whole type map, so that of an inner type does not add to the outer extent.
  question: Every library that was tried keeps the inner padding, as a C compiler does. Should the definition follow them?
- id: datatype.empty-part-moves-no-bounds
  section: 5.1.6
  statement: Copies of a type without entries or markers add nothing to a type map, and so move neither its bounds nor its true bounds.
  question: Every library that was tried lets an empty member stretch a struct. Should the definition follow them?
- id: datatype.markers-carry-no-data
  section: 5.1.6
  since: "2.0"
  statement: Bound markers change neither the size of a type nor the message that one item of it makes.
- id: datatype.markers-are-replicated
  section: 5.1.6
  since: "2.0"
  statement: A constructor copies the markers of its arguments, and the least lower and greatest upper marker are the new bounds.
- id: datatype.markers-override-entries
  section: 5.1.6
  since: "2.0"
  statement: If a type map has markers, the entries that lie beyond them do not move its bounds, even if they come from a member without markers.
- id: datatype.markers-suppress-padding
  section: 5.1.6
  since: "2.0"
  statement: An upper bound that comes from a marker is not rounded up for alignment.
- id: datatype.markers-without-entries
  section: 5.1.6
  since: "2.0"
  statement: The markers of a type that has no entries are replicated like any others.
- id: datatype.resized-sets-bounds
  section: 5.1.7
  since: "2.0"
  statement: MPI_Type_create_resized gives exactly the lower bound and extent that it is passed, wherever the entries lie.
- id: datatype.resized-erases-markers
  section: 5.1.7
  since: "2.0"
  statement: MPI_Type_create_resized discards the markers that the old type had.
- id: datatype.resized-sets-stride
  section: 5.1.7
  since: "2.0"
  statement: Items of a resized type lie at the new extent from each other, even if they interleave.
- id: datatype.negative-extent
  section: 5.1.7
  since: "2.0"
  statement: An extent may be negative, and then successive copies and their markers lie at falling addresses.
- id: datatype.bounds-large
  section: 5.1.7
  since: "2.0"
  statement: Bounds and extents that no int can hold are reported exactly.
- id: datatype.true-bounds-span-entries
  section: 5.1.8
  since: "2.0"
  statement: The true bounds run from the first byte of any entry to the last, without rounding for alignment.
- id: datatype.true-bounds-ignore-markers
  section: 5.1.8
  since: "2.0"
  statement: Bound markers have no effect on the true bounds.

# Commit, free and dup
- id: datatype.uncommitted-detected
  section: 5.1.9
  level: allowed
  outcomes: [raised, not raised]
  statement: Communicating with a derived type that has not been committed is an error, which a library may or may not report.
- id: datatype.uncommitted-error-class
  section: 5.1.9
  statement: If the use of an uncommitted type in communication is reported, the error's class is MPI_ERR_TYPE.
- id: datatype.parts-in-either-state
  section: 5.1.9
  statement: A constructor accepts committed and uncommitted types alike, and only the resulting type needs a commit.
- id: datatype.commit-again
  section: 5.1.9
  statement: Committing a type that is committed, as the predefined ones are, succeeds and changes nothing, even while the type is in use.
- id: datatype.committed-type-is-reusable
  section: 5.1.9
  statement: A commit binds no buffer, so the type serves again for changed contents and for buffers at other addresses.
- id: datatype.commit-keeps-map
  section: 5.1.9
  statement: Whatever form a commit compiles a type to, the same locations are transferred in the same order.
- id: datatype.commit-keeps-description
  section: 5.1.9
  statement: A commit changes neither the size and bounds of a type nor what decoding it gives.
- id: datatype.free-nulls-handle
  section: 5.1.9
  statement: MPI_Type_free sets the handle to MPI_DATATYPE_NULL.
- id: datatype.free-during-transfer
  section: 5.1.9
  statement: A send or receive that is under way when its type is freed completes normally.
- id: datatype.free-spares-derived-types
  section: 5.1.9
  statement: Freeing a type has no effect on the types that were built from it.
- id: datatype.free-spares-parts
  section: 5.1.9
  statement: A constructor takes its arguments as if by value, so they stay usable when the type that it made is freed.
- id: datatype.dup-keeps-map
  section: 5.1.10
  since: "2.0"
  statement: A duplicate has the type map of the original.
- id: datatype.dup-keeps-bounds
  section: 5.1.10
  since: "2.0"
  statement: A duplicate has the bounds of the original, and its markers are still markers.
- id: datatype.dup-keeps-commit
  section: 5.1.10
  since: "2.0"
  statement: The duplicate of a committed type is committed.
- id: datatype.dup-of-predefined-is-derived
  section: 5.1.10
  since: "2.0"
  statement: The duplicate of a predefined type is a new type, which can be freed without harm to the original.

# Communication
- id: datatype.any-send-takes-derived
  section: 5.1.11
  statement: Every send, in any mode and form, gathers its message from the locations that its datatype names.
- id: datatype.any-receive-takes-derived
  section: 5.1.11
  statement: Every receive scatters its message to the locations that its datatype names.
- id: datatype.count-concatenates
  section: 5.1.11
  statement: A count above one stands for that many copies of the type, one extent apart.
- id: datatype.signature-decides-match
  section: 5.1.11
  statement: A send and a receive match if their sequences of basic types do, whatever the layouts, counts and constructors.
- id: datatype.short-message
  section: 5.1.11
  statement: A message may end after any basic element of the receive's type; it fills the first entries and leaves the others alone.
- id: datatype.short-message-into-pair
  section: 5.1.11
  statement: A message may end between the value and the index of a predefined pair type.
  question: This rests on 6.9.4, which defines the pair types as if a constructor had made them. Is a pair two basic elements?
- id: datatype.gaps-untouched
  section: 5.1.11
  statement: A receive writes only to the entries of its type, and never to gaps or padding between them.
- id: datatype.empty-type-transfers
  section: 5.1.11
  statement: Any count of a type without entries makes an empty message, and can receive one.

# Decoding
- id: datatype.combiner-named
  section: 5.1.13
  since: "2.0"
  statement: The combiner of a named predefined type is MPI_COMBINER_NAMED.
- id: datatype.combiner-names-constructor
  section: 5.1.13
  since: "2.0"
  statement: The combiner of a derived type names the constructor that was called, even if a simpler one gives the same type map.
- id: datatype.envelope-counts
  section: 5.1.13
  since: "2.0"
  statement: MPI_Type_get_envelope gives the numbers of integers, addresses and datatypes that the constructor was passed.
- id: datatype.contents-arguments
  section: 5.1.13
  since: "2.0"
  statement: MPI_Type_get_contents gives the integers and addresses that the constructor was passed, in the places that the standard lists.
- id: datatype.contents-predefined-equal
  section: 5.1.13
  since: "2.0"
  statement: A predefined type among the contents is returned as its own constant handle.
- id: datatype.contents-derived-equivalent
  section: 5.1.13
  since: "2.0"
  statement: A derived type among the contents is returned as a type with the type map and bounds of the one that was passed.
- id: datatype.contents-are-new-objects
  section: 5.1.13
  since: "2.0"
  statement: The caller may free each derived type that decoding returns, without harm to the decoded type or to the original argument.
- id: datatype.contents-handle
  section: 5.1.13
  since: "2.0"
  level: allowed
  outcomes: [the same handle, another handle]
  statement: The handle of a derived type among the contents may equal the one that was passed, or differ from it.
- id: datatype.contents-roomy-arrays
  section: 5.1.13
  since: "2.0"
  statement: MPI_Type_get_contents accepts arrays that are longer than the envelope asks for.
- id: datatype.large-count-decoding
  section: 5.1.13
  since: "4.0"
  statement: The large-count decoding calls return the MPI_Count arguments of a large-count constructor as large counts, and its int arguments as integers.
- id: datatype.envelope-refuses-large
  section: 5.1.13
  since: "4.0"
  statement: If MPI_Type_get_envelope raises an error for a type whose constructor took large counts, the class is MPI_ERR_TYPE.
- id: datatype.contents-refuses-large
  section: 5.1.13
  since: "4.0"
  statement: If MPI_Type_get_contents raises an error for a type whose constructor took large counts, the class is MPI_ERR_TYPE.

# Pack and unpack
- id: datatype.pack-takes-any-buffer
  section: "5.2"
  statement: MPI_Pack stores the values that a send of the same buffer would carry.
- id: datatype.unpack-takes-any-buffer
  section: "5.2"
  statement: MPI_Unpack stores values where a receive into the same buffer would, and nowhere else.
- id: datatype.pack-at-bottom
  section: "5.2"
  statement: Like a send or receive, the packing and unpacking calls accept MPI_BOTTOM with a type of absolute addresses.
- id: datatype.pack-advances-position
  section: "5.2"
  statement: MPI_Pack moves the position past what it stored, so the bytes before the position are the whole packing unit.
- id: datatype.unpack-advances-position
  section: "5.2"
  statement: MPI_Unpack takes just the items asked for and moves the position past them, so the last call ends where packing did.
- id: datatype.packs-concatenate
  section: "5.2"
  statement: Related calls of MPI_Pack make one unit, which holds what a single send of all their buffers would.
- id: datatype.unit-unpacks-in-pieces
  section: "5.2"
  statement: Related calls of MPI_Unpack may divide a unit differently from the calls that packed it.
- id: datatype.pack-keeps-input
  section: "5.2"
  statement: MPI_Pack and MPI_Unpack leave their input buffers as they were.
- id: datatype.unit-travels-as-packed
  section: "5.2"
  statement: A packing unit that is sent and received as MPI_PACKED can be unpacked by the receiver.
- id: datatype.packed-received-as-typed
  section: "5.2"
  statement: A packing unit that is sent as MPI_PACKED can be received with a datatype that matches what was packed.
- id: datatype.typed-received-as-packed
  section: "5.2"
  statement: A message of any datatype can be received as MPI_PACKED and then unpacked.
- id: datatype.pack-nothing
  section: "5.2"
  statement: Packing and unpacking succeed for a count of zero and for a type without entries, and leave the rest of the unit intact.
- id: datatype.pack-size-is-upper-bound
  section: "5.2"
  statement: MPI_Pack_size gives at least the amount by which MPI_Pack moves the position.
- id: datatype.pack-size-undefined
  section: "5.2"
  since: "3.0"
  statement: MPI_Pack_size gives MPI_UNDEFINED if the packed size does not fit in an int.
- id: datatype.pack-overflow-detected
  section: "5.2"
  level: allowed
  outcomes: [raised, not raised]
  statement: Packing into a buffer that is too small is an error, which a library may or may not report.

# external32
- id: datatype.external-integers
  section: 14.5.2
  since: "2.0"
  statement: In external32 an integer is big-endian two's complement, of the length that the standard's table gives.
- id: datatype.external-long
  section: 14.5.2
  since: "2.0"
  statement: In external32 MPI_LONG and MPI_UNSIGNED_LONG take four bytes, and a value that fits in those survives with its sign.
- id: datatype.external-floats
  section: 14.5.2
  since: "2.0"
  statement: In external32 a float or double is big-endian IEEE binary32 or binary64.
- id: datatype.external-long-double
  section: 14.5.2
  since: "2.0"
  statement: In external32 a long double is big-endian IEEE binary128.
- id: datatype.external-complex
  section: 14.5.2
  since: "2.2"
  statement: In external32 a complex number is its real part and then its imaginary part, each converted on its own.
- id: datatype.external-bool
  section: 14.5.2
  since: "2.2"
  statement: In external32 a C bool is one byte, which is zero for false and anything else for true.
- id: datatype.external-bytes
  section: 14.5.2
  since: "2.0"
  statement: In external32 characters of ISO 8859-1, MPI_BYTE and MPI_PACKED take one byte each and are not changed.
- id: datatype.external-wide-characters
  section: 14.5.2
  since: "2.0"
  statement: In external32 a wide character is its Unicode number in two bytes.
- id: datatype.external-follows-map
  section: "5.3"
  since: "2.0"
  statement: MPI_Pack_external and MPI_Unpack_external convert the entries of a derived type in the order of its type map.
- id: datatype.external-mixed-types
  section: "5.3"
  since: "2.0"
  statement: In external32 entries of different basic types follow each other without padding, each in its own format.
- id: datatype.external-has-no-header
  section: "5.3"
  since: "2.0"
  statement: External packing and unpacking start at the given position and move it by exactly the length of the data.
- id: datatype.external-size-suffices
  section: "5.3"
  since: "2.0"
  statement: MPI_Pack_external_size gives at least the length of the data in external32.
- id: datatype.external-nothing
  section: "5.3"
  since: "2.0"
  statement: External packing and unpacking succeed for a count of zero and for a type without entries, and do not move the position.
- id: datatype.external-travels-as-bytes
  section: "5.3"
  since: "2.0"
  statement: Data that was packed as external32 can be sent as MPI_BYTE and unpacked by the receiver.

# Where the text is unclear
- id: datatype.empty-type-bounds
  section: 5.1.6
  level: disputed
  outcomes: [always zero]
  statement: A type without entries or markers has a lower bound and an extent of zero.
  question: The bounds are defined as a minimum and a maximum over the entries. What are they if there are none?
- id: datatype.commit-keeps-handle
  section: 5.1.9
  level: disputed
  statement: A copy of a handle that was taken before the commit equals the committed handle, and can be used to communicate.
  question: The argument of MPI_Type_commit is INOUT and passed by reference. May the call replace the handle, or only change the object?
- id: datatype.pack-size-needs-no-commit
  section: 5.1.9
  level: disputed
  statement: MPI_Pack_size accepts a type that has not been committed.
  question: A commit is required before use in a communication. Does a call that only measures the packed size count as one?
- id: datatype.free-before-start
  section: 5.1.9
  level: disputed
  outcomes: [it works]
  statement: A persistent request can still be started after its datatype has been freed.
  question: Communication that is currently using a freed type completes normally. Is an inactive persistent request using it?
- id: datatype.large-counts-in-order
  section: 5.1.13
  since: "4.0"
  level: disputed
  outcomes: [in that order]
  statement: The large counts of a decoded type are in the order of the constructor's arguments.
  question: The tables of 5.1.13 cover only the constructors without large counts. Where does each argument of the others go?
- id: datatype.external-size-is-exact
  section: "5.3"
  since: "2.0"
  level: disputed
  outcomes: [exact]
  statement: MPI_Pack_external_size gives exactly the length of the data in external32.
  question: The text calls the result the size that is needed, while that of MPI_Pack_size is an upper bound. Must this one be exact?

# Beyond the kit's reach
- id: datatype.aint-add
  section: 5.1.5
  since: "3.1"
  statement: MPI_Aint_add gives the address that lies a displacement from another in the same object.
  untestable: it may be a macro (2.6.4), and then a library has no symbol to call
- id: datatype.aint-diff
  section: 5.1.5
  since: "3.1"
  statement: MPI_Aint_diff gives the signed distance between two addresses in the same object.
  untestable: it may be a macro (2.6.4), and then a library has no symbol to call
- id: datatype.bounds-undefined
  section: 5.1.7
  since: "3.0"
  statement: A bound or extent, true or not, that does not fit its output argument is reported as MPI_UNDEFINED.
  untestable: it needs a machine on which MPI_Aint is narrower than MPI_Count
- id: datatype.dup-copies-attributes
  section: 5.1.10
  since: "2.0"
  statement: MPI_Type_dup runs the copy callback of each attribute of the original.
  untestable: the kit does not bind the attribute calls of chapter 7
- id: datatype.unnamed-predefined-decoding
  section: 5.1.13
  since: "2.0"
  statement: An unnamed predefined type decodes to the arguments of the Fortran or value-index call that gave it.
  untestable: the kit does not bind the calls of chapters 6 and 19 that give such types

- id: datatype.local-calls-need-no-commit
  section: 5.1.9
  level: disputed
  statement: A procedure that takes a datatype but communicates nothing accepts one that has not been committed.
  question: A commit is required before use in a communication, and not for constructors. The text is silent on every other procedure.

- id: datatype.key-mix-up-detected
  section: "7.7"
  since: "2.0"
  level: allowed
  outcomes: [raised, not raised]
  statement: The text advises, but does not require, that a key for datatypes be refused on a communicator.

- id: datatype.commit-evens-out-cost
  section: 5.1.9
  since: "2.0"
  level: disputed
  statement: After a commit, one type map is packed equally fast however it was declared; the times are recorded.
  question: The text only advises that a commit may compile the type. Does it buy anything?
