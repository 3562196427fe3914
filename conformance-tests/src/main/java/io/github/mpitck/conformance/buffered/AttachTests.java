package io.github.mpitck.conformance.buffered;

import static io.github.mpitck.api.Mpi.BUFFER_AUTOMATIC;
import static io.github.mpitck.conformance.buffered.BufferedRules.ATTACH_AGAIN;
import static io.github.mpitck.conformance.buffered.BufferedRules.ATTACH_IS_LOCAL;
import static io.github.mpitck.conformance.buffered.BufferedRules.AUTOMATIC_HAS_ROOM;
import static io.github.mpitck.conformance.buffered.BufferedRules.AUTOMATIC_IS_RETURNED;
import static io.github.mpitck.conformance.buffered.BufferedRules.COMMUNICATOR_BUFFER_COMES_FIRST;
import static io.github.mpitck.conformance.buffered.BufferedRules.DETACH_RETURNS_BUFFER;
import static io.github.mpitck.conformance.buffered.BufferedRules.DETACH_RETURNS_ONCE_RECEIVED;
import static io.github.mpitck.conformance.buffered.BufferedRules.DETACH_WAITS_FOR_MESSAGES;
import static io.github.mpitck.conformance.buffered.BufferedRules.FLUSH_EMPTIES_BUFFER;
import static io.github.mpitck.conformance.buffered.BufferedRules.IFLUSH_IS_LOCAL;
import static io.github.mpitck.conformance.buffered.BufferedRules.LARGE_COUNT_FORMS;
import static io.github.mpitck.conformance.buffered.Space.TAG;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.variant.Form;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Rank 1 attaches, flushes and detaches buffers. */
final class AttachTests {
  private static final int LONG = 300_007;

  @MpiTest(rules = {DETACH_RETURNS_BUFFER, ATTACH_IS_LOCAL})
  void detachGivesBackWhatWasAttached(
      Rank me, Level level, @Ints({0, 1, 3, 8}) int offset, @Ints({1021, 65_536}) int size) {
    if (me.is(1)) {
      MemorySegment buffer = me.poisoned(offset + size).asSlice(offset);
      var address = new PointerRef();
      me.check(ATTACH_IS_LOCAL, () -> level.attach(me, buffer));
      me.check(DETACH_RETURNS_BUFFER, () -> level.detach(me, address), value("size", size));
      me.check(
          DETACH_RETURNS_BUFFER,
          () -> address.get().address() - buffer.address(),
          value("offset from the attached address", 0L));
    }
  }

  @MpiTest(rules = LARGE_COUNT_FORMS)
  void sizeIsALargeCount(Rank me, Mpi mpi, Level level) {
    MemorySegment buffer = Space.roomFor(me, 1, LONG);
    if (level == Level.PROCESS) {
      mpi.bufferAttachC(buffer, buffer.byteSize());
    } else {
      mpi.commAttachBufferC(me.comm(), buffer, buffer.byteSize());
    }
    Space.expectAllFit(me, LARGE_COUNT_FORMS, 1, LONG, Form.BLOCKING);
    var address = new PointerRef();
    me.check(
        LARGE_COUNT_FORMS,
        () ->
            level == Level.PROCESS
                ? mpi.bufferDetachC(address)
                : mpi.commDetachBufferC(me.comm(), address),
        value("size", buffer.byteSize()));
  }

  /** Rank 0 gives the detach a moment to return too early. */
  @MpiTest(rules = {DETACH_WAITS_FOR_MESSAGES, DETACH_RETURNS_ONCE_RECEIVED})
  void bufferIsOverwrittenAfterDetaching(
      Rank me, Level level, Form form, @Ints({SMALL, MEDIUM, LONG}) int bytes) {
    var receives = List.of(me.receive(bytes, 1, TAG), me.receive(bytes, 1, TAG));
    if (me.is(0)) {
      me.awaitArrival(1, TAG);
      me.syncAfterReleasing(() -> receives.forEach(Receive::start));
      me.check(DETACH_WAITS_FOR_MESSAGES, receives.get(0)::finish, message(1, bytes));
      me.check(DETACH_WAITS_FOR_MESSAGES, receives.get(1)::finish, message(2, bytes));
    } else {
      MemorySegment buffer = Space.roomFor(me, 2, bytes);
      level.attach(me, buffer);
      Space.send(me, 1, bytes, form).run().free();
      Space.send(me, 2, bytes, form).run().free();
      me.check(DETACH_RETURNS_ONCE_RECEIVED, () -> level.detach(me, new PointerRef()));
      buffer.fill((byte) 0);
      me.sync();
    }
  }

