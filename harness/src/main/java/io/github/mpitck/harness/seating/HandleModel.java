package io.github.mpitck.harness.seating;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.declaration.Procedure;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ranks are the handles from {@code MPI_Comm_create_endpoints}, less each process's first. */
final class HandleModel implements Model {
  private final Mpi mpi;
  private final Comm[] handles;
  private final CompletableFuture<Comm> spareIsOut = new CompletableFuture<>();
  private int bufferUsers;

  HandleModel(Mpi mpi, int seats) {
    this.mpi = mpi;
    handles = Stream.generate(Comm::new).limit(seats + 1L).toArray(Comm[]::new);
  }

  @Override
  public void open() {
    mpi.commCreateEndpoints(Comm.WORLD, handles.length, Info.NULL, handles);
    spareIsOut.completeAsync(() -> mpi.commSplit(handles[0], Mpi.UNDEFINED, 0), Host::inBackground);
  }

  @Override
  public StandIns enter(int seat) {
    Comm world = mpi.commSplit(handles[seat + 1], 0, 0);
    return new StandIns(world, mpi.commSplit(world, mpi.commRank(world), 0));
  }

  @Override
  public void leave(int seat, StandIns standIns) {
    mpi.commFree(standIns.self());
    mpi.commFree(standIns.world());
  }

  @Override
  public void close() {
    Host.await(spareIsOut);
    Arrays.stream(handles).forEach(mpi::commFree);
  }

  /** A process has one buffer for buffered sends, so its ranks share the first that is attached. */
  @Override
  public @Nullable Object call(
      Procedure procedure, Object[] values, Supplier<@Nullable Object> real) {
    return switch (procedure.name()) {
      case "MPI_Buffer_attach" -> countBufferUser(1) == 1 ? real.get() : null;
      case "MPI_Buffer_detach" -> countBufferUser(-1) == 0 ? real.get() : 0;
      default -> real.get();
    };
  }

  private synchronized int countBufferUser(int change) {
    bufferUsers += change;
    return bufferUsers;
  }
}
