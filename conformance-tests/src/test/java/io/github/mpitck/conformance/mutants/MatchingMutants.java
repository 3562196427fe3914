package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Datatype.SHORT;
import static io.github.mpitck.api.Datatype.WCHAR;
import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.conformance.matching.MatchingRules.ANY_SOURCE_ACCEPTS_ALL;
import static io.github.mpitck.conformance.matching.MatchingRules.BSEND_IS_LOCAL;
import static io.github.mpitck.conformance.matching.MatchingRules.COMMUNICATORS_ISOLATE;
import static io.github.mpitck.conformance.matching.MatchingRules.COUNT_IS_IN_ELEMENTS;
import static io.github.mpitck.conformance.matching.MatchingRules.DATA_INTACT;
import static io.github.mpitck.conformance.matching.MatchingRules.LARGE_COUNT_FORMS;
import static io.github.mpitck.conformance.matching.MatchingRules.MESSAGES_DO_NOT_OVERTAKE;
import static io.github.mpitck.conformance.matching.MatchingRules.MPROBE_CLAIMS_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.MPROBE_PROC_NULL;
import static io.github.mpitck.conformance.matching.MatchingRules.MRECV_ERROR_HANDLER;
import static io.github.mpitck.conformance.matching.MatchingRules.MRECV_GETS_ITS_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.MRECV_NO_PROC;
import static io.github.mpitck.conformance.matching.MatchingRules.MRECV_NULLS_HANDLE;
import static io.github.mpitck.conformance.matching.MatchingRules.OVERFLOW_ERROR_CLASS;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_FINDS_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_FINDS_ONLY_MATCHES;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_LEAVES_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_PROC_NULL;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_SEES_WHAT_RECV_WOULD;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_STATUS_MAY_BE_IGNORED;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_STATUS_NOT_CANCELLED;
import static io.github.mpitck.conformance.matching.MatchingRules.RANKS_ARE_RELATIVE;
import static io.github.mpitck.conformance.matching.MatchingRules.RECEIVES_DO_NOT_OVERTAKE;
import static io.github.mpitck.conformance.matching.MatchingRules.RECV_WAITS_FOR_SEND;
import static io.github.mpitck.conformance.matching.MatchingRules.SELF_SEND;
import static io.github.mpitck.conformance.matching.MatchingRules.SEND_BUFFER_REUSABLE;
import static io.github.mpitck.conformance.matching.MatchingRules.SEND_BUFFER_UNCHANGED;
import static io.github.mpitck.conformance.matching.MatchingRules.SHORT_MESSAGE_LEAVES_REST;
import static io.github.mpitck.conformance.matching.MatchingRules.SOURCE_SELECTS;
import static io.github.mpitck.conformance.matching.MatchingRules.SSEND_WAITS_FOR_RECV;
import static io.github.mpitck.conformance.matching.MatchingRules.START_IS_LOCAL;
import static io.github.mpitck.conformance.matching.MatchingRules.STATUS_DESCRIBES_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.STATUS_MAY_BE_IGNORED;
import static io.github.mpitck.conformance.matching.MatchingRules.TAG_BOUND_AT_LEAST_32767;
import static io.github.mpitck.conformance.matching.MatchingRules.TAG_SELECTS;
import static io.github.mpitck.conformance.matching.MatchingRules.TESTS_MAKE_PROGRESS;
import static io.github.mpitck.conformance.matching.MatchingRules.UNEXPECTED_IN_ANY_ORDER;
import static io.github.mpitck.conformance.matching.MatchingRules.WHOLE_TAG_RANGE;
import static io.github.mpitck.conformance.mutants.Hooks.PROBES;
import static io.github.mpitck.conformance.mutants.Hooks.RECEIVES;
import static io.github.mpitck.conformance.mutants.Hooks.SENDS;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Message;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Expect;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/** Faults in matching, ordering and probing. */
final class MatchingMutants {
  static final List<Mutant> ALL =
      List.of(
          new Mutant(
              DATA_INTACT,
              "a message of exactly the eager limit loses its last byte",
              m -> m.before(SENDS, c -> change(c, "count", n -> n == 16_384 ? n - 1 : n))),
          new Mutant(
              COUNT_IS_IN_ELEMENTS,
              "MPI_WCHAR has two bytes",
              m ->
                  m.before(
                      SENDS + "|" + RECEIVES,
                      c -> {
                        if (c.get("datatype", Datatype.class).sameAs(WCHAR)) {
                          c.set("datatype", SHORT);
                        }
                      })),
          new Mutant(
              SHORT_MESSAGE_LEAVES_REST,
              "MPI_Mrecv clears its buffer first",
              m -> m.before("Mrecv", c -> c.buf().asSlice(0, c.integer("count")).fill((byte) 0))),
          new Mutant(
              SEND_BUFFER_UNCHANGED,
              "MPI_Rsend leaves a header in its buffer",
              m ->
                  m.after(
                      "Rsend",
                      c -> c.buf().asSlice(0, Math.min(1, c.integer("count"))).fill((byte) 0))),
          new Mutant(
              SEND_BUFFER_REUSABLE,
              "MPI_Send returns before it has read a large buffer",
              m -> m.instead("Send", c -> m.real.requestFree(sendAs(m.real::isend, c)))),
          new Mutant(
              LARGE_COUNT_FORMS,
              "MPI_Issend_c goes to the standard send",
              m ->
                  m.around(
                      "Issend_c",
                      c ->
                          m.real.isendC(
                              c.buf(),
                              c.get("count", Long.class),
                              BYTE,
                              c.integer("dest"),
                              c.integer("tag"),
                              c.comm()))),
          new Mutant(
              SELF_SEND,
              "a synchronous send to oneself is refused",
              m ->
                  m.before(
                      "Issend",
                      c -> {
                        if (c.integer("dest") == m.real.commRank(c.comm())) {
                          throw m.error(ErrorClass.ERR_RANK);
                        }
                      })),
          new Mutant(
              STATUS_DESCRIBES_MESSAGE,
              "MPI_Sendrecv reports the tag that it asked for",
              m -> m.after("Sendrecv", c -> c.onStatus(s -> s.setTag(c.integer("recvTag"))))),
          new Mutant(
              STATUS_MAY_BE_IGNORED,
              "MPI_Mrecv needs a status",
              m -> refuseIgnoredStatus(m, "Mrecv")),
          new Mutant(
              SOURCE_SELECTS,
              "a receive with any tag also takes any source",
              m ->
                  m.before(
                      RECEIVES,
                      c -> change(c, "source", s -> c.integer("tag") == ANY_TAG ? ANY_SOURCE : s))),
          new Mutant(
              TAG_SELECTS,
              "tag 0 is a wildcard",
              m -> m.before(RECEIVES, c -> change(c, "tag", t -> t == 0 ? ANY_TAG : t))),
          new Mutant(
              ANY_SOURCE_ACCEPTS_ALL,
              "any source leaves out the receiver itself",
              m ->
                  m.before(
                      RECEIVES,
                      c ->
                          change(
                              c,
                              "source",
                              s ->
                                  s == ANY_SOURCE
                                      ? 1 - Math.min(1, m.real.commRank(c.comm()))
                                      : s))),
          new Mutant(
              COMMUNICATORS_ISOLATE,
              "a duplicate shares its parent's context",
              MatchingMutants::shareContexts),
          new Mutant(
              RANKS_ARE_RELATIVE,
              "a probe reports the source's rank in MPI_COMM_WORLD",
              m ->
                  m.after(
                      "Probe",
                      c ->
                          c.onStatus(
                              s -> {
                                if (m.real.commRank(c.comm()) != m.real.commRank(Comm.WORLD)) {
                                  s.setSource(1 - s.source());
                                }
                              }))),
          new Mutant(
              TAG_BOUND_AT_LEAST_32767,
              "the bound is one too small",
              m ->
                  m.after(
                      "Comm_get_attr",
                      c ->
                          c.get("value", PointerRef.class)
                              .set(MemorySegment.ofArray(new int[] {32_766})))),
          new Mutant(
              WHOLE_TAG_RANGE,
              "a tag has 24 bits on the wire",
              m ->
                  m.before(
                      SENDS + "|" + RECEIVES,
                      c -> change(c, "tag", t -> t < 0 ? t : t & 0xFFFFFF))),
          new Mutant(
              START_IS_LOCAL,
              "a large MPI_Isend waits for its receive",
              m ->
                  m.around(
                      "Isend",
                      c -> {
                        if (c.integer("count") > 1 << 20) {
                          m.real.send(
                              c.buf(),
                              c.integer("count"),
                              BYTE,
                              c.integer("dest"),
                              c.integer("tag"),
                              c.comm());
                          c.set("dest", PROC_NULL);
                        }
                        return c.proceed();
                      })),
          new Mutant(
              RECV_WAITS_FOR_SEND,
              "a receive of nothing completes at once",
              m ->
                  m.before(
                      "Irecv",
                      c -> change(c, "source", s -> c.integer("count") == 0 ? PROC_NULL : s))),
          new Mutant(
              SSEND_WAITS_FOR_RECV,
              "an empty MPI_Issend goes eagerly",
              m ->
                  m.around(
                      "Issend",
                      c -> c.integer("count") == 0 ? sendAs(m.real::isend, c) : c.proceed())),
          new Mutant(
              SSEND_WAITS_FOR_RECV,
              "MPI_Ssend is MPI_Send",
              m -> m.instead("Ssend", c -> m.real.await(sendAs(m.real::isend, c), Status.IGNORE))),
          new Mutant(
              BSEND_IS_LOCAL,
              "MPI_Bsend_init makes a standard send",
              m -> m.around("Bsend_init", c -> sendAs(m.real::sendInit, c))),
          new Mutant(
              UNEXPECTED_IN_ANY_ORDER,
              "a sender's window holds 4096 messages, and it drops the next",
              m -> {
                var pending = new AtomicInteger();
                m.before("Wait", _ -> pending.set(0));
                m.before(
                    "Isend",
                    c -> change(c, "dest", d -> pending.incrementAndGet() == 4097 ? PROC_NULL : d));
              }),
          new Mutant(
              MESSAGES_DO_NOT_OVERTAKE,
              "any tag looks in the bucket of tag 0 first",
              m ->
                  m.before(
                      "Recv",
                      c ->
                          change(
                              c,
                              "tag",
                              t ->
                                  t == ANY_TAG
                                          && m.real.iprobe(
                                              c.integer("source"), 0, c.comm(), Status.IGNORE)
                                      ? 0
                                      : t))),
          new Mutant(
              MESSAGES_DO_NOT_OVERTAKE,
              "a small message passes a large one",
              m ->
                  startLate(
                      m,
                      "Isend",
                      c -> c.integer("count") > 65_536 ? sendAs(m.real::sendInit, c) : null)),
          new Mutant(
              RECEIVES_DO_NOT_OVERTAKE,
              "exact receives are searched before wildcard ones",
              m ->
                  startLate(
                      m,
                      "Irecv",
                      c ->
                          c.integer("source") == ANY_SOURCE
                              ? m.real.recvInit(
                                  c.buf(),
                                  c.integer("count"),
                                  BYTE,
                                  ANY_SOURCE,
                                  c.integer("tag"),
                                  c.comm())
                              : null)),
          new Mutant(
              TESTS_MAKE_PROGRESS,
              "MPI_Testall never succeeds",
              m -> m.around("Testall", _ -> false)),
          new Mutant(
              PROBE_FINDS_MESSAGE,
              "MPI_Improbe does not know MPI_ANY_TAG",
              m -> m.around("Improbe", c -> c.integer("tag") == ANY_TAG ? false : c.proceed())),
          new Mutant(
              PROBE_FINDS_ONLY_MATCHES,
              "MPI_Iprobe ignores the source",
              m -> m.before("Iprobe", c -> c.set("source", ANY_SOURCE))),
          new Mutant(
              PROBE_SEES_WHAT_RECV_WOULD,
              "a probe reports the source that it asked for",
              m -> m.after("Mprobe", c -> c.onStatus(s -> s.setSource(c.integer("source"))))),
          new Mutant(
              PROBE_STATUS_NOT_CANCELLED,
              "MPI_Iprobe leaves junk in the cancelled flag",
              m -> m.after("Iprobe", c -> c.onStatus(s -> m.real.statusSetCancelled(s, true)))),
          new Mutant(
              PROBE_LEAVES_MESSAGE,
              "MPI_Iprobe takes the message",
              m ->
                  m.around(
                      "Iprobe",
                      c ->
                          m.real.improbe(
                              c.integer("source"),
                              c.integer("tag"),
                              c.comm(),
                              new Message(),
                              c.status()))),
          new Mutant(
              PROBE_PROC_NULL,
              "MPI_Iprobe finds nothing from MPI_PROC_NULL",
              m -> m.around("Iprobe", c -> c.integer("source") == PROC_NULL ? false : c.proceed())),
          new Mutant(
              PROBE_STATUS_MAY_BE_IGNORED,
              "MPI_Improbe needs a status",
              m -> refuseIgnoredStatus(m, "Improbe")),
          new Mutant(
              MPROBE_CLAIMS_MESSAGE,
              "MPI_Mprobe only looks",
              m ->
                  m.instead(
                      "Mprobe",
                      c ->
                          m.real.probe(
                              c.integer("source"), c.integer("tag"), c.comm(), c.status()))),
          new Mutant(
              MPROBE_PROC_NULL,
              "MPI_PROC_NULL gives the null message",
              m ->
                  m.after(
                      "Mprobe",
                      c -> {
                        if (c.integer("source") == PROC_NULL) {
                          c.get("message", Message.class).assign(Message.NULL);
                        }
                      })),
          new Mutant(
              MRECV_GETS_ITS_MESSAGE,
              "matched receives take the claimed messages in order",
              m -> {
                var claimed = new ArrayDeque<Object>();
                m.after(
                    "Mprobe|Improbe", c -> claimed.add(c.get("message", Message.class).value()));
                m.before(
                    "Mrecv|Imrecv",
                    c -> c.get("message", Message.class).setValue(claimed.remove()));
              }),
          new Mutant(
              MRECV_NULLS_HANDLE,
              "MPI_Imrecv works on a copy of the handle",
              m ->
                  m.before(
                      "Imrecv",
                      c -> {
                        var copy = new Message();
                        copy.assign(c.get("message", Message.class));
                        c.set("message", copy);
                      })),
          new Mutant(
              MRECV_NO_PROC,
              "it gives the empty status",
              m ->
                  m.after(
                      "Mrecv",
                      c ->
                          c.onStatus(
                              s ->
                                  s.setSource(s.source() == PROC_NULL ? ANY_SOURCE : s.source())))),
          new Mutant(
              MRECV_ERROR_HANDLER,
              "a handler that is set after the probe is ignored",
              m ->
                  m.before(
                      "Comm_set_errhandler",
                      c ->
                          c.set(
                              "comm",
                              c.comm().value() instanceof Predefined ? c.comm() : Comm.WORLD))),
          new Mutant(
              OVERFLOW_ERROR_CLASS,
              "MPI_Recv calls an overflow a bad count",
              m ->
                  m.instead(
                      "Recv",
                      c -> {
                        if (Expect.errorOf(c::proceed).isPresent()) {
                          throw m.error(ErrorClass.ERR_COUNT);
                        }
                      })));

