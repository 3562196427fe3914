package io.github.mpitck.api;

/** An {@code MPIX_Endpoint} variable. */
public final class EndpointId extends Handle {
  public static final EndpointId NULL = new EndpointId("MPIX_ENDPOINT_NULL");

  /** A variable that no call has written yet. */
  public EndpointId() {}

  private EndpointId(String cName) {
    super(cName);
  }

  @Override
  public EndpointId nullHandle() {
    return NULL;
  }
}
