package io.github.mpitck.harness.trace;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Passes a call that a proxy has intercepted on to its target. */
public final class Forwarding {
  private Forwarding() {}

  /** Makes the call, and throws what it throws. The API has no checked exceptions. */
  public static @Nullable Object call(Object target, Method method, Object[] values) {
    try {
      return method.invoke(target, values);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (IllegalAccessException e) {
      throw new LinkageError(method.toString(), e);
    }
  }
}
