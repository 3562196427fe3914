package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import java.lang.foreign.MemorySegment;

/** Attaching, flushing and detaching the space for buffered sends (§3.6). */
interface SendBufferCalls extends Calls {
  @Override
  default void bufferAttachC(MemorySegment buffer, long size) {
    rank().run(() -> rank().buffer.attach(buffer, size));
  }

  @Override
  default long bufferDetachC(PointerRef buffer) {
    return rank().call(() -> rank().buffer.detach(engine(), buffer));
  }

  @Override
  default void bufferFlush() {
    await(bufferIflush(), Status.IGNORE);
  }

  @Override
  default Request bufferIflush() {
    return rank().call(() -> newRequest(rank().self, rank().buffer.get().flush()));
  }

  @Override
  default void commAttachBufferC(Comm comm, MemorySegment buffer, long size) {
    rank().run(comm, c -> c.buffer.attach(buffer, size));
  }

  @Override
  default long commDetachBufferC(Comm comm, PointerRef buffer) {
    return rank().call(comm, c -> c.buffer.detach(engine(), buffer));
  }

  @Override
  default void commFlushBuffer(Comm comm) {
    await(commIflushBuffer(comm), Status.IGNORE);
  }

  @Override
  default Request commIflushBuffer(Comm comm) {
    return rank().call(comm, c -> newRequest(c, c.buffer.get().flush()));
  }
}
