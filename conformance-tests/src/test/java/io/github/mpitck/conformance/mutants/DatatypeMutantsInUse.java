package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.conformance.datatype.DatatypeRules.ANY_RECEIVE_TAKES_DERIVED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.ANY_SEND_TAKES_DERIVED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.BOTTOM_WITH_ADDRESSES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.COMBINER_NAMES_CONSTRUCTOR;
import static io.github.mpitck.conformance.datatype.DatatypeRules.CONTENTS_ARGUMENTS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.CONTENTS_PREDEFINED_EQUAL;
import static io.github.mpitck.conformance.datatype.DatatypeRules.CONTENTS_ROOMY_ARRAYS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.ENVELOPE_COUNTS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.ENVELOPE_REFUSES_LARGE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_COMPLEX;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_HAS_NO_HEADER;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_INTEGERS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_LONG;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTERNAL_SIZE_SUFFICES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.GAPS_UNTOUCHED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACKS_CONCATENATE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_AT_BOTTOM;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_SIZE_IS_UPPER_BOUND;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_SIZE_UNDEFINED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_TAKES_ANY_BUFFER;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SHORT_MESSAGE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.UNPACK_ADVANCES_POSITION;
import static io.github.mpitck.conformance.mutants.DatatypeMutants.combiner;
import static io.github.mpitck.conformance.mutants.DatatypeMutants.datatype;
import static io.github.mpitck.harness.test.Expect.errorOf;

