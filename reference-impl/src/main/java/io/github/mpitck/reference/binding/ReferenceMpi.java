package io.github.mpitck.reference.binding;

import io.github.mpitck.reference.engine.Endpoint;

/** One rank of the reference implementation. */
public final class ReferenceMpi
    implements TransferCalls,
        SendBufferCalls,
        IntCountCalls,
        ProbeCalls,
        CompletionCalls,
        StatusCalls,
        DatatypeCalls,
        GeneralizedRequestCalls,
        CommunicatorCalls,
        EnvironmentCalls {
  private final RankState rank;

  /** The rank that owns an endpoint. */
  public ReferenceMpi(Endpoint endpoint) {
    rank = new RankState(endpoint);
  }

  @Override
  public RankState rank() {
    return rank;
  }
}
