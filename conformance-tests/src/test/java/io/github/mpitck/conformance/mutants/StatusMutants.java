package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Datatype.C_DOUBLE_COMPLEX;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.api.Mpi.UNDEFINED;
import static io.github.mpitck.conformance.status.StatusRules.BASIC_COUNT_EQUALS_ELEMENTS;
import static io.github.mpitck.conformance.status.StatusRules.COUNT_IS_IN_COPIES;
import static io.github.mpitck.conformance.status.StatusRules.ELEMENTS_AFTER_PROBE;
import static io.github.mpitck.conformance.status.StatusRules.ELEMENTS_ARE_BASIC;
import static io.github.mpitck.conformance.status.StatusRules.EMPTY_STATUS;
import static io.github.mpitck.conformance.status.StatusRules.GETTERS_READ_FIELDS;
import static io.github.mpitck.conformance.status.StatusRules.INT_OVERFLOW_UNDEFINED;
import static io.github.mpitck.conformance.status.StatusRules.LARGE_COUNT_ROUND_TRIPS;
import static io.github.mpitck.conformance.status.StatusRules.PARTIAL_COUNT_UNDEFINED;
import static io.github.mpitck.conformance.status.StatusRules.PROC_NULL_STATUS;
import static io.github.mpitck.conformance.status.StatusRules.QUERIES_CHANGE_NOTHING;
import static io.github.mpitck.conformance.status.StatusRules.RECEIVE_LEAVES_ERROR_FIELD;
import static io.github.mpitck.conformance.status.StatusRules.REUSE_OVERWRITES;
import static io.github.mpitck.conformance.status.StatusRules.SETTERS_WRITE_ONE_FIELD;
import static io.github.mpitck.conformance.status.StatusRules.SET_CANCELLED_CHANGES_ONLY_FLAG;
import static io.github.mpitck.conformance.status.StatusRules.SET_CANCELLED_ROUND_TRIPS;
import static io.github.mpitck.conformance.status.StatusRules.SET_ELEMENTS_CHANGES_ONLY_COUNT;
import static io.github.mpitck.conformance.status.StatusRules.SET_ELEMENTS_COUNTS_BASIC_ELEMENTS;
import static io.github.mpitck.conformance.status.StatusRules.SET_ELEMENTS_ROUND_TRIPS;
import static io.github.mpitck.conformance.status.StatusRules.ZERO_SIZE_TYPE_COUNTS_ZERO;
import static io.github.mpitck.conformance.status.StatusRules.ZERO_SIZE_TYPE_WITH_DATA;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import java.util.List;

