package io.github.mpitck.conformance.status;

import static io.github.mpitck.api.Datatype.CHAR;
import static io.github.mpitck.api.Datatype.DOUBLE;
import static io.github.mpitck.api.Datatype.INT;
import static io.github.mpitck.api.Mpi.UNDEFINED;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Rank;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Derived datatypes to count with, and the basic types of which one copy consists. */
enum Shape {
  CONTIGUOUS,
  VECTOR,
  /** Its elements differ in size, so bytes do not tell their number by a division. */
  STRUCT,
  NESTED;

  private static final long[] PLACES = {0, 4, 16};

  /** The committed type. One copy spans at most 128 bytes. */
  Datatype make(Rank me) {
    Mpi mpi = me.mpi();
    return me.committed(
        switch (this) {
          case CONTIGUOUS -> mpi.typeContiguous(3, INT);
          case VECTOR -> mpi.typeVector(2, 2, 3, DOUBLE);
          case STRUCT ->
              mpi.typeCreateStruct(
                  3, new int[] {1, 2, 1}, PLACES, new Datatype[] {CHAR, INT, DOUBLE});
          case NESTED -> mpi.typeVector(2, 1, 2, STRUCT.make(me));
        });
  }

  List<Datatype> signature() {
    return switch (this) {
      case CONTIGUOUS -> List.of(INT, INT, INT);
      case VECTOR -> List.of(DOUBLE, DOUBLE, DOUBLE, DOUBLE);
      case STRUCT -> List.of(CHAR, INT, INT, DOUBLE);
      case NESTED -> List.of(CHAR, INT, INT, DOUBLE, CHAR, INT, INT, DOUBLE);
    };
  }

  /** A committed type with the first so many elements of copies of this one, eight bytes apart. */
  Datatype prefix(Rank me, int elements) {
    List<Datatype> one = signature();
    int[] lengths = new int[elements];
    Arrays.fill(lengths, 1);
    long[] places = LongStream.range(0, elements).map(i -> 8 * i).toArray();
    Datatype[] types =
        IntStream.range(0, elements)
            .mapToObj(i -> one.get(i % one.size()))
            .toArray(Datatype[]::new);
    return me.committed(me.mpi().typeCreateStruct(elements, lengths, places, types));
  }

  /** What {@code MPI_Get_count} makes of so many elements. */
  long copiesIn(long elements) {
    int each = signature().size();
    return elements % each == 0 ? elements / each : UNDEFINED;
  }
}
