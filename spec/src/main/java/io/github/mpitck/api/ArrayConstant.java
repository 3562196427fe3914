package io.github.mpitck.api;

/** The constants of the subarray and distributed array constructors (§5.1.3, §5.1.4). */
public enum ArrayConstant implements Named {
  ORDER_C,
  ORDER_FORTRAN,
  DISTRIBUTE_BLOCK,
  DISTRIBUTE_CYCLIC,
  DISTRIBUTE_NONE,
  /** For decoding only. A constructor takes {@link DatatypeConstructors#DISTRIBUTE_DFLT_DARG}. */
  DISTRIBUTE_DFLT_DARG
}
