package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.conformance.datatype.DatatypeRules.BOUNDS_LARGE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.COMMIT_AGAIN;
import static io.github.mpitck.conformance.datatype.DatatypeRules.COMMIT_KEEPS_DESCRIPTION;
import static io.github.mpitck.conformance.datatype.DatatypeRules.COMMIT_KEEPS_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DARRAY_CYCLIC_DEFAULT;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DARRAY_GRID;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DUP_KEEPS_BOUNDS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DUP_KEEPS_COMMIT;
import static io.github.mpitck.conformance.datatype.DatatypeRules.DUP_OF_PREDEFINED_IS_DERIVED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EXTENT_IS_PADDED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.FREE_DURING_TRANSFER;
import static io.github.mpitck.conformance.datatype.DatatypeRules.FREE_NULLS_HANDLE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.GET_ADDRESS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.HINDEXED_BLOCK_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.HVECTOR_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.INDEXED_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.LARGE_COUNT_ARGUMENTS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.MAP_GIVES_ORDER;
import static io.github.mpitck.conformance.datatype.DatatypeRules.REPEATED_ENTRIES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.RESIZED_ERASES_MARKERS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.RESIZED_SETS_BOUNDS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SIZE_LARGE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SIZE_UNDEFINED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SUBARRAY_BOUNDS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SUBARRAY_ORDER;
import static io.github.mpitck.conformance.datatype.DatatypeRules.TRUE_BOUNDS_IGNORE_MARKERS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.VECTOR_MAP;
import static io.github.mpitck.conformance.datatype.DatatypeRules.WIDE_DISPLACEMENTS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.ZERO_LENGTH_ADDS_NO_ENTRIES;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.Mpi;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Faults in making, measuring and committing datatypes. */
final class DatatypeMutants {
  private static final List<Mutant> CONSTRUCTION =
      List.of(
          new Mutant(
              VECTOR_MAP,
              "the stride is counted in sizes of the old type, not extents",
              m ->
                  m.around(
                      "Type_vector",
                      c ->
                          m.real.typeCreateHvector(
                              c.integer("count"),
                              c.integer("blocklength"),
                              (long) c.integer("stride") * m.real.typeSize(old(c)),
                              old(c)))),
          new Mutant(
              HVECTOR_MAP,
              "the large-count form rounds the stride down to whole elements",
              m ->
                  m.before(
                      "Type_create_hvector_c",
                      c ->
                          c.set(
                              "stride",
                              c.get("stride", Long.class)
                                  / m.real.typeSize(old(c))
                                  * m.real.typeSize(old(c))))),
          new Mutant(
              INDEXED_MAP,
              "only the first 1024 blocks are kept",
              m ->
                  m.before(
                      "Type_indexed", c -> c.set("count", Math.min(1024, c.integer("count"))))),
          new Mutant(
              HINDEXED_BLOCK_MAP,
              "the block length is kept in a byte",
              m ->
                  m.before(
                      "Type_create_hindexed_block",
                      c -> c.set("blocklength", c.integer("blocklength") & 0xFF))),
          new Mutant(
              MAP_GIVES_ORDER,
              "blocks are sorted by address",
              m ->
                  m.before(
                      "Type_create_indexed_block",
                      c -> Arrays.sort(c.get("displacements", int[].class)))),
          new Mutant(
              REPEATED_ENTRIES,
              "a stride of zero means touching blocks",
              m ->
                  m.before(
                      "Type_vector",
                      c ->
                          c.set(
                              "stride",
                              c.integer("stride") == 0
                                  ? c.integer("blocklength")
                                  : c.integer("stride")))),
          new Mutant(
              ZERO_LENGTH_ADDS_NO_ENTRIES,
              "a block of length zero ends the list",
              m ->
                  m.before(
                      "Type_create_hindexed",
                      c ->
                          c.set(
                              "count",
                              (int)
                                  Arrays.stream(c.get("blocklengths", int[].class))
                                      .takeWhile(n -> n > 0)
                                      .count()))),
          new Mutant(
              WIDE_DISPLACEMENTS,
              "a stride in bytes passes through an int",
              m ->
                  m.before(
                      "Type_create_hvector",
                      c -> c.set("stride", (long) c.get("stride", Long.class).intValue()))),
          new Mutant(
              LARGE_COUNT_ARGUMENTS,
              "a large block length passes through an int",
              m ->
                  m.before(
                      "Type_create_indexed_block_c",
                      c ->
                          c.set(
                              "blocklength", (long) c.get("blocklength", Long.class).intValue()))),
          new Mutant(
              SUBARRAY_ORDER,
              "Fortran order is ignored past two dimensions",
              m ->
                  m.before(
                      "Type_create_subarray",
                      c ->
                          c.set(
                              "order",
                              c.integer("ndims") > 2
                                  ? ArrayConstant.ORDER_C
                                  : c.get("order", ArrayConstant.class)))),
          new Mutant(
              SUBARRAY_BOUNDS,
              "a subarray is only as wide as its data",
              m ->
                  m.after("Type_create_subarray", c -> replace(m, c, type -> tight(m.real, type)))),
          new Mutant(
              DARRAY_CYCLIC_DEFAULT,
              "a default argument always means a block distribution",
              m ->
                  m.before(
                      "Type_create_darray",
                      c -> {
                        if (c.get("dargs", int[].class)[0] == Mpi.DISTRIBUTE_DFLT_DARG) {
                          c.get("distribs", ArrayConstant[].class)[0] =
                              ArrayConstant.DISTRIBUTE_BLOCK;
                        }
                      })),
          new Mutant(
              DARRAY_GRID,
              "the process grid follows the storage order",
              m ->
                  m.before(
                      "Type_create_darray",
                      c -> {
                        int[] grid = c.get("psizes", int[].class);
                        if (grid.length == 2
                            && c.get("order", ArrayConstant.class) == ArrayConstant.ORDER_FORTRAN) {
                          c.set(
                              "rank",
                              c.integer("rank") % grid[0] * grid[1] + c.integer("rank") / grid[0]);
                        }
                      })),
          new Mutant(
              RESIZED_SETS_BOUNDS,
              "the extent is taken for the upper bound",
              m ->
                  m.before(
                      "Type_create_resized_c",
                      c -> c.set("extent", c.get("extent", Long.class) - c.get("lb", Long.class)))),
          new Mutant(
              RESIZED_ERASES_MARKERS,
              "an old upper marker survives if it is higher",
              m ->
                  m.before(
                      "Type_create_resized",
                      c -> {
                        if (combiner(m.real, old(c)) == Combiner.RESIZED) {
                          var extent = new LongRef();
                          m.real.typeGetExtent(old(c), new LongRef(), extent);
                          c.set("extent", Math.max(extent.get(), c.get("extent", Long.class)));
                        }
                      })),
          new Mutant(
              EXTENT_IS_PADDED,
              "a struct gets no padding",
              m -> m.after("Type_create_struct", c -> replace(m, c, type -> tight(m.real, type)))),
          new Mutant(
              SIZE_UNDEFINED,
              "a size wraps around",
              m -> m.around("Type_size", c -> (int) m.real.typeSizeC(datatype(c)))),
          new Mutant(
              SIZE_LARGE,
              "MPI_Type_size_x is MPI_Type_size",
              m -> m.around("Type_size_x", c -> (long) m.real.typeSize(datatype(c)))),
          new Mutant(
              TRUE_BOUNDS_IGNORE_MARKERS,
              "one form of the true extent gives the marked lower bound",
              m ->
                  m.after(
                      "Type_get_true_extent_x",
                      c ->
                          m.real.typeGetExtent(
                              datatype(c), c.get("lb", LongRef.class), new LongRef()))),
          new Mutant(
              BOUNDS_LARGE,
              "a lower bound passes through an int",
              m ->
                  m.after(
                      "Type_get_extent",
                      c ->
                          c.get("lb", LongRef.class)
                              .set(
                                  c.get("lb", LongRef.class).get()
                                      << Integer.SIZE
                                      >> Integer.SIZE))),
          new Mutant(
              GET_ADDRESS,
              "addresses are rounded to whole words",
              m -> m.after("Get_address", c -> c.setResult((Long) c.result() & ~3L))),
          new Mutant(
              COMMIT_KEEPS_MAP,
              "a type whose size equals its extent is sent as one block",
              m ->
                  m.before(
                      "Send",
                      c -> {
                        var lb = new LongRef();
                        var extent = new LongRef();
                        m.real.typeGetExtent(datatype(c), lb, extent);
                        if (lb.get() == 0 && extent.get() == m.real.typeSize(datatype(c))) {
                          c.set("count", c.integer("count") * m.real.typeSize(datatype(c)));
                          c.set("datatype", Datatype.PACKED);
                        }
                      })),
          new Mutant(
              COMMIT_KEEPS_MAP,
              "a stride is inferred from the first three displacements",
              m ->
                  m.before(
                      "Type_create_indexed_block",
                      c -> {
                        int[] at = c.get("displacements", int[].class);
                        if (at.length > 3 && at[1] - at[0] == at[2] - at[1]) {
                          c.set(
                              "displacements",
                              IntStream.range(0, at.length)
                                  .map(i -> at[0] + i * (at[1] - at[0]))
                                  .toArray());
                        }
                      })),
          new Mutant(
              COMMIT_KEEPS_DESCRIPTION,
              "a commit swaps in a type of its own making",
              m ->
                  m.before(
                      "Type_commit",
                      c -> {
                        if (combiner(m.real, datatype(c)) == Combiner.VECTOR) {
                          Datatype compiled = m.real.typeContiguous(1, datatype(c));
                          m.real.typeFree(datatype(c));
                          datatype(c).assign(compiled);
                        }
                      })),
          new Mutant(
              COMMIT_AGAIN,
              "a predefined type cannot be committed",
              m ->
                  m.before(
                      "Type_commit",
                      c -> {
                        if (combiner(m.real, datatype(c)) == Combiner.NAMED) {
                          throw m.error(ErrorClass.ERR_TYPE);
                        }
                      })),
          new Mutant(
              FREE_NULLS_HANDLE,
              "the handle of a duplicate stays as it was",
              m ->
                  m.before(
                      "Type_free",
                      c -> {
                        if (combiner(m.real, datatype(c)) == Combiner.DUP) {
                          var copy = new Datatype();
                          copy.assign(datatype(c));
                          c.set("datatype", copy);
                        }
                      })),
          new Mutant(
              FREE_DURING_TRANSFER,
              "a type cannot be freed while a matched receive uses it",
              m -> {
                var inUse = new HashSet<Object>();
                m.after("Imrecv", c -> inUse.add(datatype(c).value()))
                    .after("Wait", _ -> inUse.clear())
                    .before(
                        "Type_free",
                        c -> {
                          if (inUse.contains(datatype(c).value())) {
                            throw m.error(ErrorClass.ERR_TYPE);
                          }
                        });
              }),
          new Mutant(
              DUP_KEEPS_COMMIT,
              "a duplicate is a contiguous type of one, and starts uncommitted",
              m -> m.around("Type_dup", c -> m.real.typeContiguous(1, old(c)))),
          new Mutant(
              DUP_KEEPS_BOUNDS,
              "a duplicate loses its markers",
              m -> m.after("Type_dup", c -> replace(m, c, type -> tight(m.real, type)))),
          new Mutant(
              DUP_OF_PREDEFINED_IS_DERIVED,
              "a predefined type is its own duplicate",
              m ->
                  m.around(
                      "Type_dup",
                      c -> combiner(m.real, old(c)) == Combiner.NAMED ? old(c) : c.proceed())));

  static final List<Mutant> ALL =
      Stream.concat(CONSTRUCTION.stream(), DatatypeMutantsInUse.ALL.stream()).toList();

  private DatatypeMutants() {}

  static Datatype datatype(Call call) {
    return call.get("datatype", Datatype.class);
  }

  static Combiner combiner(Mpi mpi, Datatype type) {
    return mpi.typeGetEnvelopeC(type, new LongRef(), new LongRef(), new LongRef(), new LongRef());
  }

  private static Datatype old(Call call) {
    return call.get("oldtype", Datatype.class);
  }

  /** Returns another type in place of the one that a constructor made. */
  private static void replace(Hooks hooks, Call call, UnaryOperator<Datatype> change) {
    var made = (Datatype) call.result();
    call.setResult(change.apply(made));
    hooks.real.typeFree(made);
  }

  /** The type with its true bounds for bounds. */
  private static Datatype tight(Mpi mpi, Datatype type) {
    var lb = new LongRef();
    var extent = new LongRef();
    mpi.typeGetTrueExtent(type, lb, extent);
    return mpi.typeCreateResized(type, lb.get(), extent.get());
  }
}
