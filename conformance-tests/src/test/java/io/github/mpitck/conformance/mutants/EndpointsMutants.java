package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.conformance.endpoints.EndpointsRules.ATTACHED_ACT_AS_RANKS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.ATTRIBUTES_NOT_INHERITED;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.ATTRIBUTES_PER_THREAD;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.BARRIERS_ARE_LOCAL;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.COMM_ENDPOINT;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.CONFLICTING_ATTACH;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.COUNTS_MAY_DIFFER;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.DETACH_PRESERVES;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.EVERY_ENDPOINT_JOINS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.HANDLES_ACT_AS_RANKS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.HANDLE_RANKS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.NEGATIVE_COUNT;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.RANK_OF_ATTACHED;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.SELF_IS_ONE_ENDPOINT;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_LIFE_CYCLE;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_LIMITS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADCOMM_SIZE;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADS_ACT_AS_RANKS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.UNATTACHED_CALL;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.WORLD_HOLDS_ALL;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.EndpointId;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Expect;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;

/** Faults in the three endpoint models. The hooks of a process serve all its endpoints. */
final class EndpointsMutants {
  private static final List<Mutant> ATTACH =
      List.of(
          new Mutant(
              RANK_OF_ATTACHED,
              "each thread caches its rank in MPI_COMM_WORLD",
              m -> {
                var ranks = new ConcurrentHashMap<Thread, Object>();
                m.after("Endpoint_create", _ -> ranks.clear());
                m.around(
                    "Comm_rank",
                    c ->
                        c.comm().sameAs(Comm.WORLD)
                            ? ranks.computeIfAbsent(Thread.currentThread(), _ -> c.proceed())
                            : c.proceed());
              }),
          new Mutant(
              WORLD_HOLDS_ALL,
              "the size of MPI_COMM_WORLD stays the number of processes",
              m -> {
                var size = new AtomicReference<Object>();
                m.around(
                    "Comm_size",
                    c -> size.updateAndGet(known -> known != null ? known : c.proceed()));
              }),
          new Mutant(
              COMM_ENDPOINT,
              "MPIX_Comm_endpoint gives the process's first endpoint",
              m -> {
                var first = new EndpointId();
                m.after(
                    "Endpoint_create",
                    c -> first.assign(c.get("endpoints", EndpointId[].class)[0]));
                m.around("Comm_endpoint", c -> first.value() == null ? c.proceed() : first);
              }),
          new Mutant(
              SELF_IS_ONE_ENDPOINT,
              "MPI_COMM_SELF is the process",
              m ->
                  m.before(
                      "Comm_size|Comm_rank",
                      c -> c.set("comm", c.comm().sameAs(Comm.SELF) ? Comm.PROCESS : c.comm()))),
          new Mutant(
              CONFLICTING_ATTACH,
              "an attached thread just moves to the other endpoint",
              m -> m.before("Thread_attach", _ -> Expect.errorOf(m.real::threadDetach))),
          new Mutant(
              UNATTACHED_CALL,
              "MPI_Iprobe does not look at the attachment",
              m ->
                  m.around(
                      "Iprobe", c -> Expect.errorOf(c::proceed).isEmpty() ? c.result() : false)),
          new Mutant(
              DETACH_PRESERVES,
              "detaching cancels the thread's receives",
              m -> {
                var posted = new ConcurrentHashMap<Thread, Request>();
                m.after("Irecv", c -> posted.put(Thread.currentThread(), c.request()));
                m.before(
                    "Thread_detach",
                    _ -> {
                      Request request = posted.remove(Thread.currentThread());
                      if (request != null && !request.isNull()) {
                        m.real.cancel(request);
                        m.real.await(request, Status.IGNORE);
                      }
                    });
              }),
          new Mutant(
              ATTACHED_ACT_AS_RANKS,
              "a receive cannot be cancelled once there are endpoints",
              m -> afterCreation(m, "Endpoint_create", "Cancel", _ -> null)));

