package io.github.mpitck.conformance.endpoints;

import io.github.mpitck.api.EndpointId;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Rank;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The endpoints of one process in the attach model. The test's own thread has the first. */
final class Attachable {
  private final Rank me;
  private final Mpi mpi;
  private final EndpointId[] endpoints;

  /** Creates them. */
  Attachable(Rank me, int count) {
    this.me = me;
    mpi = me.mpi();
    endpoints =
        Stream.generate(EndpointId::new).limit(Math.max(count, 0)).toArray(EndpointId[]::new);
    mpi.endpointCreate(count, endpoints);
  }

  EndpointId get(int index) {
    return endpoints[index];
  }

  /** The index of the endpoint that a handle names, or -1. */
  int indexOf(EndpointId endpoint) {
    return IntStream.range(0, endpoints.length)
        .filter(i -> endpoints[i].sameAs(endpoint))
        .findFirst()
        .orElse(-1);
  }

  /** Runs a body under every endpoint at once. */
  <T> List<T> onAll(IntFunction<T> body) {
    return Team.run(
        me, endpoints.length, i -> i == 0 ? body.apply(0) : attached(i, () -> body.apply(i)));
  }

  /** Runs a body under an endpoint, on a new thread. */
  <T> T on(int index, Supplier<T> body) {
    return Team.elsewhere(me, () -> attached(index, body));
  }

  /** Moves the calling thread to another endpoint. */
  void moveTo(int index) {
    mpi.threadDetach();
    mpi.threadAttach(endpoints[index]);
  }

  private <T> T attached(int index, Supplier<T> body) {
    mpi.threadAttach(endpoints[index]);
    T result = body.get();
    mpi.threadDetach();
    return result;
  }
}
