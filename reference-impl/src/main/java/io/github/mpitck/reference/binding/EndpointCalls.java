package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.EndpointId;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.Info;
import io.github.mpitck.reference.engine.Endpoint;
import io.github.mpitck.reference.engine.EndpointPool;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.transport.Address;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The three endpoint models. All make their ranks in the same way, and differ in how a call finds
 * its rank: by the thread's attachment, by the handle, or by both the handle and the thread.
 */
interface EndpointCalls extends Calls {
  /** A new communicator's context and members, and those of its endpoints that are local. */
  record Spread(long context, List<Address> members, List<Endpoint> local) {}

  @Override
  default void endpointCreate(int count, EndpointId[] endpoints) {
    rank().run(Comm.WORLD, world -> createAttachable(world, count, endpoints));
  }

  @Override
  default void threadAttach(EndpointId endpoint) {
    rank()
        .callFromAnyThread(
            () -> {
              process().requireRunning();
              if (!(endpoint.value() instanceof RankState rank && rank.process.equals(process()))) {
                throw new MpiError(ErrorClass.ERR_ARG, "that is no endpoint of this process");
              }
              process().attach(rank);
              return true;
            });
  }

  @Override
  default void threadDetach() {
    rank().run(process()::detach);
  }

  @Override
  default EndpointId commEndpoint(Comm comm) {
    var handle = new EndpointId();
    rank().run(comm, _ -> handle.setValue(rank()));
    return handle;
  }

  @Override
  default void commCreateEndpoints(Comm parent, int myNumEp, Info info, Comm[] outputComms) {
    rank()
        .run(
            parent,
            comm -> {
              List<Communicator> made =
                  communicators(comm, spread(comm, myNumEp, 0, outputComms.length));
              for (int i = 0; i < myNumEp; i++) {
                handles().create(outputComms[i], made.get(i));
              }
            });
  }

  @Override
  default Comm threadcommInit(Comm comm, int numThreads) {
    return rank()
        .call(
            comm,
            parent -> {
              var made =
                  new ThreadCommunicator(
                      communicators(parent, spread(parent, numThreads, 1, numThreads)));
              engine().admitThreads(1);
              return handles().create(new Comm(), made);
            });
  }

  @Override
  default void threadcommStart(Comm threadcomm) {
    onThreadcomm(threadcomm, shared -> shared.start(engine()));
  }

  @Override
  default void threadcommFinish(Comm threadcomm) {
    onThreadcomm(threadcomm, shared -> shared.finish(engine()));
  }

  @Override
  default void threadcommFree(Comm threadcomm) {
    onThreadcomm(
        threadcomm,
        shared -> {
          shared.requireInactive();
          shared.ranks().forEach(Communicator::dispose);
          engine().admitThreads(-1);
          handles().free(threadcomm);
        });
  }

  private void onThreadcomm(Comm handle, Consumer<ThreadCommunicator> body) {
    rank()
        .run(
            () -> {
              var shared = handles().resolve(handle, ThreadCommunicator.class, ErrorClass.ERR_COMM);
              rank().runRaisingOn(shared.ranks().getFirst(), () -> body.accept(shared));
            });
  }

  private void createAttachable(Communicator world, int count, Handle[] handles) {
    if (process().hasCreatedEndpoints() || engine().sender().hasSent()) {
      throw new MpiError(
          ErrorClass.ERR_OTHER, "endpoints are created once, and before any communication");
    }
    RankState first = rank();
    Spread spread = spread(world, count, 1, handles.length);
    List<Address> local = spread.local().stream().map(Endpoint::address).toList();
    ErrorHandler ofSelf = first.self.handler();
    for (int i = 0; i < count; i++) {
      RankState rank = i == 0 ? first : new RankState(process(), spread.local().get(i));
      rank.self.setHandler(ofSelf);
      rank.join(Comm.WORLD, spread.context(), spread.members(), world.handler());
      rank.join(Comm.PROCESS, Communicator.PROCESS_CONTEXT, local, world.handler());
      handles[i].setValue(rank);
    }
    process().demandAttachment();
  }

  /**
   * Makes up a count of local endpoints, and learns everyone's. The first is the parent's own, so
   * one each leaves the group as it was. If one process cannot, all fail.
   */
  private Spread spread(Communicator parent, int count, int least, int room) {
    requireCount(count, least, room);
    List<Endpoint> existing = count == 0 ? List.of() : List.of(parent.endpoint);
    EndpointPool pool = engine().endpoints();
    boolean able = count - existing.size() <= pool.available();
    List<long[]> bids =
        Allgather.among(rank(), parent, able ? count : -1, process().proposeContext());
    if (bids.stream().anyMatch(bid -> bid[0] < 0)) {
      throw new MpiError(
          ErrorClass.ERR_ENDPOINTS,
          "a process can have " + EndpointPool.LIMIT + " endpoints at a time");
    }
    var local = new ArrayList<>(existing);
    Stream.generate(pool::take).limit(count - existing.size()).forEach(local::add);
    long[] own = local.stream().mapToLong(endpoint -> endpoint.address().encoded()).toArray();
    List<Address> members =
        Allgather.among(rank(), parent, member -> (int) bids.get(member)[0], own).stream()
            .flatMapToLong(Arrays::stream)
            .mapToObj(Address::decode)
            .toList();
    return new Spread(bids.getFirst()[1], members, local);
  }

  private List<Communicator> communicators(Communicator parent, Spread spread) {
    return spread.local().stream()
        .map(
            endpoint ->
                new Communicator(endpoint, spread.context(), spread.members(), parent.handler()))
        .toList();
  }

  /** A count that no process could supply is left for the exchange to refuse on all. */
  private static void requireCount(int count, int least, int room) {
    if (count < least) {
      throw new MpiError(ErrorClass.ERR_ARG, "the count of endpoints is " + count);
    }
    if (count > room && count <= EndpointPool.LIMIT) {
      throw new MpiError(ErrorClass.ERR_ARG, "the array has no room for " + count + " handles");
    }
  }
}
