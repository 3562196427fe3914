package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.datatype.External32;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;

/** Explicit packing and unpacking (§5.2, §5.3). */
interface PackCalls extends Calls {
  @Override
  default void pack(
      MemorySegment in,
      int count,
      Datatype type,
      MemorySegment out,
      int size,
      IntRef position,
      Comm comm) {
    widened(position, wide -> packC(in, count, type, out, size, wide, comm));
  }

  @Override
  default void packC(
      MemorySegment in,
      long count,
      Datatype type,
      MemorySegment out,
      long size,
      LongRef position,
      Comm comm) {
    rank()
        .run(
            comm,
            _ -> {
              Buffer buffer = buffer(in, count, type);
              take(out, size, position, buffer.bytes()).copyFrom(buffer.pack());
            });
  }

  @Override
  default void unpack(
      MemorySegment in,
      int size,
      IntRef position,
      MemorySegment out,
      int count,
      Datatype type,
      Comm comm) {
    widened(position, wide -> unpackC(in, size, wide, out, count, type, comm));
  }

  @Override
  default void unpackC(
      MemorySegment in,
      long size,
      LongRef position,
      MemorySegment out,
      long count,
      Datatype type,
      Comm comm) {
    rank()
        .run(
            comm,
            _ -> {
              Buffer buffer = buffer(out, count, type);
              buffer.unpack(take(in, size, position, buffer.bytes()));
            });
  }

  @Override
  default int packSize(int count, Datatype type, Comm comm) {
    long size = packSizeC(count, type, comm);
    return size > Integer.MAX_VALUE ? UNDEFINED : (int) size;
  }

  @Override
  default long packSizeC(long count, Datatype type, Comm comm) {
    return rank().call(comm, _ -> times(count, type(type).size()));
  }

  @Override
  default void packExternal(
      String datarep,
      MemorySegment in,
      int count,
      Datatype type,
      MemorySegment out,
      long size,
      LongRef position) {
    packExternalC(datarep, in, count, type, out, size, position);
  }

  @Override
  default void packExternalC(
      String datarep,
      MemorySegment in,
      long count,
      Datatype type,
      MemorySegment out,
      long size,
      LongRef position) {
    rank()
        .run(
            () ->
                External32.pack(
                    buffer(in, count, type),
                    take(out, size, position, externalSize(datarep, count, type))));
  }

  @Override
  default void unpackExternal(
      String datarep,
      MemorySegment in,
      long size,
      LongRef position,
      MemorySegment out,
      int count,
      Datatype type) {
    unpackExternalC(datarep, in, size, position, out, count, type);
  }

  @Override
  default void unpackExternalC(
      String datarep,
      MemorySegment in,
      long size,
      LongRef position,
      MemorySegment out,
      long count,
      Datatype type) {
    rank()
        .run(
            () -> {
              Buffer buffer = buffer(out, count, type);
              External32.unpack(
                  take(in, size, position, externalSize(datarep, count, type)), buffer);
            });
  }

  @Override
  default long packExternalSize(String datarep, int count, Datatype type) {
    return packExternalSizeC(datarep, count, type);
  }

  @Override
  default long packExternalSizeC(String datarep, long count, Datatype type) {
    return rank().call(() -> externalSize(datarep, count, type));
  }

  private long externalSize(String datarep, long count, Datatype type) {
    if (!datarep.equals(EXTERNAL32)) {
      throw new MpiError(ErrorClass.ERR_ARG, "'" + datarep + "' is not a data representation");
    }
    return times(count, type(type).externalSize());
  }

  private static long times(long count, long size) {
    if (count < 0) {
      throw new MpiError(ErrorClass.ERR_COUNT, "the count " + count + " is negative");
    }
    return size > 0 && count > Long.MAX_VALUE / size ? UNDEFINED : count * size;
  }

  /** The next bytes of a packing unit. It moves the position past them. */
  private static MemorySegment take(MemorySegment unit, long size, LongRef position, long bytes) {
    long start = position.get();
    if (size > unit.byteSize() || start < 0) {
      throw new MpiError(
          ErrorClass.ERR_ARG, "the size or the position is outside the packing buffer");
    }
    if (bytes > size - start) {
      throw new MpiError(
          ErrorClass.ERR_TRUNCATE,
          "%d bytes at position %d do not fit in %d".formatted(bytes, start, size));
    }
    position.set(start + bytes);
    return unit.asSlice(start, bytes);
  }

  private static void widened(IntRef position, Consumer<LongRef> call) {
    var wide = new LongRef();
    wide.set(position.get());
    call.accept(wide);
    position.set((int) wide.get());
  }
}
