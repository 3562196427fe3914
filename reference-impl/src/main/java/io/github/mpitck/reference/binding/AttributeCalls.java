package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.TAG_UB;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.CommCopyAttrFunction;
import io.github.mpitck.api.CommDeleteAttrFunction;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.TypeCopyAttrFunction;
import io.github.mpitck.api.TypeDeleteAttrFunction;
import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** Caching on communicators (§7.7.2), and the keys of datatypes (§7.7.4). */
interface AttributeCalls extends Calls {
  @Override
  default int commCreateKeyval(
      CommCopyAttrFunction copyFn, CommDeleteAttrFunction deleteFn, MemorySegment extraState) {
    return rank().call(() -> process().keyvals.create(copyFn, deleteFn, extraState));
  }

  @Override
  default void commFreeKeyval(IntRef keyval) {
    rank().run(() -> process().keyvals.free(keyval.get()));
    keyval.set(KEYVAL_INVALID);
  }

  @Override
  default void commSetAttr(Comm comm, int keyval, MemorySegment value) {
    rank().run(comm, c -> c.attributes.set(process().keyvals.get(keyval), value));
  }

  @Override
  default boolean commGetAttr(Comm comm, int keyval, PointerRef value) {
    Optional<MemorySegment> found = rank().call(comm, c -> find(c, keyval));
    found.ifPresent(value::set);
    return found.isPresent();
  }

  /** The API has no call that puts an attribute on a datatype, so the callbacks are never due. */
  @Override
  default int typeCreateKeyval(
      TypeCopyAttrFunction copyFn, TypeDeleteAttrFunction deleteFn, MemorySegment extraState) {
    return rank().call(() -> process().keyvals.createForTypes());
  }

  @Override
  default void typeFreeKeyval(IntRef keyval) {
    rank().run(() -> process().keyvals.freeForTypes(keyval.get()));
    keyval.set(KEYVAL_INVALID);
  }

  private Optional<MemorySegment> find(Communicator comm, int keyval) {
    return keyval == TAG_UB
        ? Optional.of(MemorySegment.ofArray(new int[] {Communicator.MAX_TAG}))
        : comm.attributes.find(process().keyvals.get(keyval));
  }
}
