package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.UNDEFINED;
import static io.github.mpitck.conformance.completion.CompletionRules.ALL_STATUSES;
import static io.github.mpitck.conformance.completion.CompletionRules.ANY_FINDS_ENABLED;
import static io.github.mpitck.conformance.completion.CompletionRules.ANY_INDEX;
import static io.github.mpitck.conformance.completion.CompletionRules.ANY_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.COUNT_BOUNDS_LIST;
import static io.github.mpitck.conformance.completion.CompletionRules.FREED_RECEIVE_STILL_MATCHES;
import static io.github.mpitck.conformance.completion.CompletionRules.FREED_SEND_DELIVERED;
import static io.github.mpitck.conformance.completion.CompletionRules.FREE_IS_LOCAL;
import static io.github.mpitck.conformance.completion.CompletionRules.FREE_NULLS_HANDLE;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_GIVES_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_KEEPS_REQUEST;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_MAKES_PROGRESS;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_ON_IDLE;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_SOME_IS_FAIR;
import static io.github.mpitck.conformance.completion.CompletionRules.HANDLE_NULLED;
import static io.github.mpitck.conformance.completion.CompletionRules.IDLE_ENTRIES_SKIPPED;
import static io.github.mpitck.conformance.completion.CompletionRules.IDLE_HANDLE_UNCHANGED;
import static io.github.mpitck.conformance.completion.CompletionRules.PERSISTENT_MADE_INACTIVE;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_INDICES;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_IS_FAIR;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_NONE_ACTIVE;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_STATUSES;
import static io.github.mpitck.conformance.completion.CompletionRules.STATUS_MAY_BE_IGNORED;
import static io.github.mpitck.conformance.completion.CompletionRules.TESTALL_ALL_OR_NOTHING;
import static io.github.mpitck.conformance.completion.CompletionRules.TESTANY_NONE_ACTIVE;
import static io.github.mpitck.conformance.completion.CompletionRules.TESTANY_NONE_COMPLETE;
import static io.github.mpitck.conformance.completion.CompletionRules.TESTS_ARE_LOCAL;
import static io.github.mpitck.conformance.completion.CompletionRules.TEST_ON_IDLE;
import static io.github.mpitck.conformance.completion.CompletionRules.WAITALL_BLOCKS;
import static io.github.mpitck.conformance.completion.CompletionRules.WAITSOME_BLOCKS;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Faults in completing, inspecting and freeing requests. */
final class CompletionMutants {
  private static final List<Mutant> OF_LISTS =
      List.of(
          new Mutant(
              ANY_INDEX,
              "MPI_Testany counts only the handles that are not null",
              m ->
                  m.around(
                      "Testany",
                      c -> {
                        List<Boolean> wasNull =
                            Arrays.stream(requests(c)).map(Request::isNull).toList();
                        IntRef index = c.get("index", IntRef.class);
                        if ((Boolean) c.proceed() && index.get() != UNDEFINED) {
                          index.set(Collections.frequency(wasNull.subList(0, index.get()), false));
                        }
                        return c.result();
                      })),
          new Mutant(
              ANY_FINDS_ENABLED,
              "MPI_Waitany waits for the first active request",
              m ->
                  m.before(
                      "Waitany",
                      c ->
                          Arrays.stream(requests(c))
                              .filter(r -> !r.isNull())
                              .findFirst()
                              .ifPresent(r -> spinUntilComplete(m, r)))),
          new Mutant(
              ANY_FINDS_ENABLED,
              "MPI_Testany looks at no more than 64 requests",
              m -> m.before("Testany", c -> c.set("count", Math.min(64, c.integer("count"))))),
          new Mutant(
              ANY_STATUS,
              "MPI_Waitany gives the status only for the first position",
              m ->
                  m.after(
                      "Waitany",
                      c ->
                          c.onStatus(
                              s ->
                                  s.setTag(
                                      c.get("index", IntRef.class).get() > 0
                                          ? ANY_TAG
                                          : s.tag())))),
          new Mutant(
              TESTANY_NONE_COMPLETE,
              "the index is left unwritten after false",
              m ->
                  m.around(
                      "Testany",
                      c -> {
                        if (!(Boolean) c.proceed()) {
                          c.get("index", IntRef.class).set(Status.JUNK);
                        }
                        return c.result();
                      })),
          new Mutant(
              TESTANY_NONE_ACTIVE,
              "a list without active requests gives false",
              m ->
                  m.around(
                      "Testany",
                      c ->
                          (Boolean) c.proceed()
                              && c.get("index", IntRef.class).get() != UNDEFINED)),
          new Mutant(
              SOME_NONE_ACTIVE,
              "a count of zero returns early with an outcount of zero",
              m ->
                  m.after(
                      "Testsome",
                      c -> outCount(c).set(c.integer("count") == 0 ? 0 : outCount(c).get()))),
          new Mutant(
              IDLE_ENTRIES_SKIPPED,
              "MPI_Waitany takes an inactive request for a complete one",
              m ->
                  m.instead(
                      "Waitany",
                      c ->
                          IntStream.range(0, c.integer("count"))
                              .filter(i -> isInactive(m, requests(c)[i]))
                              .findFirst()
                              .ifPresentOrElse(c.get("index", IntRef.class)::set, c::proceed))),
          new Mutant(
              IDLE_HANDLE_UNCHANGED,
              "MPI_Waitall frees requests that were inactive",
              m ->
                  m.before(
                      "Waitall",
                      c ->
                          Arrays.stream(requests(c))
                              .filter(r -> isInactive(m, r))
                              .forEach(m.real::requestFree))),
          new Mutant(
              WAITSOME_BLOCKS,
              "MPI_Waitsome is only a test",
              m ->
                  m.instead(
                      "Waitsome",
                      c ->
                          m.real.testsome(
                              c.integer("count"),
                              requests(c),
                              outCount(c),
                              indices(c),
                              statuses(c)))),
          new Mutant(
              WAITALL_BLOCKS,
              "MPI_Waitall forgets the last, partial batch of 64",
              m ->
                  m.before(
                      "Waitall",
                      c ->
                          c.set(
                              "count",
                              c.integer("count") > 64
                                  ? c.integer("count") / 64 * 64
                                  : c.integer("count")))),
          new Mutant(
              TESTS_ARE_LOCAL,
              "MPI_Testall is a wait",
              m ->
                  m.before(
                      "Testall",
                      c -> Arrays.stream(requests(c)).forEach(r -> spinUntilComplete(m, r)))),
          new Mutant(
              TESTALL_ALL_OR_NOTHING,
              "MPI_Testall completes persistent receives as it goes",
              m -> {
                Set<Object> persistent = madeBy(m, "Recv_init");
                m.around(
                    "Testall",
                    c -> {
                      if (!(Boolean) c.proceed()) {
                        Arrays.stream(requests(c))
                            .filter(r -> persistent.contains(r.value()))
                            .forEach(r -> m.real.test(r, Status.IGNORE));
                      }
                      return c.result();
                    });
              }),
          new Mutant(
              ALL_STATUSES,
              "MPI_Testall packs the statuses, leaving out null handles",
              m ->
                  m.before(
                      "Testall",
                      c -> {
                        Request[] live =
                            Arrays.stream(requests(c))
                                .filter(r -> !r.isNull())
                                .toArray(Request[]::new);
                        c.set("requests", live);
                        c.set("count", live.length);
                      })),
          new Mutant(
              SOME_STATUSES,
              "MPI_Waitsome sorts its indices but not its statuses",
              m ->
                  m.after(
                      "Waitsome",
                      c -> {
                        int[] given = indices(c).clone();
                        for (int i = 0; i < outCount(c).get(); i++) {
                          indices(c)[i] = given[outCount(c).get() - 1 - i];
                        }
                      })),
          new Mutant(
              SOME_INDICES,
              "MPI_Testsome keeps its indices in bytes",
              m ->
                  m.after(
                      "Testsome",
                      c ->
                          IntStream.range(0, outCount(c).get())
                              .forEach(i -> indices(c)[i] &= 0xFF))),
          new Mutant(
              SOME_IS_FAIR,
              "MPI_Waitsome is an MPI_Waitany",
              m ->
                  m.instead(
                      "Waitsome",
                      c -> {
                        m.real.waitany(c.integer("count"), requests(c), outCount(c), c.status());
                        if (outCount(c).get() != UNDEFINED) {
                          indices(c)[0] = outCount(c).get();
                          outCount(c).set(1);
                        }
                      })),
          new Mutant(
              COUNT_BOUNDS_LIST,
              "MPI_Testsome looks one request too far",
              m ->
                  m.before(
                      "Testsome",
                      c -> c.set("count", Math.min(c.integer("count") + 1, requests(c).length)))),
          new Mutant(
              HANDLE_NULLED,
              "MPI_Testany works on a copy of the handles",
              m ->
                  m.before(
                      "Testany",
                      c ->
                          c.set(
                              "requests",
                              Arrays.stream(requests(c))
                                  .map(CompletionMutants::copyOf)
                                  .toArray(Request[]::new)))),
          new Mutant(
              PERSISTENT_MADE_INACTIVE,
              "MPI_Waitsome frees a persistent request",
              m ->
                  m.after(
                      "Waitsome",
                      c ->
                          Arrays.stream(indices(c))
                              .limit(Math.max(0, outCount(c).get()))
                              .mapToObj(i -> requests(c)[i])
                              .filter(r -> !r.isNull())
                              .forEach(m.real::requestFree))),
          new Mutant(
              STATUS_MAY_BE_IGNORED,
              "MPI_Testsome takes MPI_STATUSES_IGNORE for a null pointer",
              m ->
                  m.before(
                      "Testsome",
                      c -> {
                        if (statuses(c).length == 0) {
                          throw m.error(ErrorClass.ERR_ARG);
                        }
                      })));

