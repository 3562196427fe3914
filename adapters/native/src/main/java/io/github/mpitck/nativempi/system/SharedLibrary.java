package io.github.mpitck.nativempi.system;

import io.github.mpitck.spi.AdapterException;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.OptionalLong;

/** A library loaded into the global scope, as if the program had been linked with it. */
public final class SharedLibrary {
  /** {@code RTLD_NOW | RTLD_GLOBAL}. Open MPI 4's plug-ins need the library to be global. */
  private static final int FLAGS = 0x102;

  private static final long RTLD_DEFAULT = 0;

  private final CFunction dlsym = CFunction.libc("dlsym");

  private SharedLibrary() {}

  /** Loads a library for the rest of the process's life. */
  public static SharedLibrary open(Path path) {
    // Looked up first, since a look-up clears the loader's last error.
    CFunction dlerror = CFunction.libc("dlerror");
    try (var arena = Arena.ofConfined()) {
      if (CFunction.libc("dlopen").call(arena.allocateFrom(path.toString()).address(), FLAGS)
          == 0) {
        long why = dlerror.call();
        throw new AdapterException(
            path
                + " is not an MPI library that can be loaded"
                + (why == 0 ? "" : ": " + CFunction.memoryAt(why, Long.MAX_VALUE).getString(0)));
      }
    }
    return new SharedLibrary();
  }

  /** The address of a symbol. A profiling layer in {@code LD_PRELOAD} comes first, as in C. */
  public OptionalLong find(String symbol) {
    try (var arena = Arena.ofConfined()) {
      long address = dlsym.call(RTLD_DEFAULT, arena.allocateFrom(symbol).address());
      return address == 0 ? OptionalLong.empty() : OptionalLong.of(address);
    }
  }
}