  @MpiTest(rules = ATTACH_AGAIN)
  void buffersFollowOneAnother(Rank me, Level level) {
    MemorySegment small = Space.roomFor(me, 1, SMALL);
    for (int bytes : new int[] {SMALL, LONG, SMALL, MEDIUM}) {
      if (me.is(1)) {
        me.check(
            ATTACH_AGAIN,
            () -> level.attach(me, bytes == SMALL ? small : Space.roomFor(me, 1, bytes)));
      }
      Space.expectAllFit(me, ATTACH_AGAIN, 1, bytes, Form.BLOCKING);
      if (me.is(1)) {
        level.detach(me, new PointerRef());
      }
    }
  }

  /** Each buffer has room for one message, so both are accepted only if each goes to its own. */
  @MpiTest(rules = COMMUNICATOR_BUFFER_COMES_FIRST)
  void communicatorAndProcessEachHaveABuffer(Rank me, boolean processFirst) {
    Level.COMMUNICATOR.attachUntilTheEnd(me, Space.roomFor(me, 1, LONG));
    Level.PROCESS.attachUntilTheEnd(me, Space.roomFor(me, 1, LONG));
    List<Comm> comms =
        processFirst ? List.of(Comm.WORLD, me.comm()) : List.of(me.comm(), Comm.WORLD);
    for (Comm comm : comms) {
      boolean refused =
          me.is(1)
              && !me.check(COMMUNICATOR_BUFFER_COMES_FIRST, Space.send(me, 1, LONG).on(comm)::run);
      if (me.share(1, refused)) {
        comms = comms.stream().filter(other -> !other.sameAs(comm)).toList();
      }
    }
    for (Comm comm : me.is(0) ? comms : List.<Comm>of()) {
      me.check(
          COMMUNICATOR_BUFFER_COMES_FIRST,
          me.receive(LONG, 1, TAG).on(comm)::run,
          message(1, LONG));
    }
  }

  @MpiTest(rules = {AUTOMATIC_HAS_ROOM, AUTOMATIC_IS_RETURNED})
  void libraryFindsTheSpace(Rank me, Level level, Form form, @Ints({SMALL, LONG}) int bytes) {
    if (!me.check(AUTOMATIC_HAS_ROOM, () -> level.attach(me, BUFFER_AUTOMATIC))) {
      return;
    }
    Space.expectAllFit(me, AUTOMATIC_HAS_ROOM, 20, bytes, form);
    var address = new PointerRef();
    level.detach(me, address);
    me.check(
        AUTOMATIC_IS_RETURNED,
        () -> address.get().equals(BUFFER_AUTOMATIC),
        yes("MPI_BUFFER_AUTOMATIC", "another address"));
  }

  /** The buffer holds one message. The second fits only if the flush has waited for the first. */
  @MpiTest(rules = {FLUSH_EMPTIES_BUFFER, IFLUSH_IS_LOCAL})
  void flushMakesRoom(
      Rank me, Mpi mpi, Level level, boolean blocking, @Ints({SMALL, LONG}) int bytes) {
    level.attachUntilTheEnd(me, Space.roomFor(me, 1, bytes));
    me.check(FLUSH_EMPTIES_BUFFER, () -> level.flush(me));
    var first = me.receive(bytes, 1, TAG);
    if (me.is(1)) {
      Space.send(me, 1, bytes).run();
      if (blocking) {
        me.check(FLUSH_EMPTIES_BUFFER, () -> level.flush(me));
      } else {
        Request flushing = level.iflush(me);
        me.sync();
        me.check(FLUSH_EMPTIES_BUFFER, () -> mpi.await(flushing, Status.IGNORE));
      }
      boolean accepted = me.check(FLUSH_EMPTIES_BUFFER, Space.send(me, 2, bytes)::run);
      me.sync();
      me.share(1, accepted);
      return;
    }
    if (!blocking) {
      me.check(
          IFLUSH_IS_LOCAL,
          () -> me.syncOrRescue(first::start),
          yes("it returns", "it waited for the receive"));
    }
    me.syncAfterReleasing(first::finish);
    me.check(FLUSH_EMPTIES_BUFFER, first::finish, message(1, bytes));
    if (me.share(1, false)) {
      me.check(FLUSH_EMPTIES_BUFFER, me.receive(bytes, 1, TAG)::run, message(2, bytes));
    }
  }
}
