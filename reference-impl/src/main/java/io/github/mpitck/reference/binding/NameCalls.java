package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import java.lang.foreign.MemorySegment;

/** The names of communicators and datatypes (§7.8). */
interface NameCalls extends Calls {
  @Override
  default void commSetName(Comm comm, String name) {
    rank().run(comm, c -> c.name().set(name));
  }

  @Override
  default int commGetName(Comm comm, MemorySegment name) {
    return comm.isNull()
        ? rank().call(() -> ObjectName.initial(comm).writeTo(name))
        : rank().call(comm, c -> c.name().writeTo(name));
  }

  @Override
  default void typeSetName(Datatype datatype, String name) {
    rank().run(() -> nameOf(datatype).set(name));
  }

  @Override
  default int typeGetName(Datatype datatype, MemorySegment name) {
    return rank()
        .call(
            () ->
                (datatype.isNull() ? ObjectName.initial(datatype) : nameOf(datatype))
                    .writeTo(name));
  }

  private ObjectName nameOf(Datatype datatype) {
    return process().typeLabels.name(type(datatype));
  }
}
