package io.github.mpitck.conformance.buffered;

import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Since;
import java.lang.foreign.MemorySegment;

/** Where a buffer is attached. */
enum Level {
  PROCESS,
  @Since("4.1")
  COMMUNICATOR;

  void attach(Rank me, MemorySegment buffer) {
    if (this == PROCESS) {
      me.mpi().bufferAttach(buffer, (int) buffer.byteSize());
    } else {
      me.mpi().commAttachBuffer(me.comm(), buffer, (int) buffer.byteSize());
    }
  }

  void attachUntilTheEnd(Rank me, MemorySegment buffer) {
    attach(me, buffer);
    me.afterTest(() -> detach(me, new PointerRef()));
  }

  int detach(Rank me, PointerRef address) {
    return this == PROCESS
        ? me.mpi().bufferDetach(address)
        : me.mpi().commDetachBuffer(me.comm(), address);
  }

  void flush(Rank me) {
    if (this == PROCESS) {
      me.mpi().bufferFlush();
    } else {
      me.mpi().commFlushBuffer(me.comm());
    }
  }

  Request iflush(Rank me) {
    return this == PROCESS ? me.mpi().bufferIflush() : me.mpi().commIflushBuffer(me.comm());
  }
}