  private static final List<Mutant> OF_ONE_REQUEST =
      List.of(
          new Mutant(
              TEST_ON_IDLE,
              "an inactive request never tests complete",
              m -> m.around("Test", c -> !isInactive(m, c.request()) && (Boolean) c.proceed())),
          new Mutant(
              FREE_IS_LOCAL,
              "MPI_Request_free waits for the operation",
              m -> m.before("Request_free", c -> spinUntilComplete(m, c.request()))),
          new Mutant(
              FREE_NULLS_HANDLE,
              "the handle of a persistent request is left in its variable",
              m ->
                  m.before(
                      "Request_free",
                      c ->
                          c.set(
                              "request",
                              isInactive(m, c.request()) ? copyOf(c.request()) : c.request()))),
          new Mutant(
              FREED_SEND_DELIVERED,
              "freeing a send that still waits for its receive drops it",
              m -> cancelOnFree(m, "Issend")),
          new Mutant(
              FREED_RECEIVE_STILL_MATCHES,
              "freeing a receive takes it off the queue",
              m -> cancelOnFree(m, "Irecv")),
          new Mutant(
              GET_STATUS_KEEPS_REQUEST,
              "MPI_Request_get_status deactivates a persistent send",
              m -> {
                Set<Object> persistent = madeBy(m, "Ssend_init");
                m.after(
                    "Request_get_status",
                    c -> {
                      if (persistent.contains(c.request().value())) {
                        m.real.await(c.request(), Status.IGNORE);
                      }
                    });
              }),
          new Mutant(
              GET_STATUS_GIVES_STATUS,
              "MPI_Request_get_status_all sets only its flag",
              m -> m.before("Request_get_status_all", c -> c.set("statuses", Status.ALL_IGNORED))),
          new Mutant(
              GET_STATUS_ON_IDLE,
              "MPI_Request_get_status refuses a null handle, as MPI 2.1 did",
              m ->
                  m.before(
                      "Request_get_status",
                      c -> {
                        if (c.request().isNull()) {
                          throw m.error(ErrorClass.ERR_REQUEST);
                        }
                      })),
          new Mutant(
              GET_STATUS_SOME_IS_FAIR,
              "MPI_Request_get_status_some stops at the first that it finds",
              m ->
                  m.after(
                      "Request_get_status_some",
                      c -> outCount(c).set(Math.min(1, outCount(c).get())))),
          new Mutant(
              GET_STATUS_MAKES_PROGRESS,
              "MPI_Request_get_status sees only what other calls have brought about",
              m -> {
                var progressed = new AtomicBoolean();
                m.before("Iprobe", _ -> progressed.set(true));
                m.after("Isend|Irecv", _ -> progressed.set(false));
                m.around("Request_get_status", c -> progressed.get() && (Boolean) c.proceed());
              }));

