package io.github.mpitck.nativempi.binding;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.nativempi.system.CFunction;
import java.lang.reflect.InvocationTargetException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns Java callbacks into C functions, from their declarations. An exception in one is kept, and
 * thrown from the MPI call that led to it, since it cannot unwind through native frames.
 */
final class Callbacks {
  private static final ThreadLocal<@Nullable Throwable> ESCAPED = new ThreadLocal<>();

  private final Representation library;
  private final Map<Object, CFunction> functions =
      Collections.synchronizedMap(new IdentityHashMap<>());

  Callbacks(Representation library) {
    this.library = library;
  }

  /** The address of a C function that calls the callback. */
  long address(Class<?> type, Object callback) {
    return functions
        .computeIfAbsent(
            callback,
            _ -> {
              Procedure declaration = Procedure.declaredIn(type).getFirst();
              return CFunction.of(words -> invoke(declaration, callback, words));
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

  private long invoke(Procedure declaration, Object callback, long[] words) {
    try {
      var values = new Object[declaration.arguments().size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = value(declaration.arguments().get(i), words[i]);
      }
      declaration.method().invoke(callback, values);
      return 0;
    } catch (Throwable e) {
      ESCAPED.set(e instanceof InvocationTargetException ? e.getCause() : e);
      return library.constant(ErrorClass.ERR_OTHER.cName());
    }
  }

  private Object value(Argument argument, long word) {
    if (argument.type() == IntRef.class) {
      var variable = new IntRef();
      variable.set(CFunction.memoryAt(word, Integer.BYTES).get(JAVA_INT, 0));
      return variable;
    }
    Handle cell = Representation.newCell(argument.type());
    library.read(CFunction.memoryAt(word, library.handleBytes()), 0, cell);
    return cell;
  }
}
