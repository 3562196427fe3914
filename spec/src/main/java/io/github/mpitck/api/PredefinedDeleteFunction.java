package io.github.mpitck.api;

import java.lang.foreign.MemorySegment;

/** The delete callbacks that a library provides (§7.7.2, §7.7.4). */
public enum PredefinedDeleteFunction
    implements Named, CommDeleteAttrFunction, TypeDeleteAttrFunction {
  COMM_NULL_DELETE_FN,
  TYPE_NULL_DELETE_FN;

  @Override
  public int delete(Comm owner, int keyval, MemorySegment value, MemorySegment extraState) {
    return 0;
  }

  @Override
  public int delete(Datatype owner, int keyval, MemorySegment value, MemorySegment extraState) {
    return 0;
  }
}
