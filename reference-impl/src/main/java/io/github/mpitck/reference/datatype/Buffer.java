package io.github.mpitck.reference.datatype;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.BiConsumer;

/** The buffer argument of a call: memory, a count and a type. */
public final class Buffer {
  private static final int ALIGNMENT = 16;

  private final MemorySegment memory;
  private final long origin;
  private final long count;
  private final Type type;

  /** Checks that the type is committed, and that the data does not pass the end of the memory. */
  public Buffer(MemorySegment given, long count, Type type) {
    this(given, 0, count, type);
  }

  /** The same for data that starts some bytes after the address given, or before it. */
  public Buffer(MemorySegment given, long displacement, long count, Type type) {
    if (count < 0) {
      throw new MpiError(ErrorClass.ERR_COUNT, "the count " + count + " is negative");
    }
    if (!type.isCommitted()) {
      throw new MpiError(ErrorClass.ERR_TYPE, type.name() + " has not been committed");
    }
    if (given.equals(Mpi.IN_PLACE)) {
      throw new MpiError(ErrorClass.ERR_BUFFER, "MPI_IN_PLACE is not allowed here");
    }
    this.count = count;
    this.type = type;
    boolean absolute = given.equals(Mpi.BOTTOM);
    Span reach = reach(displacement, count, type);
    if (absolute
        ? bytes() > 0 && reach.low() <= 0
        : reach.high() > given.byteSize() || (reach.low() < 0 && !given.isNative())) {
      throw new MpiError(
          ErrorClass.ERR_BUFFER,
          "%d of %s do not fit in %d bytes".formatted(count, type.name(), given.byteSize()));
    }
    if (absolute || reach.low() < 0) {
      memory = addresses((absolute ? 0 : given.address()) + reach.low(), reach.extent());
      origin = displacement - reach.low();
    } else {
      memory = given;
      origin = displacement;
    }
  }

  private Buffer(long count, Type type, Span reach) {
    this.count = count;
    this.type = type;
    memory = Arena.ofAuto().allocate(reach.extent(), ALIGNMENT);
    origin = -reach.low();
  }

  /** Room of the library's own, laid out as the type says. */
  public static Buffer scratch(long count, Type type) {
    return new Buffer(count, type, reach(0, count, type));
  }

  private static Span reach(long displacement, long count, Type type) {
    return count * type.size() == 0
        ? Span.NOTHING
        : Part.block(displacement, count, type).cover(type.trueBounds());
  }

  /** The address that a user's function needs for an item, which may lie outside the data. */
  public MemorySegment pointerTo(long item) {
    long offset = origin + item * type.extent();
    return offset >= 0 && offset <= memory.byteSize()
        ? memory.asSlice(offset)
        : MemorySegment.ofAddress(memory.address() + offset);
  }

  /** The memory that the data lies in. */
  public MemorySegment memory() {
    return memory;
  }

  public long count() {
    return count;
  }

  public Type type() {
    return type;
  }

  /** The size of the data in bytes. */
  public long bytes() {
    return count * type.size();
  }

  /** A copy of the data. */
  public MemorySegment pack() {
    MemorySegment data =
        MemorySegment.ofArray(new long[Math.toIntExact(Math.ceilDiv(bytes(), Long.BYTES))])
            .asSlice(0, bytes());
    copy(data, true);
    return data;
  }

  /** Stores as much of the data as fits. */
  public void unpack(MemorySegment data) {
    copy(data, false);
  }

  /** Visits the memory of each basic element, in the order of the message. */
  void forEachElement(BiConsumer<Basic, MemorySegment> visitor) {
    Type.of(List.of(Part.block(origin, count, type)))
        .forEachEntry(0, (basic, at) -> visitor.accept(basic, memory.asSlice(at, basic.size())));
  }

  private void copy(MemorySegment data, boolean packing) {
    if (bytes() == 0) {
      return;
    }
    var mover =
        new Plan.Mover() {
          private long position;

          @Override
          public boolean move(long address, long bytes) {
            long moved = Math.min(bytes, data.byteSize() - position);
            if (packing) {
              MemorySegment.copy(memory, address, data, position, moved);
            } else {
              MemorySegment.copy(data, position, memory, address, moved);
            }
            position += moved;
            return position < data.byteSize();
          }
        };
    PlanCompiler.repeat(count, type.extent(), type.plan()).run(origin, mover);
  }

  /** A segment says nothing of what lies before it, so there the caller is trusted, as in C. */
  @SuppressWarnings("restricted")
  private static MemorySegment addresses(long first, long bytes) {
    return MemorySegment.ofAddress(first).reinterpret(bytes);
  }
}
