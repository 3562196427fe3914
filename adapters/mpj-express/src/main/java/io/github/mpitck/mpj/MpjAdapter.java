package io.github.mpitck.mpj;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.spi.Adapter;
import io.github.mpitck.spi.ThreadAdapter;
import java.util.List;
import java.util.stream.IntStream;

/** Makes worlds of MPJ Express on its multicore device, whose ranks are threads. */
@Adapter(apiVersion = Adapter.API_VERSION)
public final class MpjAdapter implements ThreadAdapter {
  /** For {@code ServiceLoader}. */
  public MpjAdapter() {}

  @Override
  public List<Mpi> newWorld(int ranks, long seed) {
    MpjHome home = MpjHome.find(System.getenv("MPJ_HOME"));
    ClassLoader device = home.deviceLoader();
    return IntStream.range(0, ranks)
        .<Mpi>mapToObj(
            rank -> new MpjMpi(new Mpj(home.rankLoader(device)), rank, ranks, home.version()))
        .toList();
  }
}
