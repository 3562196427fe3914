package io.github.mpitck.harness.worker;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.loading.AdapterLoader;
import io.github.mpitck.harness.loading.ClassPath;
import io.github.mpitck.harness.seating.Host;
import io.github.mpitck.spi.AdapterException;
import io.github.mpitck.spi.ProcessAdapter;
import io.github.mpitck.spi.SymbolTable;
import io.github.mpitck.spi.ThreadAdapter;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The adapter of a worker's JVM, which the first of its ranks to ask loads for them all. */
final class LoadedAdapter {
  private final WorkerOrders orders;
  private final ClassLoader loader;
  private @Nullable List<Host> hosts;
  private volatile @Nullable SymbolTable symbols;

  LoadedAdapter(WorkerOrders orders) {
    this.orders = orders;
    loader =
        orders.adapterPath().isEmpty()
            ? ClassLoader.getSystemClassLoader()
            : new AdapterLoader(ClassPath.parse(orders.adapterPath()));
  }

  /** What gives the rank in a seat its library. */
  Worker.Loader seat(int seat) {
    return new Worker.Loader() {
      @Override
      public Mpi load(Consumer<String> remarks) throws ReflectiveOperationException {
        // It is where an adapter's libraries look for their own services and resources.
        Thread.currentThread().setContextClassLoader(loader);
        int perProcess = orders.shape().ranksPerProcess();
        return hosts(remarks).get(seat / perProcess).seat(seat % perProcess);
      }

      @Override
      public String name() {
        return orders.adapter().replaceFirst(".*[.$]", "");
      }

      @Override
      public Optional<SymbolTable> symbols() {
        return Optional.ofNullable(symbols);
      }
    };
  }

  private synchronized List<Host> hosts(Consumer<String> remarks)
      throws ReflectiveOperationException {
    if (hosts == null) {
      Object adapter = loader.loadClass(orders.adapter()).getConstructor().newInstance();
      List<Mpi> processes =
          orders.wholeWorld()
              ? world((ThreadAdapter) adapter)
              : List.of(((ProcessAdapter) adapter).load(orders.arguments(), remarks));
      hosts = processes.stream().map(mpi -> new Host(mpi, orders.shape())).toList();
      symbols = adapter instanceof SymbolTable table ? table : null;
    }
    return hosts;
  }

  private List<Mpi> world(ThreadAdapter adapter) {
    int wanted = orders.shape().processes();
    List<Mpi> world =
        requireNonNull(adapter.newWorld(wanted, orders.seed()), "newWorld returned null");
    if (world.size() != wanted) {
      throw new AdapterException(
          "newWorld was asked for %d ranks, and made %d".formatted(wanted, world.size()));
    }
    return world;
  }
}
