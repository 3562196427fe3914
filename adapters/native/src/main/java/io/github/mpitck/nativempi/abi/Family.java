package io.github.mpitck.nativempi.abi;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.nativempi.system.CFunction;
import io.github.mpitck.nativempi.system.SharedLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import java.util.OptionalLong;

/** The ABIs that the kit ships, and how each is recognised in a loaded library. */
public enum Family {
  MPICH("mpich"),
  OPEN_MPI("open-mpi"),
  STANDARD("standard");

  private final String label;

  Family(String label) {
    this.label = label;
  }

  /** The family's name in an ABI file. */
  public String label() {
    return label;
  }

  /** The shipped description. */
  public Abi abi() {
    String name = label + ".abi";
    try (InputStream in = requireNonNull(Family.class.getResourceAsStream(name))) {
      return Abi.parse(name, new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The family of a library, if it is a known one. */
  public static Optional<Family> of(SharedLibrary library) {
    // A standard ABI may be a layer over another library, whose symbols are then visible too.
    if (offersStandardAbi(library)) {
      return Optional.of(STANDARD);
    }
    if (library.find("ompi_mpi_comm_world").isPresent()) {
      return Optional.of(OPEN_MPI);
    }
    // The MPICH ABI defines MPI_COMM_DUP_FN as this symbol.
    return library.find("MPIR_Dup_fn").isPresent() ? Optional.of(MPICH) : Optional.empty();
  }

  /** §20.2: the version is -1 where the standard ABI is not the one in use. */
  private static boolean offersStandardAbi(SharedLibrary library) {
    OptionalLong getVersion = library.find("MPI_Abi_get_version");
    if (getVersion.isEmpty()) {
      return false;
    }
    try (var arena = Arena.ofConfined()) {
      MemorySegment major = arena.allocate(JAVA_INT);
      new CFunction(getVersion.getAsLong())
          .call(major.address(), arena.allocate(JAVA_INT).address());
      return major.get(JAVA_INT, 0) > 0;
    }
  }
}
