package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.TAG_UB;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.CommCopyAttrFunction;
import io.github.mpitck.api.CommDeleteAttrFunction;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.TypeCopyAttrFunction;
import io.github.mpitck.api.TypeDeleteAttrFunction;
import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** Caching on communicators (§7.7.2) and datatypes (§7.7.4). */
interface AttributeCalls extends Calls {
  @Override
  default int commCreateKeyval(
      CommCopyAttrFunction copyFn, CommDeleteAttrFunction deleteFn, MemorySegment extraState) {
    return rank()
        .call(
            () ->
                process()
                    .keyvals
                    .create(
                        Comm.class,
                        (old, key, value, copy, flag) ->
                            copyFn.copy((Comm) old, key, extraState, value, copy, flag),
                        (owner, key, value) ->
                            deleteFn.delete((Comm) owner, key, value, extraState)));
  }

  @Override
  default void commFreeKeyval(IntRef keyval) {
    rank().run(() -> process().keyvals.free(keyval, Comm.class));
  }

  @Override
  default void commSetAttr(Comm comm, int keyval, MemorySegment value) {
    rank().run(comm, c -> c.attributes.set(process().keyvals.get(keyval, Comm.class), value));
  }

  @Override
  default boolean commGetAttr(Comm comm, int keyval, PointerRef value) {
    Optional<MemorySegment> found = rank().call(comm, c -> find(c, keyval));
    found.ifPresent(value::set);
    return found.isPresent();
  }

  @Override
  default void commDeleteAttr(Comm comm, int keyval) {
    rank().run(comm, c -> c.attributes.delete(process().keyvals.get(keyval, Comm.class)));
  }

  @Override
  default int typeCreateKeyval(
      TypeCopyAttrFunction copyFn, TypeDeleteAttrFunction deleteFn, MemorySegment extraState) {
    return rank()
        .call(
            () ->
                process()
                    .keyvals
                    .create(
                        Datatype.class,
                        (old, key, value, copy, flag) ->
                            copyFn.copy((Datatype) old, key, extraState, value, copy, flag),
                        (owner, key, value) ->
                            deleteFn.delete((Datatype) owner, key, value, extraState)));
  }

  @Override
  default void typeFreeKeyval(IntRef keyval) {
    rank().run(() -> process().keyvals.free(keyval, Datatype.class));
  }

  @Override
  default void typeSetAttr(Datatype datatype, int keyval, MemorySegment value) {
    rank()
        .run(
            () -> attributesOf(datatype).set(process().keyvals.get(keyval, Datatype.class), value));
  }

  @Override
  default boolean typeGetAttr(Datatype datatype, int keyval, PointerRef value) {
    Optional<MemorySegment> found =
        rank()
            .call(() -> attributesOf(datatype).find(process().keyvals.get(keyval, Datatype.class)));
    found.ifPresent(value::set);
    return found.isPresent();
  }

  @Override
  default void typeDeleteAttr(Datatype datatype, int keyval) {
    rank().run(() -> attributesOf(datatype).delete(process().keyvals.get(keyval, Datatype.class)));
  }

  private Attributes attributesOf(Datatype datatype) {
    return process().typeLabels.attributes(type(datatype));
  }

  private Optional<MemorySegment> find(Communicator comm, int keyval) {
    return keyval == TAG_UB
        ? Optional.of(MemorySegment.ofArray(new int[] {Communicator.MAX_TAG}))
        : comm.attributes.find(process().keyvals.get(keyval, Comm.class));
  }
}
