package io.github.mpitck.harness.seating;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.EndpointId;
import io.github.mpitck.api.Mpi;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * Ranks are endpoints that threads attach to. The process's first endpoint is left out, since it is
 * the one that every other test has already used.
 */
final class AttachModel implements Model {
  private final Mpi mpi;
  private final EndpointId[] endpoints;
  private final CompletableFuture<?> spareIsOut = new CompletableFuture<>();

  AttachModel(Mpi mpi, int seats) {
    this.mpi = mpi;
    endpoints = Stream.generate(EndpointId::new).limit(seats + 1L).toArray(EndpointId[]::new);
  }

  @Override
  public void open() {
    mpi.endpointCreate(endpoints.length, endpoints);
    mpi.threadDetach();
    spareIsOut.completeAsync(
        () -> {
          mpi.threadAttach(endpoints[0]);
          mpi.commSplit(Comm.WORLD, Mpi.UNDEFINED, 0);
          mpi.threadDetach();
          return null;
        },
        Host::inBackground);
  }

  @Override
  public StandIns enter(int seat) {
    mpi.threadAttach(endpoints[seat + 1]);
    return new StandIns(mpi.commSplit(Comm.WORLD, 0, 0), Comm.SELF);
  }

  @Override
  public void leave(int seat, StandIns standIns) {
    mpi.commFree(standIns.world());
    mpi.threadDetach();
  }

  @Override
  public void close() {
    Host.await(spareIsOut);
    mpi.threadAttach(endpoints[0]);
  }
}
