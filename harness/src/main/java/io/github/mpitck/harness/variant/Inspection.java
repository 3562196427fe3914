package io.github.mpitck.harness.variant;

/** The four calls that report on requests without completing them (§3.7.6). */
public enum Inspection implements RequestCall {
  GET_STATUS(Shape.ONE),
  @Since("4.1")
  GET_STATUS_ANY(Shape.ANY),
  @Since("4.1")
  GET_STATUS_ALL(Shape.ALL),
  @Since("4.1")
  GET_STATUS_SOME(Shape.SOME);

  private final Shape shape;

  Inspection(Shape shape) {
    this.shape = shape;
  }

  @Override
  public Shape shape() {
    return shape;
  }

  @Override
  public boolean waits() {
    return false;
  }
}
