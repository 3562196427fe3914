package io.github.mpitck.reference;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.reference.binding.ReferenceMpi;
import io.github.mpitck.reference.engine.Engine;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.reference.transport.ThreadTransport;
import io.github.mpitck.reference.transport.Transport;
import io.github.mpitck.spi.Adapter;
import io.github.mpitck.spi.Extensions;
import io.github.mpitck.spi.ThreadAdapter;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Makes worlds of the reference implementation. */
@Adapter(apiVersion = Adapter.API_VERSION, extensions = Extensions.AS_THE_REFERENCE)
public final class ReferenceAdapter implements ThreadAdapter {
  private final Personality personality;

  /** An adapter whose worlds make the given choices. */
  public ReferenceAdapter(Personality personality) {
    this.personality = personality;
  }

  @Override
  public List<Mpi> newWorld(int ranks, long seed) {
    var random = new SplittableRandom(seed);
    var world = new ArrayList<Mpi>();
    for (Transport transport : ThreadTransport.connect(ranks)) {
      world.add(new ReferenceMpi(new Engine(transport, personality, random.split())));
    }
    return world;
  }
}
