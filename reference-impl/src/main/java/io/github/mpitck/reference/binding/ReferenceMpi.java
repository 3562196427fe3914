package io.github.mpitck.reference.binding;

import io.github.mpitck.reference.engine.Engine;

/** One process of the reference implementation. */
public final class ReferenceMpi
    implements TransferCalls,
        SendBufferCalls,
        IntCountCalls,
        ProbeCalls,
        CompletionCalls,
        StatusCalls,
        DatatypeCalls,
        GeneralizedRequestCalls,
        MetaRequestCalls,
        CommunicatorCalls,
        IntercommCalls,
        AttributeCalls,
        NameCalls,
        GraphCalls,
        BlockingNeighborCalls,
        NonblockingNeighborCalls,
        PersistentNeighborCalls,
        IntCountBlockingCollectiveCalls,
        IntCountNonblockingCollectiveCalls,
        IntCountPersistentCollectiveCalls,
        EndpointCalls,
        InfoCalls,
        EnvironmentCalls {
  private final ProcessState process;

  /** The process that an engine drives. */
  public ReferenceMpi(Engine engine) {
    process = new ProcessState(engine);
  }

  @Override
  public ProcessState process() {
    return process;
  }
}
