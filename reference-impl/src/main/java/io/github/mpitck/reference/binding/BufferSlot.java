package io.github.mpitck.reference.binding;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.reference.engine.AttachedBuffer;
import io.github.mpitck.reference.engine.Engine;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a buffer for buffered sends can be attached: the process, or a communicator. */
final class BufferSlot {
  private @Nullable AttachedBuffer attached;

  Optional<AttachedBuffer> find() {
    return Optional.ofNullable(attached);
  }

  AttachedBuffer get() {
    return find().orElseThrow(() -> new MpiError(ErrorClass.ERR_BUFFER, "no buffer is attached"));
  }

  void attach(MemorySegment memory, long size) {
    if (attached != null) {
      throw new MpiError(ErrorClass.ERR_BUFFER, "a buffer is already attached");
    }
    boolean automatic = memory.equals(Mpi.BUFFER_AUTOMATIC);
    if (!automatic && (size < 0 || size > memory.byteSize())) {
      throw new MpiError(ErrorClass.ERR_BUFFER, "the buffer does not have " + size + " bytes");
    }
    attached = new AttachedBuffer(automatic ? memory : memory.asSlice(0, size));
  }

  /** Waits until the buffer's messages have been transmitted, and returns its size. */
  long detach(Engine engine, PointerRef address) {
    AttachedBuffer buffer = get();
    engine.await(buffer.flush());
    attached = null;
    address.set(buffer.memory());
    return buffer.memory().byteSize();
  }
}
