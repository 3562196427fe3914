package io.github.mpitck.conformance.status;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Datatype.CHAR;
import static io.github.mpitck.api.Datatype.C_DOUBLE_COMPLEX;
import static io.github.mpitck.api.Datatype.DOUBLE;
import static io.github.mpitck.api.Datatype.INT;
import static io.github.mpitck.api.Datatype.SHORT;
import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.api.Mpi.UNDEFINED;
import static io.github.mpitck.conformance.status.StatusRules.GETTERS_READ_FIELDS;
import static io.github.mpitck.conformance.status.StatusRules.INT_OVERFLOW_UNDEFINED;
import static io.github.mpitck.conformance.status.StatusRules.LARGE_COUNT_ROUND_TRIPS;
import static io.github.mpitck.conformance.status.StatusRules.SETTERS_WRITE_ONE_FIELD;
import static io.github.mpitck.conformance.status.StatusRules.SET_CANCELLED_CHANGES_ONLY_FLAG;
import static io.github.mpitck.conformance.status.StatusRules.SET_CANCELLED_ROUND_TRIPS;
import static io.github.mpitck.conformance.status.StatusRules.SET_ELEMENTS_CHANGES_ONLY_COUNT;
import static io.github.mpitck.conformance.status.StatusRules.SET_ELEMENTS_COUNTS_BASIC_ELEMENTS;
import static io.github.mpitck.conformance.status.StatusRules.SET_ELEMENTS_ROUND_TRIPS;
import static io.github.mpitck.conformance.status.Width.number;
import static io.github.mpitck.harness.test.Expect.value;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** What is set in a status is read back, and the rest of it stays. */
final class SetterTests {
  private static final List<Datatype> BASIC =
      List.of(BYTE, CHAR, SHORT, INT, DOUBLE, C_DOUBLE_COMPLEX);
  private static final List<Long> SMALL_COUNTS =
      List.of(5L, 0L, 1L, 65_536L, (1L << 28) + 1, (1L << 30) + 1, (long) Integer.MAX_VALUE, 2L);
  private static final List<Long> LARGE_COUNTS =
      List.of(
          1L << 31, (1L << 31) + 1, (1L << 32) - 1, 1L << 32, (1L << 32) + 5, (1L << 40) + 3, 7L);

  /** One status serves throughout, so that bits of an earlier count show. */
  @MpiTest(rules = SET_ELEMENTS_ROUND_TRIPS)
  void basicCountIsReadBack(Rank me, Mpi mpi, Width setter, Width getter) {
    Status status = me.status();
    for (Datatype type : BASIC) {
      for (long count : SMALL_COUNTS) {
        me.check(SET_ELEMENTS_ROUND_TRIPS, () -> setter.set(mpi, status, type, count));
        me.check(
            SET_ELEMENTS_ROUND_TRIPS,
            () -> getter.elements(mpi, status, type),
            number(type + " elements", count));
        me.check(
            SET_ELEMENTS_ROUND_TRIPS,
            () -> getter.count(mpi, status, type),
            number(type + " count", count));
      }
    }
  }

  @MpiTest(rules = SET_ELEMENTS_COUNTS_BASIC_ELEMENTS)
  void derivedCountIsReadBack(Rank me, Mpi mpi, Shape shape, Width width, boolean wholeCopies) {
    Datatype type = shape.make(me);
    Status status = me.status();
    for (long count :
        LongStream.concat(LongStream.rangeClosed(0, 24), LongStream.of(24_000, 24_001)).toArray()) {
      if ((shape.copiesIn(count) != UNDEFINED) == wholeCopies) {
        me.check(SET_ELEMENTS_COUNTS_BASIC_ELEMENTS, () -> width.set(mpi, status, type, count));
        me.check(
            SET_ELEMENTS_COUNTS_BASIC_ELEMENTS,
            () -> width.elements(mpi, status, type),
            number("elements", count));
        me.check(
            SET_ELEMENTS_COUNTS_BASIC_ELEMENTS,
            () -> width.count(mpi, status, type),
            number("count", shape.copiesIn(count)));
      }
    }
  }

  @MpiTest(rules = SET_ELEMENTS_ROUND_TRIPS)
  void noElementsOfATypeOfSizeZero(Rank me, Mpi mpi, CountTests.Empty empty) {
    Datatype type = empty.make(me);
    Status status = me.status();
    me.check(SET_ELEMENTS_ROUND_TRIPS, () -> mpi.statusSetElements(status, type, 0));
    me.check(
        SET_ELEMENTS_ROUND_TRIPS,
        () -> Width.INT.elements(mpi, status, type),
        number("elements", 0));
  }

