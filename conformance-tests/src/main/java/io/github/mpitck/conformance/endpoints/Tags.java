package io.github.mpitck.conformance.endpoints;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.harness.test.Rank;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** An attribute key whose values are small numbers, and which notes the calls of its callbacks. */
final class Tags {
  private final Mpi mpi;
  private final int keyval;
  private final AtomicInteger copies = new AtomicInteger();
  private final Queue<Long> deleted = new ConcurrentLinkedQueue<>();

  Tags(Rank me) {
    mpi = me.mpi();
    var variable = new IntRef();
    variable.set(
        mpi.commCreateKeyval(
            (_, _, _, in, out, flag) -> {
              copies.incrementAndGet();
              out.set(in);
              flag.set(1);
              return 0;
            },
            (_, _, value, _) -> {
              deleted.add(value.address());
              return 0;
            },
            MemorySegment.NULL));
    keyval = variable.get();
    me.afterTest(() -> mpi.commFreeKeyval(variable));
  }

  void set(Comm comm, long value) {
    mpi.commSetAttr(comm, keyval, MemorySegment.ofAddress(value));
  }

  /** The value as text, or "none". */
  String get(Comm comm) {
    var value = new PointerRef();
    return mpi.commGetAttr(comm, keyval, value) ? Long.toString(value.get().address()) : "none";
  }

  int copies() {
    return copies.get();
  }

  /** The values that have been deleted, in ascending order. */
  List<Long> deleted() {
    return deleted.stream().sorted().toList();
  }
}