  private static final List<Mutant> HANDLES =
      List.of(
          new Mutant(
              HANDLE_RANKS,
              "the handles come in descending order",
              m ->
                  m.after(
                      "Comm_create_endpoints",
                      c -> Collections.reverse(Arrays.asList(c.get("outputComms", Comm[].class))))),
          new Mutant(
              COUNTS_MAY_DIFFER,
              "a count of zero writes MPI_COMM_NULL",
              m ->
                  m.after(
                      "Comm_create_endpoints",
                      c -> {
                        if (c.integer("myNumEp") == 0) {
                          c.get("outputComms", Comm[].class)[0].assign(Comm.NULL);
                        }
                      })),
          new Mutant(
              ATTRIBUTES_NOT_INHERITED,
              "a count of one is served by MPI_Comm_dup",
              m ->
                  m.instead(
                      "Comm_create_endpoints",
                      c -> {
                        if (c.integer("myNumEp") == 1) {
                          c.get("outputComms", Comm[].class)[0].assign(
                              m.real.commDup(c.get("parent", Comm.class)));
                        } else {
                          c.proceed();
                        }
                      })),
          new Mutant(
              NEGATIVE_COUNT,
              "a negative count is taken as none",
              m ->
                  m.before(
                      "Comm_create_endpoints",
                      c -> c.set("myNumEp", Math.max(0, c.integer("myNumEp"))))),
          new Mutant(
              EVERY_ENDPOINT_JOINS,
              "a barrier releases a process's endpoints without a local step",
              m -> afterCreation(m, "Comm_create_endpoints", "Barrier", _ -> null)),
          new Mutant(
              HANDLES_ACT_AS_RANKS,
              "a probe reports the sender's process instead of its endpoint",
              m ->
                  afterCreation(
                      m,
                      "Comm_create_endpoints",
                      "Probe",
                      c -> {
                        c.proceed();
                        c.onStatus(status -> status.setSource(0));
                        return null;
                      })));

  private static final List<Mutant> THREADS =
      List.of(
          new Mutant(
              THREADCOMM_SIZE,
              "the size is the local count times the number of processes",
              m -> {
                var threads = new AtomicInteger();
                m.after("Threadcomm_init", c -> threads.set(c.integer("numThreads")));
                afterCreation(m, "Threadcomm_init", "Comm_size", _ -> 2 * threads.get());
              }),
          new Mutant(
              BARRIERS_ARE_LOCAL,
              "start ends with a barrier over all processes",
              m ->
                  m.after(
                      "Threadcomm_start", c -> m.real.barrier(c.get("threadcomm", Comm.class)))),
          new Mutant(
              THREADCOMM_LIFE_CYCLE,
              "freeing leaves the handle",
              m ->
                  m.before(
                      "Threadcomm_free",
                      c -> {
                        var copy = new Comm();
                        copy.assign(c.get("threadcomm", Comm.class));
                        c.set("threadcomm", copy);
                      })),
          new Mutant(
              ATTRIBUTES_PER_THREAD,
              "the threads share one list of attributes",
              m -> {
                var latest = new AtomicReference<MemorySegment>();
                m.after("Comm_set_attr", c -> latest.set(c.get("value", MemorySegment.class)));
                m.after("Comm_get_attr", c -> c.get("value", PointerRef.class).set(latest.get()));
              }),
          new Mutant(
              THREADCOMM_LIMITS,
              "a thread's number has five bits",
              m ->
                  afterCreation(
                      m,
                      "Threadcomm_init",
                      "Send",
                      c -> {
                        c.set("dest", c.integer("dest") == 63 ? 31 : c.integer("dest"));
                        return c.proceed();
                      })),
          new Mutant(
              THREADS_ACT_AS_RANKS,
              "the threads' numbers stay in the tag of a status",
              m ->
                  afterCreation(
                      m,
                      "Threadcomm_init",
                      "Recv|Wait",
                      c -> {
                        c.proceed();
                        c.onStatus(status -> status.setTag(status.tag() | 1 << 22));
                        return null;
                      })));

  static final List<Mutant> ALL =
      Stream.of(ATTACH, HANDLES, THREADS).flatMap(List::stream).toList();

  private EndpointsMutants() {}

  /** Changes procedures, but only in a process that has made endpoints. */
  private static void afterCreation(
      Hooks m, String creation, String procedures, Function<Call, Object> fault) {
    var created = new AtomicBoolean();
    m.after(creation, _ -> created.set(true));
    m.around(procedures, c -> created.get() ? fault.apply(c) : c.proceed());
  }
}