  @MpiTest(rules = {LARGE_COUNT_ROUND_TRIPS, INT_OVERFLOW_UNDEFINED})
  void largeCountIsReadBack(
      Rank me, Mpi mpi, @Except("INT") Width setter, @Except("INT") Width getter) {
    Status status = me.status();
    for (Datatype type : BASIC) {
      for (long count : LARGE_COUNTS) {
        me.check(LARGE_COUNT_ROUND_TRIPS, () -> setter.set(mpi, status, type, count));
        me.check(
            LARGE_COUNT_ROUND_TRIPS,
            () -> getter.elements(mpi, status, type),
            number(type + " elements", count));
        if (getter == Width.C) {
          me.check(
              LARGE_COUNT_ROUND_TRIPS,
              () -> getter.count(mpi, status, type),
              number(type + " count", count));
        }
        if (count > Integer.MAX_VALUE) {
          me.check(
              INT_OVERFLOW_UNDEFINED,
              () -> Width.INT.elements(mpi, status, type),
              number("elements", UNDEFINED));
          me.check(
              INT_OVERFLOW_UNDEFINED,
              () -> Width.INT.count(mpi, status, type),
              number("count", UNDEFINED));
        }
      }
    }
  }

  /**
   * MPICH keeps the flag in a bit of the count, so the two are set in both orders at every size.
   */
  @MpiTest(rules = {SET_CANCELLED_ROUND_TRIPS, SET_CANCELLED_CHANGES_ONLY_FLAG})
  void flagIsSetAfterTheCount(Rank me, Mpi mpi, Width width) {
    Status status = me.status();
    for (long count : width == Width.INT ? SMALL_COUNTS : LARGE_COUNTS) {
      for (boolean flag : new boolean[] {true, true, false, false, true}) {
        width.set(mpi, status, INT, count);
        List<Long> before = fillAndRead(mpi, status, width);
        mpi.statusSetCancelled(status, flag);
        me.check(
            SET_CANCELLED_ROUND_TRIPS, () -> mpi.testCancelled(status), value("cancelled", flag));
        me.check(
            SET_CANCELLED_CHANGES_ONLY_FLAG,
            () -> read(mpi, status, width),
            value("source, tag, error and elements", before));
      }
    }
  }

  @MpiTest(rules = SET_ELEMENTS_CHANGES_ONLY_COUNT)
  void countIsSetAfterTheFlag(Rank me, Mpi mpi, Width width, boolean flag) {
    Status status = me.status();
    for (long count : width == Width.INT ? SMALL_COUNTS : LARGE_COUNTS) {
      for (Datatype type : BASIC) {
        fill(status);
        mpi.statusSetCancelled(status, flag);
        width.set(mpi, status, type, count);
        me.check(
            SET_ELEMENTS_CHANGES_ONLY_COUNT,
            () -> List.of(status.source(), status.tag(), status.error(), mpi.testCancelled(status)),
            value("source, tag, error and cancelled", List.of(1, 22, 3, flag)));
      }
    }
  }

  @MpiTest(rules = GETTERS_READ_FIELDS)
  void fieldsAreReadByCalls(Rank me, Mpi mpi) {
    Status status = me.status();
    for (List<Integer> fields :
        List.of(List.of(1, 22, 3), List.of(PROC_NULL, ANY_TAG, 0), List.of(ANY_SOURCE, 0, 1))) {
      status.setSource(fields.get(0));
      status.setTag(fields.get(1));
      status.setError(fields.get(2));
      me.check(
          GETTERS_READ_FIELDS,
          () ->
              List.of(
                  mpi.statusGetSource(status),
                  mpi.statusGetTag(status),
                  mpi.statusGetError(status)),
          value("source, tag and error", fields));
    }
  }

  @MpiTest(rules = SETTERS_WRITE_ONE_FIELD)
  void fieldsAreWrittenByCalls(Rank me, Mpi mpi, @Ints({0, 1, 2}) int field, boolean flag) {
    Status status = me.status();
    mpi.statusSetElements(status, INT, 9);
    mpi.statusSetCancelled(status, flag);
    var expected = new ArrayList<>(fillAndRead(mpi, status, Width.INT));
    expected.set(field, 0L);
    me.check(
        SETTERS_WRITE_ONE_FIELD,
        () -> {
          switch (field) {
            case 0 -> mpi.statusSetSource(status, 0);
            case 1 -> mpi.statusSetTag(status, 0);
            default -> mpi.statusSetError(status, 0);
          }
          return read(mpi, status, Width.INT);
        },
        value("source, tag, error and elements", List.copyOf(expected)));
    me.check(SETTERS_WRITE_ONE_FIELD, () -> mpi.testCancelled(status), value("cancelled", flag));
  }

  private static void fill(Status status) {
    status.setSource(1);
    status.setTag(22);
    status.setError(3);
  }

  private static List<Long> fillAndRead(Mpi mpi, Status status, Width width) {
    fill(status);
    return read(mpi, status, width);
  }

  private static List<Long> read(Mpi mpi, Status status, Width width) {
    return List.of(
        (long) status.source(),
        (long) status.tag(),
        (long) status.error(),
        width.elements(mpi, status, INT));
  }
}
