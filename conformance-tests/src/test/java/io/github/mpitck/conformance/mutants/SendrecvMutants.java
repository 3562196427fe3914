package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.conformance.mutants.Hooks.RECEIVES;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.EXCHANGES;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.HALVES_ARE_CONCURRENT;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.NONBLOCKING_IS_LOCAL;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.PROC_NULL_HALF;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.PROC_NULL_RECEIVE_HAS_NO_EFFECT;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.PROC_NULL_SEND_HAS_NO_EFFECT;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.REPLACE_KEEPS_THE_REST;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.REPLACE_SENDS_OLD_CONTENTS;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.RETURNS_AFTER_BOTH;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.STATUS_IS_OF_RECEIVE;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.WITH_ONESELF;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Faults in the send-receive calls and the null process. */
final class SendrecvMutants {
  static final List<Mutant> ALL =
      List.of(
          new Mutant(
              EXCHANGES,
              "MPI_Isendrecv receives with its send tag",
              m -> m.before("Isendrecv", c -> c.set("recvTag", c.integer("sendTag")))),
          new Mutant(
              HALVES_ARE_CONCURRENT,
              "MPI_Sendrecv_replace sends and then receives",
              m ->
                  m.instead(
                      "Sendrecv_replace",
                      c -> {
                        m.real.await(send(m, c), Status.IGNORE);
                        m.real.await(receive(m, c), c.status());
                      })),
          new Mutant(
              REPLACE_SENDS_OLD_CONTENTS,
              "MPI_Sendrecv_replace makes no copy",
              m ->
                  m.instead(
                      "Sendrecv_replace",
                      c -> {
                        Request sending = send(m, c);
                        m.real.await(receive(m, c), c.status());
                        m.real.await(sending, Status.IGNORE);
                      })),
          new Mutant(
              WITH_ONESELF,
              "an exchange with oneself is skipped",
              m ->
                  m.before(
                      "Sendrecv",
                      c -> {
                        if (c.integer("dest") == m.real.commRank(c.comm())
                            && c.integer("source") == c.integer("dest")) {
                          c.set("dest", PROC_NULL);
                          c.set("source", PROC_NULL);
                        }
                      })),
          new Mutant(
              STATUS_IS_OF_RECEIVE,
              "MPI_Sendrecv_replace reports its whole count",
              m ->
                  m.after(
                      "Sendrecv_replace",
                      c -> m.real.statusSetElements(c.status(), BYTE, c.integer("count")))),
          new Mutant(
              RETURNS_AFTER_BOTH,
              "MPI_Sendrecv waits only for its receive",
              m ->
                  m.before(
                      "Sendrecv",
                      c -> {
                        m.real.requestFree(
                            m.real.isend(
                                c.get("sendBuf", MemorySegment.class),
                                c.integer("sendCount"),
                                BYTE,
                                c.integer("dest"),
                                c.integer("sendTag"),
                                c.comm()));
                        c.set("dest", PROC_NULL);
                      })),
          new Mutant(
              REPLACE_KEEPS_THE_REST,
              "the whole scratch buffer is copied back",
              m ->
                  m.instead(
                      "Sendrecv_replace",
                      c -> {
                        MemorySegment scratch = Arena.ofAuto().allocate(c.buf().byteSize());
                        Datatype type = c.get("datatype", Datatype.class);
                        m.real.sendrecv(
                            c.buf(),
                            c.integer("count"),
                            type,
                            c.integer("dest"),
                            c.integer("sendTag"),
                            scratch,
                            c.integer("count"),
                            type,
                            c.integer("source"),
                            c.integer("recvTag"),
                            c.comm(),
                            c.status());
                        c.buf().copyFrom(scratch);
                      })),
          new Mutant(
              NONBLOCKING_IS_LOCAL,
              "MPI_Isendrecv_replace waits for its send",
              m ->
                  m.around(
                      "Isendrecv_replace",
                      c -> {
                        m.real.await(send(m, c), Status.IGNORE);
                        return receive(m, c);
                      })),
          new Mutant(
              PROC_NULL_HALF,
              "a null destination skips the receive too",
              m ->
                  m.before(
                      "Sendrecv",
                      c ->
                          c.set(
                              "source",
                              c.integer("dest") == PROC_NULL ? PROC_NULL : c.integer("source")))),
          new Mutant(
              PROC_NULL_SEND_HAS_NO_EFFECT,
              "MPI_Ibsend takes the null process for the last rank",
              m ->
                  m.before(
                      "Ibsend",
                      c -> c.set("dest", c.integer("dest") == PROC_NULL ? 1 : c.integer("dest")))),
          new Mutant(
              PROC_NULL_RECEIVE_HAS_NO_EFFECT,
              "it clears its buffer",
              m ->
                  m.before(
                      RECEIVES,
                      c -> {
                        if (c.integer("source") == PROC_NULL) {
                          c.buf().fill((byte) 0);
                        }
                      })));

  private SendrecvMutants() {}

  private static Request send(Hooks m, Call c) {
    return m.real.isend(
        c.buf(), c.integer("count"), BYTE, c.integer("dest"), c.integer("sendTag"), c.comm());
  }

  private static Request receive(Hooks m, Call c) {
    return m.real.irecv(
        c.buf(), c.integer("count"), BYTE, c.integer("source"), c.integer("recvTag"), c.comm());
  }
}
