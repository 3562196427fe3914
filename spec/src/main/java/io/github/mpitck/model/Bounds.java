package io.github.mpitck.model;

/** A lower and an upper bound. */
public record Bounds(long lb, long ub) {
  /** The distance between them, which is negative if the upper one is the lesser. */
  public long extent() {
    return ub - lb;
  }

  /** The same bounds, moved. */
  public Bounds shifted(long offset) {
    return new Bounds(lb + offset, ub + offset);
  }

  /** The least lower bound and the greatest upper bound. */
  public Bounds union(Bounds other) {
    return new Bounds(Math.min(lb, other.lb), Math.max(ub, other.ub));
  }

  /** The upper bound raised until the extent is a multiple of an alignment. */
  public Bounds padded(int alignment) {
    return new Bounds(lb, lb + Math.ceilDiv(extent(), alignment) * alignment);
  }

  @Override
  public String toString() {
    return "lower bound " + lb + " and extent " + extent();
  }
}
