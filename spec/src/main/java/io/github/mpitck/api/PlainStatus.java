package io.github.mpitck.api;

/**
 * A status that is just its three public fields. An adapter extends it with whatever its library
 * needs for the count and the cancelled flag.
 */
public class PlainStatus implements Status {
  private int source = JUNK;
  private int tag = JUNK;
  private int error = JUNK;

  /** A status that holds junk. */
  public PlainStatus() {}

  @Override
  public int source() {
    return source;
  }

  @Override
  public int tag() {
    return tag;
  }

  @Override
  public int error() {
    return error;
  }

  @Override
  public void setSource(int source) {
    this.source = source;
  }

  @Override
  public void setTag(int tag) {
    this.tag = tag;
  }

  @Override
  public void setError(int error) {
    this.error = error;
  }
}
