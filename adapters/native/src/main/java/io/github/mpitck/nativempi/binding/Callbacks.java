package io.github.mpitck.nativempi.binding;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.nativempi.system.CFunction;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Turns Java callbacks into C functions, from their declarations. An exception in one is kept, and
 * thrown from the MPI call that led to it, since it cannot unwind through native frames.
 */
final class Callbacks {
  private static final ThreadLocal<@Nullable Throwable> ESCAPED = new ThreadLocal<>();

  private final Representation library;

  /** By type first, since one object may serve as several kinds of callback. */
  private final Map<Class<?>, Map<Object, CFunction>> functions = new ConcurrentHashMap<>();

  Callbacks(Representation library) {
    this.library = library;
  }

  /** The address of a C function that calls the callback. */
  long address(Class<?> type, Object callback) {
    return functions
        .computeIfAbsent(type, _ -> Collections.synchronizedMap(new IdentityHashMap<>()))
        .computeIfAbsent(
            callback,
            _ -> {
              Procedure declaration = Procedure.declaredIn(type).getFirst();
              return CFunction.of((words, real) -> invoke(declaration, callback, words, real));
            })
        .address();
  }

  /** Throws what a callback on this thread has thrown, if one has. */
  static void rethrow() throws Throwable {
    Throwable escaped = ESCAPED.get();
    if (escaped != null) {
      ESCAPED.remove();
      throw escaped;
    }
  }

  private long invoke(Procedure declaration, Object callback, long[] words, double real) {
    // A library may run the next callback after one has thrown, and that one may call MPI.
    Throwable earlier = ESCAPED.get();
    ESCAPED.remove();
    try {
      var values = new Object[declaration.method().getParameterCount()];
      long[] own = new long[values.length];
      for (int i = 0, next = 0; i < values.length; i++) {
        Argument argument = declaration.arguments().get(i);
        if (argument.type() == double.class) {
          values[i] = real;
          continue;
        }
        own[i] = words[next++];
        // An array comes right after its length.
        values[i] =
            argument.type() == MemorySegment[].class
                ? pointers(own[i], (int) own[i - 1])
                : value(argument, own[i]);
      }
      Object result = declaration.method().invoke(callback, values);
      for (int i = 0; i < values.length; i++) {
        copyBack(values[i], own[i]);
      }
      return result instanceof Integer code ? code : 0;
    } catch (Throwable e) {
      ESCAPED.set(e instanceof InvocationTargetException ? e.getCause() : e);
      return library.constant(ErrorClass.ERR_OTHER.cName());
    } finally {
      if (earlier != null) {
        ESCAPED.set(earlier);
      }
    }
  }

  private Object value(Argument argument, long word) {
    Class<?> type = argument.type();
    if (type == boolean.class) {
      return (int) word != 0;
    } else if (type == int.class) {
      return library.numbers(argument.kind()).fromLibrary((int) word);
    } else if (type == PointerRef.class) {
      return new PointerRef();
    } else if (type == MemorySegment.class) {
      return MemorySegment.ofAddress(word);
    } else if (type == Status.class) {
      return status(word);
    } else if (type == LongRef.class) {
      var variable = new LongRef();
      variable.set(CFunction.memoryAt(word, Long.BYTES).get(JAVA_LONG, 0));
      return variable;
    } else if (type == IntRef.class) {
      var variable = new IntRef();
      variable.set(CFunction.memoryAt(word, Integer.BYTES).get(JAVA_INT, 0));
      return variable;
    }
    Handle cell = Representation.newCell(type);
    if (argument.direction().isWritten()) {
      library.read(CFunction.memoryAt(word, library.handleBytes()), 0, cell);
    } else {
      library.assign(cell, word);
    }
    return cell;
  }

  private static MemorySegment[] pointers(long address, int count) {
    return Arrays.stream(
            CFunction.memoryAt(address, (long) Long.BYTES * Math.max(count, 0)).toArray(JAVA_LONG))
        .mapToObj(MemorySegment::ofAddress)
        .toArray(MemorySegment[]::new);
  }

  private static void copyBack(Object value, long address) {
    if (value instanceof IntRef variable) {
      CFunction.memoryAt(address, Integer.BYTES).set(JAVA_INT, 0, variable.get());
    } else if (value instanceof PointerRef variable) {
      CFunction.memoryAt(address, Long.BYTES).set(JAVA_LONG, 0, variable.get().address());
    }
  }

  /** A pointer to no status is shown as such, so that a test can report it and not crash on it. */
  private Status status(long address) {
    if (address == 0
        || address == library.constant("MPI_STATUS_IGNORE")
        || address == library.constant("MPI_STATUSES_IGNORE")) {
      return Status.IGNORE;
    }
    return new NativeStatus(library, CFunction.memoryAt(address, library.abi().statusBytes()));
  }
}
