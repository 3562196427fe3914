package io.github.mpitck.conformance.datatype;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.model.Bounds;

/** The three forms of the calls that measure a type. */
enum Query {
  PLAIN,
  X,
  LARGE_COUNT;

  long size(Mpi mpi, Datatype type) {
    return switch (this) {
      case PLAIN -> mpi.typeSize(type);
      case X -> mpi.typeSizeX(type);
      case LARGE_COUNT -> mpi.typeSizeC(type);
    };
  }

  Bounds bounds(Mpi mpi, Datatype type) {
    var lb = new LongRef();
    var extent = new LongRef();
    switch (this) {
      case PLAIN -> mpi.typeGetExtent(type, lb, extent);
      case X -> mpi.typeGetExtentX(type, lb, extent);
      case LARGE_COUNT -> mpi.typeGetExtentC(type, lb, extent);
    }
    return new Bounds(lb.get(), lb.get() + extent.get());
  }

  Bounds trueBounds(Mpi mpi, Datatype type) {
    var lb = new LongRef();
    var extent = new LongRef();
    switch (this) {
      case PLAIN -> mpi.typeGetTrueExtent(type, lb, extent);
      case X -> mpi.typeGetTrueExtentX(type, lb, extent);
      case LARGE_COUNT -> mpi.typeGetTrueExtentC(type, lb, extent);
    }
    return new Bounds(lb.get(), lb.get() + extent.get());
  }

  /** The constructors that go with it, so that one sweep meets both kinds. */
  Binding binding() {
    return this == LARGE_COUNT ? Binding.LARGE_COUNT : Binding.PLAIN;
  }
}
