package io.github.mpitck.api;

import java.lang.foreign.MemorySegment;

/** The copy callbacks that a library provides (§7.7.2, §7.7.4). */
public enum PredefinedCopyFunction implements Named, CommCopyAttrFunction, TypeCopyAttrFunction {
  COMM_NULL_COPY_FN,
  COMM_DUP_FN,
  TYPE_NULL_COPY_FN,
  TYPE_DUP_FN;

  @Override
  public int copy(
      Comm old,
      int keyval,
      MemorySegment extraState,
      MemorySegment valueIn,
      PointerRef valueOut,
      IntRef flag) {
    return copy(valueIn, valueOut, flag);
  }

  @Override
  public int copy(
      Datatype old,
      int keyval,
      MemorySegment extraState,
      MemorySegment valueIn,
      PointerRef valueOut,
      IntRef flag) {
    return copy(valueIn, valueOut, flag);
  }

  private int copy(MemorySegment valueIn, PointerRef valueOut, IntRef flag) {
    valueOut.set(valueIn);
    flag.set(this == COMM_DUP_FN || this == TYPE_DUP_FN ? 1 : 0);
    return 0;
  }
}