import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.Mpi;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Faults in transferring, decoding and packing datatypes. */
final class DatatypeMutantsInUse {
  static final List<Mutant> ALL =
      List.of(
          new Mutant(
              ANY_SEND_TAKES_DERIVED,
              "a persistent buffered send copies its buffer as one block",
              m -> m.before("Bsend_init", c -> asOneBlock(m, c, "count"))),
          new Mutant(
              ANY_RECEIVE_TAKES_DERIVED,
              "a long MPI_Imrecv stores its message as one block",
              m ->
                  m.before(
                      "Imrecv",
                      c -> {
                        if (c.integer("count") * m.real.typeSize(datatype(c)) > 65_536) {
                          asOneBlock(m, c, "count");
                        }
                      })),
          new Mutant(
              GAPS_UNTOUCHED,
              "MPI_Mrecv clears the gaps",
              m -> m.before("Mrecv", c -> c.buf().fill((byte) 0))),
          new Mutant(
              SHORT_MESSAGE,
              "a message that ends inside an item is refused",
              m ->
                  m.after(
                      "Recv",
                      c ->
                          c.onStatus(
                              s -> {
                                if (m.real.getCount(s, datatype(c)) == Mpi.UNDEFINED) {
                                  throw m.error(ErrorClass.ERR_TYPE);
                                }
                              }))),
          new Mutant(
              BOTTOM_WITH_ADDRESSES,
              "MPI_Recv_init takes MPI_BOTTOM for a null pointer",
              m ->
                  m.before(
                      "Recv_init",
                      c -> {
                        if (c.buf().equals(Mpi.BOTTOM)) {
                          throw m.error(ErrorClass.ERR_BUFFER);
                        }
                      })),
          new Mutant(
              PACK_AT_BOTTOM,
              "MPI_Unpack takes MPI_BOTTOM for a null pointer",
              m ->
                  m.before(
                      "Unpack",
                      c -> {
                        if (c.get("outbuf", MemorySegment.class).equals(Mpi.BOTTOM)) {
                          throw m.error(ErrorClass.ERR_BUFFER);
                        }
                      })),
          new Mutant(
              COMBINER_NAMES_CONSTRUCTOR,
              "a vector of touching blocks is made as a contiguous type",
              m ->
                  m.around(
                      "Type_vector",
                      c ->
                          c.integer("stride") == c.integer("blocklength")
                              ? m.real.typeContiguous(
                                  c.integer("count") * c.integer("stride"),
                                  c.get("oldtype", Datatype.class))
                              : c.proceed())),
          new Mutant(
              ENVELOPE_COUNTS,
              "a resized type claims one address",
              m ->
                  m.after(
                      "Type_get_envelope",
                      c -> {
                        if (c.result() == Combiner.RESIZED) {
                          c.get("addresses", IntRef.class).set(1);
                        }
                      })),
          new Mutant(
              CONTENTS_ARGUMENTS,
              "a resized type decodes to its upper bound, not its extent",
              m ->
                  m.after(
                      "Type_get_contents",
                      c -> {
                        if (combiner(m.real, datatype(c)) == Combiner.RESIZED) {
                          long[] addresses = c.get("addresses", long[].class);
                          addresses[1] += addresses[0];
                        }
                      })),
          new Mutant(
              CONTENTS_PREDEFINED_EQUAL,
              "predefined parts are duplicated too",
              m ->
                  m.after(
                      "Type_get_contents_c",
                      c -> {
                        Datatype first = c.get("datatypes", Datatype[].class)[0];
                        if (combiner(m.real, first) == Combiner.NAMED) {
                          first.assign(m.real.typeDup(first));
                        }
                      })),
          new Mutant(
              CONTENTS_ROOMY_ARRAYS,
              "the arrays must have exactly the envelope's lengths",
              m ->
                  m.before(
                      "Type_get_contents",
                      c -> {
                        var integers = new IntRef();
                        m.real.typeGetEnvelope(datatype(c), integers, new IntRef(), new IntRef());
                        if (integers.get() != c.integer("maxIntegers")) {
                          throw m.error(ErrorClass.ERR_ARG);
                        }
                      })),
          new Mutant(
              ENVELOPE_REFUSES_LARGE,
              "the refusal is an internal error",
              m ->
                  m.around(
                      "Type_get_envelope",
                      c -> {
                        if (errorOf(c::proceed).isPresent()) {
                          throw m.error(ErrorClass.ERR_INTERN);
                        }
                        return c.result();
                      })),
          new Mutant(
              PACK_TAKES_ANY_BUFFER,
              "MPI_Pack_c copies a vector as one block",
              m ->
                  m.before(
                      "Pack_c",
                      c -> {
                        if (combiner(m.real, datatype(c)) == Combiner.VECTOR) {
                          c.set(
                              "incount",
                              c.get("incount", Long.class) * m.real.typeSize(datatype(c)));
                          c.set("datatype", Datatype.BYTE);
                        }
                      })),
          new Mutant(
              PACKS_CONCATENATE,
              "each MPI_Pack starts at an aligned position",
              m -> m.before("Pack", c -> position(c).set(Math.ceilDiv(position(c).get(), 4) * 4))),
          new Mutant(
              UNPACK_ADVANCES_POSITION,
              "the position goes back to zero when the unit is used up",
              m ->
                  m.after("Unpack", c -> position(c).set(position(c).get() % c.integer("insize")))),
          new Mutant(
              PACK_SIZE_IS_UPPER_BOUND,
              "the packed size comes from the extent",
              m ->
                  m.around(
                      "Pack_size",
                      c -> {
                        var extent = new LongRef();
                        m.real.typeGetExtent(datatype(c), new LongRef(), extent);
                        return (int) (c.integer("incount") * extent.get());
                      })),
          new Mutant(
              PACK_SIZE_UNDEFINED,
              "only the size of one item is checked for overflow",
              m ->
                  m.around(
                      "Pack_size",
                      c -> {
                        int size = m.real.typeSize(datatype(c));
                        return size == Mpi.UNDEFINED ? size : size * c.integer("incount");
                      })),
          new Mutant(
              EXTERNAL_LONG,
              "a long is unpacked without its sign",
              m ->
                  m.before("Unpack_external", c -> swap(c, Datatype.LONG, Datatype.UNSIGNED_LONG))),
          new Mutant(
              EXTERNAL_INTEGERS,
              "one integer type is missing from the table, and is copied as it is",
              m ->
                  m.before(
                      "Pack_external",
                      c -> {
                        if (datatype(c).sameAs(Datatype.UINT16_T)) {
                          asOneBlock(m, c, "incount");
                        }
                      })),
          new Mutant(
              EXTERNAL_COMPLEX,
              "a complex number is swapped as a whole",
              m ->
                  m.before(
                      "(Pack|Unpack)_external",
                      c -> swap(c, Datatype.C_FLOAT_COMPLEX, Datatype.DOUBLE))),
          new Mutant(
              EXTERNAL_HAS_NO_HEADER,
              "external unpacking always starts at zero",
              m -> m.before("Unpack_external_c", c -> c.get("position", LongRef.class).set(0))),
          new Mutant(
              EXTERNAL_SIZE_SUFFICES,
              "the external size passes through an int",
              m ->
                  m.after(
                      "Pack_external_size",
                      c -> c.setResult((long) ((Long) c.result()).intValue()))));

  private DatatypeMutantsInUse() {}

  private static void asOneBlock(Hooks hooks, Call call, String count) {
    call.set(count, call.integer(count) * hooks.real.typeSize(datatype(call)));
    call.set("datatype", Datatype.PACKED);
  }

  private static void swap(Call call, Datatype from, Datatype to) {
    if (datatype(call).sameAs(from)) {
      call.set("datatype", to);
    }
  }

  private static IntRef position(Call call) {
    return call.get("position", IntRef.class);
  }
}