  private MatchingMutants() {}

  private interface SendCall {
    Request make(MemorySegment buf, int count, Datatype type, int dest, int tag, Comm comm);
  }

  private static Request sendAs(SendCall other, Call c) {
    return other.make(
        c.buf(),
        c.integer("count"),
        c.get("datatype", Datatype.class),
        c.integer("dest"),
        c.integer("tag"),
        c.comm());
  }

  private static void change(Call call, String argument, IntUnaryOperator change) {
    call.set(argument, change.applyAsInt(call.integer(argument)));
  }

  private static void refuseIgnoredStatus(Hooks m, String procedure) {
    m.before(
        procedure,
        c -> {
          if (Status.IGNORE.equals(c.status())) {
            throw m.error(ErrorClass.ERR_ARG);
          }
        });
  }

  /**
   * Operations for which {@code defer} makes a persistent request start only at the next progress.
   */
  private static void startLate(Hooks m, String procedure, Function<Call, Request> defer) {
    var deferred = new ArrayDeque<Request>();
    m.around(
        procedure,
        c -> {
          Request late = defer.apply(c);
          return late != null && deferred.add(late) ? late : c.proceed();
        });
    m.before(
        "Wait.*|Test|Test(any|all|some)|Recv|" + PROBES,
        _ -> {
          while (!deferred.isEmpty()) {
            m.real.start(deferred.remove());
          }
        });
  }

  private static void shareContexts(Hooks m) {
    m.around(
        "Comm_dup",
        c -> {
          var same = new Comm();
          same.assign(c.comm());
          return c.comm().sameAs(Comm.WORLD) ? c.proceed() : same;
        });
    m.instead("Comm_free", _ -> {});
  }
}