/** Faults in what a status holds. */
final class StatusMutants {
  static final List<Mutant> ALL =
      List.of(
          new Mutant(
              COUNT_IS_IN_COPIES,
              "MPI_Get_count_c counts basic elements",
              m -> m.around("Get_count_c", c -> m.real.getElementsC(c.status(), type(c)))),
          new Mutant(
              PARTIAL_COUNT_UNDEFINED,
              "a partial copy counts as none",
              m -> m.after("Get_count", c -> c.setResult(Math.max(0, (int) c.result())))),
          new Mutant(
              ELEMENTS_ARE_BASIC,
              "MPI_Get_elements_x gives up on a partial copy",
              m ->
                  m.around(
                      "Get_elements_x",
                      c ->
                          m.real.getCount(c.status(), type(c)) == UNDEFINED
                              ? (Object) (long) UNDEFINED
                              : c.proceed())),
          new Mutant(
              ELEMENTS_AFTER_PROBE,
              "MPI_Improbe rounds the length up to a word",
              m ->
                  m.after(
                      "Improbe",
                      c ->
                          c.onStatus(
                              s ->
                                  m.real.statusSetElements(
                                      s, BYTE, m.real.getCount(s, BYTE) + 3 & ~3)))),
          new Mutant(
              BASIC_COUNT_EQUALS_ELEMENTS,
              "a complex number is two elements",
              m ->
                  m.after(
                      "Get_elements",
                      c ->
                          c.setResult(
                              (int) c.result() * (type(c).sameAs(C_DOUBLE_COMPLEX) ? 2 : 1)))),
          new Mutant(
              ZERO_SIZE_TYPE_COUNTS_ZERO,
              "a type of size zero is always undefined",
              m -> countOfEmptyType(m, UNDEFINED)),
          new Mutant(
              ZERO_SIZE_TYPE_WITH_DATA,
              "a type of size zero always counts zero",
              m -> countOfEmptyType(m, 0)),
          new Mutant(
              INT_OVERFLOW_UNDEFINED,
              "a large count is cast to int",
              m -> m.around("Get_elements", c -> (int) m.real.getElementsC(c.status(), type(c)))),
          new Mutant(
              QUERIES_CHANGE_NOTHING,
              "MPI_Get_count uses the error field as scratch space",
              m -> m.after("Get_count", c -> c.status().setError((int) c.result()))),
          new Mutant(
              REUSE_OVERWRITES,
              "an empty message leaves the count as it was",
              m ->
                  m.instead(
                      "Recv",
                      c -> {
                        int before = m.real.getCount(c.status(), BYTE);
                        c.proceed();
                        if (before > 0 && m.real.getCount(c.status(), BYTE) == 0) {
                          m.real.statusSetElements(c.status(), BYTE, before);
                        }
                      })),
          new Mutant(
              SET_ELEMENTS_ROUND_TRIPS,
              "the count is kept as 32 bits of bytes",
              m ->
                  m.before(
                      "Status_set_elements",
                      c ->
                          c.set(
                              "count",
                              (int)
                                  (Integer.toUnsignedLong(
                                          c.integer("count") * m.real.typeSize(type(c)))
                                      / Math.max(1, m.real.typeSize(type(c))))))),
          new Mutant(
              SET_ELEMENTS_COUNTS_BASIC_ELEMENTS,
              "the count is taken as copies",
              m ->
                  m.instead(
                      "Status_set_elements",
                      c ->
                          m.real.statusSetElementsC(
                              c.status(),
                              BYTE,
                              (long) c.integer("count") * m.real.typeSize(type(c))))),
          new Mutant(
              LARGE_COUNT_ROUND_TRIPS,
              "the high bits of a count are dropped",
              m ->
                  m.before(
                      "Status_set_elements_c",
                      c -> c.set("count", c.get("count", Long.class) & 0xFFFFFFFFL))),
          new Mutant(
              SET_ELEMENTS_CHANGES_ONLY_COUNT,
              "a large count overwrites the cancelled bit",
              m ->
                  m.after(
                      "Status_set_elements_x",
                      c -> {
                        if (c.get("count", Long.class) >= 1L << 32) {
                          m.real.statusSetCancelled(c.status(), false);
                        }
                      })),
          new Mutant(
              SET_CANCELLED_ROUND_TRIPS,
              "the flag can be set but not cleared",
              m ->
                  m.before(
                      "Status_set_cancelled",
                      c ->
                          c.set(
                              "flag",
                              c.get("flag", Boolean.class) || m.real.testCancelled(c.status())))),
          new Mutant(
              SET_CANCELLED_CHANGES_ONLY_FLAG,
              "the flag overwrites the high word of the count",
              m ->
                  m.after(
                      "Status_set_cancelled",
                      c ->
                          m.real.statusSetElementsC(
                              c.status(), BYTE, m.real.getCountC(c.status(), BYTE) & 0xFFFFFFFFL))),
          new Mutant(
              GETTERS_READ_FIELDS,
              "the error getter reads the tag",
              m -> m.around("Status_get_error", c -> c.status().tag())),
          new Mutant(
              SETTERS_WRITE_ONE_FIELD,
              "the tag setter clears the error",
              m -> m.after("Status_set_tag", c -> c.status().setError(0))),
          new Mutant(
              RECEIVE_LEAVES_ERROR_FIELD,
              "MPI_Mprobe copies a whole status",
              m -> m.after("Mprobe", c -> c.onStatus(s -> s.setError(0)))),
          new Mutant(
              EMPTY_STATUS,
              "MPI_Waitany does not write it",
              m ->
                  m.before(
                      "Waitany",
                      c -> {
                        if (c.get("requests", Request[].class)[0].isNull()) {
                          c.set("status", Status.IGNORE);
                        }
                      })),
          new Mutant(
              PROC_NULL_STATUS,
              "MPI_Sendrecv gives the tag that it asked for",
              m ->
                  m.after(
                      "Sendrecv",
                      c ->
                          c.onStatus(
                              s ->
                                  s.setTag(
                                      s.source() == PROC_NULL ? c.integer("recvTag") : s.tag())))));

  private StatusMutants() {}

  private static Datatype type(Call call) {
    return call.get("datatype", Datatype.class);
  }

  private static void countOfEmptyType(Hooks m, int count) {
    m.around("Get_count", c -> m.real.typeSize(type(c)) == 0 ? (Object) count : c.proceed());
  }
}
