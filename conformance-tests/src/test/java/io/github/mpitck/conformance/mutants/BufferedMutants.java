package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.conformance.buffered.BufferedRules.ATTACH_AGAIN;
import static io.github.mpitck.conformance.buffered.BufferedRules.AUTOMATIC_HAS_ROOM;
import static io.github.mpitck.conformance.buffered.BufferedRules.AUTOMATIC_IS_RETURNED;
import static io.github.mpitck.conformance.buffered.BufferedRules.COMMUNICATOR_BUFFER_COMES_FIRST;
import static io.github.mpitck.conformance.buffered.BufferedRules.DETACH_RETURNS_BUFFER;
import static io.github.mpitck.conformance.buffered.BufferedRules.FLUSH_EMPTIES_BUFFER;
import static io.github.mpitck.conformance.buffered.BufferedRules.GAPS_TAKE_NO_SPACE;
import static io.github.mpitck.conformance.buffered.BufferedRules.IFLUSH_IS_LOCAL;
import static io.github.mpitck.conformance.buffered.BufferedRules.MODEL_CAPACITY;
import static io.github.mpitck.conformance.buffered.BufferedRules.ONLY_BUFFERED_SENDS_USE_IT;
import static io.github.mpitck.conformance.buffered.BufferedRules.OVERFLOW_ERROR_CLASS;
import static io.github.mpitck.conformance.buffered.BufferedRules.SPACE_IS_RECLAIMED;
import static io.github.mpitck.harness.test.Expect.errorOf;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.PointerRef;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;

/** Faults in the space for buffered sends. */
final class BufferedMutants {
  static final List<Mutant> ALL =
      List.of(
          new Mutant(
              DETACH_RETURNS_BUFFER,
              "the buffer is aligned, and the aligned address comes back",
              m ->
                  m.before(
                      "Buffer_attach",
                      c -> {
                        int skipped = (int) (-memory(c).address() & 7);
                        c.set("buffer", memory(c).asSlice(skipped));
                        c.set("size", c.integer("size") - skipped);
                      })),
          new Mutant(
              ATTACH_AGAIN,
              "the size of the first buffer is remembered",
              m -> {
                var first = new AtomicInteger();
                m.before(
                    "Buffer_attach",
                    c -> {
                      first.compareAndSet(0, c.integer("size"));
                      c.set("size", Math.min(first.get(), c.integer("size")));
                    });
              }),
          new Mutant(
              MODEL_CAPACITY,
              "the library keeps a header of its own in the buffer",
              m -> m.before("Buffer_attach", c -> c.set("size", c.integer("size") - 8))),
          new Mutant(
              SPACE_IS_RECLAIMED,
              "space comes back only on detaching",
              m -> account(m, c -> c.integer("count"))),
          new Mutant(
              GAPS_TAKE_NO_SPACE,
              "a message takes the extent of its type",
              m -> account(m, c -> (int) c.buf().byteSize())),
          new Mutant(
              ONLY_BUFFERED_SENDS_USE_IT,
              "a large MPI_Isend is buffered when there is a buffer",
              m -> {
                var attached = new AtomicBoolean();
                m.after("Buffer_attach", _ -> attached.set(true));
                m.around(
                    "Isend",
                    c ->
                        attached.get()
                            ? m.real.ibsend(
                                c.buf(),
                                c.integer("count"),
                                BYTE,
                                c.integer("dest"),
                                c.integer("tag"),
                                c.comm())
                            : c.proceed());
              }),
          new Mutant(
              OVERFLOW_ERROR_CLASS,
              "lack of space is an internal error",
              m ->
                  m.around(
                      "Ibsend",
                      c -> {
                        if (errorOf(c::proceed).isPresent()) {
                          throw m.error(ErrorClass.ERR_INTERN);
                        }
                        return c.result();
                      })),
          new Mutant(
              COMMUNICATOR_BUFFER_COMES_FIRST,
              "a communicator's buffer is noted but not used",
              m -> m.before("Comm_(at|de)tach_buffer", c -> c.set("comm", Comm.SELF))),
          new Mutant(
              AUTOMATIC_HAS_ROOM,
              "automatic buffering is a fixed megabyte",
              m ->
                  m.before(
                      "Buffer_attach",
                      c -> {
                        c.set("buffer", MemorySegment.ofArray(new byte[1 << 20]));
                        c.set("size", 1 << 20);
                      })),
          new Mutant(
              AUTOMATIC_IS_RETURNED,
              "a communicator gives NULL for it",
              m ->
                  m.after(
                      "Comm_detach_buffer",
                      c -> c.get("buffer", PointerRef.class).set(MemorySegment.NULL))),
          new Mutant(
              FLUSH_EMPTIES_BUFFER,
              "MPI_Comm_flush_buffer does nothing",
              m -> m.instead("Comm_flush_buffer", _ -> {})),
          new Mutant(
              IFLUSH_IS_LOCAL,
              "MPI_Buffer_iflush blocks",
              m -> m.before("Buffer_iflush", _ -> m.real.bufferFlush())));

  private BufferedMutants() {}

  private static MemorySegment memory(Call call) {
    return call.get("buffer", MemorySegment.class);
  }

  /** Refuses an MPI_Bsend once the costs since attaching exceed the buffer. */
  private static void account(Hooks m, ToIntFunction<Call> cost) {
    var free = new AtomicInteger();
    m.after("Buffer_attach", c -> free.set(c.integer("size")));
    m.before(
        "Bsend",
        c -> {
          if (free.addAndGet(-cost.applyAsInt(c)) < 0) {
            throw m.error(ErrorClass.ERR_BUFFER);
          }
        });
  }
}
