package io.github.mpitck.nativempi.binding;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.Named;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.nativempi.abi.Abi;
import io.github.mpitck.nativempi.system.CFunction;
import io.github.mpitck.nativempi.system.SharedLibrary;
import io.github.mpitck.nativempi.system.SignalHandlers;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The API over a loaded library. Each procedure is looked up when it is first called. */
public final class NativeMpi implements InvocationHandler {
  private static final Object[] NO_VALUES = {};

  private final SharedLibrary symbols;
  private final Representation library;
  private final Callbacks callbacks;
  private final SignalHandlers signals;
  private final Map<String, CFunction> functions = new ConcurrentHashMap<>();

  private NativeMpi(SharedLibrary symbols, Abi abi, SignalHandlers signals) {
    this.symbols = symbols;
    this.signals = signals;
    library = new Representation(symbols, abi);
    callbacks = new Callbacks(library);
  }

  /** Binds the API to a library. The signal handlers are put back after it is initialized. */
  public static Mpi bind(SharedLibrary library, Abi abi, SignalHandlers signals) {
    return (Mpi)
        Proxy.newProxyInstance(
            Mpi.class.getClassLoader(),
            new Class<?>[] {Mpi.class},
            new NativeMpi(library, abi, signals));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given)
      throws Throwable {
    Object[] values = given == null ? NO_VALUES : given;
    Optional<Procedure> procedure = Procedure.of(method);
    if (procedure.isPresent()) {
      return call(procedure.get(), values);
    }
    return switch (method.getName()) {
      case "newStatus" -> NativeStatus.allocate(library);
      case "valueOf", "codeOf" -> (int) library.constant(((Named) values[0]).cName());
      case "supports" -> symbols.find(((Procedure) values[0]).name()).isPresent();
      default -> method.invoke(this, values);
    };
  }

  private @Nullable Object call(Procedure procedure, Object[] values) throws Throwable {
    CFunction function = function(procedure.name());
    try (var frame = new Frame(library, callbacks, procedure)) {
      Argument result = null;
      long[] words = new long[procedure.arguments().size()];
      for (int i = 0; i < words.length; i++) {
        Argument argument = procedure.arguments().get(i);
        words[i] = frame.word(argument, values);
        if (argument.javaIndex() == Argument.RESULT) {
          result = argument;
        }
      }
      int code = (int) function.call(words);
      if (procedure.name().startsWith("MPI_Init")) {
        signals.restore();
      }
      frame.copyBack();
      Callbacks.rethrow();
      if (code != 0) {
        throw error(procedure, code);
      }
      return result == null ? null : frame.result(procedure, result);
    } finally {
      // Only addresses went to the library, and they do not keep a status's memory alive.
      Reference.reachabilityFence(values);
    }
  }

  private CFunction function(String name) {
    return functions.computeIfAbsent(
        name,
        _ -> new CFunction(symbols.find(name).orElseThrow(() -> new UnsupportedException(name))));
  }

  private MpiException error(Procedure procedure, int code) {
    try (var arena = Arena.ofConfined()) {
      MemorySegment value = arena.allocateFrom(JAVA_INT, Status.JUNK);
      function("MPI_Error_class").call(code, value.address());
      ErrorClass errorClass =
          library.named(ErrorClass.class, value.get(JAVA_INT, 0)).orElse(ErrorClass.ERR_UNKNOWN);
      return new MpiException(errorClass, code, "code " + code + " from " + procedure.name());
    }
  }
}