  static final List<Mutant> ALL =
      Stream.of(OF_LISTS, OF_ONE_REQUEST, CompletionFailureMutants.ALL)
          .flatMap(List::stream)
          .toList();

  private CompletionMutants() {}

  private static Request[] requests(Call call) {
    return call.get("requests", Request[].class);
  }

  static Status[] statuses(Call call) {
    return call.get("statuses", Status[].class);
  }

  private static int[] indices(Call call) {
    return call.get("indices", int[].class);
  }

  static IntRef outCount(Call call) {
    return call.get("outCount", IntRef.class);
  }

  private static Request copyOf(Request request) {
    var copy = new Request();
    copy.assign(request);
    return copy;
  }

  private static boolean isInactive(Hooks m, Request request) {
    var index = new IntRef();
    return !request.isNull()
        && m.real.requestGetStatusAny(1, new Request[] {request}, index, Status.IGNORE)
        && index.get() == UNDEFINED;
  }

  private static void spinUntilComplete(Hooks m, Request request) {
    while (!m.real.requestGetStatus(request, Status.IGNORE)) {
      Thread.onSpinWait();
    }
  }

  /** The values of the requests that these procedures make. */
  private static Set<Object> madeBy(Hooks m, String procedures) {
    var made = new HashSet<Object>();
    m.after(procedures, c -> made.add(c.request().value()));
    return made;
  }

  private static void cancelOnFree(Hooks m, String starter) {
    Set<Object> made = madeBy(m, starter);
    m.before(
        "Request_free",
        c -> {
          if (made.contains(c.request().value())) {
            m.real.cancel(c.request());
            // Else the receive might still win the race, and the fault not occur.
            spinUntilComplete(m, c.request());
          }
        });
  }
}
