package io.github.mpitck.nativempi;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.nativempi.abi.Abi;
import io.github.mpitck.nativempi.abi.Family;
import io.github.mpitck.nativempi.binding.NativeMpi;
import io.github.mpitck.nativempi.system.SharedLibrary;
import io.github.mpitck.nativempi.system.SignalHandlers;
import io.github.mpitck.spi.AdapterException;
import io.github.mpitck.spi.ProcessAdapter;
import io.github.mpitck.spi.SymbolTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Loads a C MPI library. Its arguments are the library's path and, optionally, an ABI's text. */
public final class NativeAdapter implements ProcessAdapter, SymbolTable {
  private @Nullable SharedLibrary loaded;

  /** For the worker, which knows only the class's name. */
  public NativeAdapter() {}

  @Override
  public Mpi load(List<String> arguments, Consumer<String> remarks) {
    Path path = Path.of(arguments.getFirst());
    var signals = SignalHandlers.save();
    var library = SharedLibrary.open(path);
    signals.restore();
    remarks.accept("the JVM's signal handlers are put back after loading and after MPI_Init");
    if (library.find("MPI_Init_thread").isEmpty()) {
      throw new AdapterException(path + " is not an MPI library: it has no MPI_Init_thread");
    }
    Optional<Family> family = Family.of(library);
    Abi abi;
    if (arguments.size() > 1) {
      abi = Abi.parse("the ABI", arguments.get(1));
      if (family.isPresent() && !family.get().label().equals(abi.family())) {
        throw new AdapterException(
            "%s has the %s ABI, but its ABI file or header describes the %s ABI"
                .formatted(path, family.get().label(), abi.family()));
      }
    } else {
      abi = family.orElseThrow(() -> unknownAbi(path)).abi();
      remarks.accept("constants are from the kit's description of the " + abi.family() + " ABI");
    }
    loaded = library;
    return NativeMpi.bind(library, abi, signals);
  }

  @Override
  public boolean exports(String name) {
    return requireNonNull(loaded).find(name).isPresent();
  }

  @Override
  public boolean hasStandardAbi() {
    return Family.of(requireNonNull(loaded)).equals(Optional.of(Family.STANDARD));
  }

  private static AdapterException unknownAbi(Path library) {
    return new AdapterException(
        library
            + " has none of the ABIs that the kit knows (MPICH, Open MPI, MPI 5 standard). Describe"
            + " it with --abi FILE; 'mpi-tck abi-probe' prints a program that writes one.");
  }
}
