package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Mpi.UNDEFINED;
import static io.github.mpitck.conformance.persistent.PersistentRules.ARGUMENTS_STAY_BOUND;
import static io.github.mpitck.conformance.persistent.PersistentRules.COMPLETION_KEEPS_REQUEST;
import static io.github.mpitck.conformance.persistent.PersistentRules.CREATED_INACTIVE;
import static io.github.mpitck.conformance.persistent.PersistentRules.FREED_SEND_IS_DELIVERED;
import static io.github.mpitck.conformance.persistent.PersistentRules.FREE_INACTIVE;
import static io.github.mpitck.conformance.persistent.PersistentRules.INACTIVE_RECEIVE_TAKES_NOTHING;
import static io.github.mpitck.conformance.persistent.PersistentRules.INIT_SENDS_NOTHING;
import static io.github.mpitck.conformance.persistent.PersistentRules.PROC_NULL_RESTARTS;
import static io.github.mpitck.conformance.persistent.PersistentRules.RESTARTS;
import static io.github.mpitck.conformance.persistent.PersistentRules.STARTALL_STARTS_EACH;
import static io.github.mpitck.conformance.persistent.PersistentRules.START_KEEPS_MODE;
import static io.github.mpitck.conformance.persistent.PersistentRules.START_READS_BUFFER;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Faults in persistent requests. */
final class PersistentMutants {
  static final List<Mutant> ALL =
      List.of(
          new Mutant(
              INIT_SENDS_NOTHING,
              "MPI_Ssend_init starts its request",
              m -> m.after("Ssend_init", c -> m.real.start(c.request()))),
          new Mutant(
              INACTIVE_RECEIVE_TAKES_NOTHING,
              "MPI_Recv_init posts its receive",
              m -> m.after("Recv_init", c -> m.real.start(c.request()))),
          new Mutant(
              CREATED_INACTIVE,
              "MPI_Testall takes an inactive request for a pending one",
              m ->
                  m.around(
                      "Testall",
                      c -> {
                        var index = new IntRef();
                        return m.real.testany(
                                1, c.get("requests", Request[].class), index, c.status())
                            && index.get() != UNDEFINED;
                      })),
          new Mutant(
              COMPLETION_KEEPS_REQUEST,
              "MPI_Waitsome frees a persistent request",
              m ->
                  m.after(
                      "Waitsome",
                      c ->
                          Arrays.stream(c.get("requests", Request[].class))
                              .filter(r -> !r.isNull())
                              .forEach(m.real::requestFree))),
          new Mutant(
              RESTARTS,
              "the 256th start is lost",
              m -> {
                var starts = new AtomicInteger();
                m.instead(
                    "Start",
                    c -> {
                      if (starts.incrementAndGet() % 256 != 0) {
                        c.proceed();
                      }
                    });
              }),
          new Mutant(
              START_READS_BUFFER,
              "a small send is packed when it is created",
              m ->
                  m.before(
                      "Send_init",
                      c -> {
                        if (c.integer("count") < 64) {
                          c.set("buf", MemorySegment.ofArray(c.buf().toArray(JAVA_BYTE)));
                        }
                      })),
          new Mutant(
              ARGUMENTS_STAY_BOUND,
              "a wildcard receive keeps the tag that it first matched",
              m -> {
                var inits = new HashMap<Object, Call>();
                m.after("Recv_init", c -> inits.put(c.request().value(), c));
                m.after(
                    "Wait",
                    c -> {
                      Call init = inits.remove(c.request().value());
                      if (init != null) {
                        m.real.requestFree(c.request());
                        c.request()
                            .assign(
                                m.real.recvInit(
                                    init.buf(),
                                    init.integer("count"),
                                    BYTE,
                                    init.integer("source"),
                                    c.status().tag(),
                                    init.comm()));
                      }
                    });
              }),
          new Mutant(
              START_KEEPS_MODE,
              "MPI_Ssend_init makes a standard send",
              m ->
                  m.around(
                      "Ssend_init",
                      c ->
                          m.real.sendInit(
                              c.buf(),
                              c.integer("count"),
                              BYTE,
                              c.integer("dest"),
                              c.integer("tag"),
                              c.comm()))),
          new Mutant(
              STARTALL_STARTS_EACH,
              "MPI_Startall stops at the end of its stack array",
              m -> m.before("Startall", c -> c.set("count", Math.min(64, c.integer("count"))))),
          new Mutant(
              FREE_INACTIVE,
              "MPI_Request_free works on a copy of the handle",
              m ->
                  m.before(
                      "Request_free",
                      c -> {
                        var copy = new Request();
                        copy.assign(c.request());
                        c.set("request", copy);
                      })),
          new Mutant(
              FREED_SEND_IS_DELIVERED,
              "freeing an active request cancels it",
              m ->
                  m.before(
                      "Request_free",
                      c -> {
                        if (!m.real.requestGetStatus(c.request(), Status.IGNORE)) {
                          m.real.cancel(c.request());
                        }
                      })),
          new Mutant(
              PROC_NULL_RESTARTS,
              "a receive from MPI_PROC_NULL is not persistent",
              m ->
                  m.around(
                      "Recv_init",
                      c -> m.real.irecv(c.buf(), 0, BYTE, c.integer("source"), 0, c.comm()))));

  private PersistentMutants() {}
}
