package io.github.mpitck.conformance.datatype;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.api.BadOutputException;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import io.github.mpitck.harness.test.Rank;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import java.util.function.Consumer;

/** A packing buffer with its position, for the calls of §5.2 or those of §5.3. */
final class Unit {
  /** A library may add a header, and may pack values wider than they are. */
  private static final int SLACK = 1024;

  private final Rank me;
  private final boolean large;
  private final boolean external;
  private final MemorySegment memory;
  private final LongRef position = new LongRef();
  private long size;

  private Unit(Rank me, Binding binding, boolean external, long capacity) {
    this.me = me;
    this.external = external;
    large = binding == Binding.LARGE_COUNT;
    memory = me.poisoned(capacity);
    size = capacity;
    position.set(0);
  }

  /** An empty unit of exactly this capacity. */
  static Unit of(Rank me, Binding binding, long capacity) {
    return new Unit(me, binding, /* external= */ false, capacity);
  }

  /** An empty unit with ample room for so much data. */
  static Unit forBytes(Rank me, Binding binding, long bytes) {
    return of(me, binding, 2 * bytes + SLACK);
  }

  /** The same in external32. */
  static Unit external(Rank me, Binding binding, long bytes) {
    return new Unit(me, binding, /* external= */ true, 2 * bytes + SLACK);
  }

  static Expectation<Long> atLeast(long least) {
    return size ->
        size >= least
            ? Optional.empty()
            : Optional.of(new Mismatch("a size of at least " + least, IntKind.COUNT.spell(size)));
  }

  MemorySegment memory() {
    return memory;
  }

  int position() {
    long at = position.get();
    if (at < 0 || at > memory.byteSize()) {
      throw new BadOutputException(
          "the position is %d in a buffer of %d bytes".formatted(at, memory.byteSize()));
    }
    return (int) at;
  }

  /** The bytes before the position. */
  byte[] packed() {
    return memory.asSlice(0, position()).toArray(JAVA_BYTE);
  }

  Unit at(long start) {
    position.set(start);
    return this;
  }

  /** Tells the library from now on that the buffer ends here. */
  Unit endingAt(long end) {
    size = end;
    return this;
  }

  /** Turns from packing to unpacking. */
  Unit rewind() {
    return endingAt(position()).at(0);
  }

  /** Makes it hold these bytes, ready to be unpacked. */
  Unit holding(byte[] bytes) {
    memory.fill(Payload.POISON).copyFrom(MemorySegment.ofArray(bytes));
    return endingAt(bytes.length).at(0);
  }

  Unit pack(Types types, Region from) {
    return pack(from.buf(), from.count(), types.committed(from.tree()));
  }

  Unit pack(MemorySegment from, int count, Datatype type) {
    Mpi mpi = me.mpi();
    if (external && large) {
      mpi.packExternalC(Mpi.EXTERNAL32, from, count, type, memory, size, position);
    } else if (external) {
      mpi.packExternal(Mpi.EXTERNAL32, from, count, type, memory, size, position);
    } else if (large) {
      mpi.packC(from, count, type, memory, size, position, me.comm());
    } else {
      narrowed(at -> mpi.pack(from, count, type, memory, (int) size, at, me.comm()));
    }
    return this;
  }

  Region unpack(Types types, Region to) {
    unpack(to.buf(), to.count(), types.committed(to.tree()));
    return to;
  }

  void unpack(MemorySegment to, int count, Datatype type) {
    Mpi mpi = me.mpi();
    if (external && large) {
      mpi.unpackExternalC(Mpi.EXTERNAL32, memory, size, position, to, count, type);
    } else if (external) {
      mpi.unpackExternal(Mpi.EXTERNAL32, memory, size, position, to, count, type);
    } else if (large) {
      mpi.unpackC(memory, size, position, to, count, type, me.comm());
    } else {
      narrowed(at -> mpi.unpack(memory, (int) size, at, to, count, type, me.comm()));
    }
  }

  /** The room that the library says it needs. */
  long sizeFor(int count, Datatype type) {
    Mpi mpi = me.mpi();
    if (external) {
      return large
          ? mpi.packExternalSizeC(Mpi.EXTERNAL32, count, type)
          : mpi.packExternalSize(Mpi.EXTERNAL32, count, type);
    }
    return large ? mpi.packSizeC(count, type, me.comm()) : mpi.packSize(count, type, me.comm());
  }

  private void narrowed(Consumer<IntRef> call) {
    var at = new IntRef();
    at.set(position());
    call.accept(at);
    position.set(at.get());
  }
}
