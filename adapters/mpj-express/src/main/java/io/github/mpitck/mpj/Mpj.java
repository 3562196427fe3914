package io.github.mpitck.mpj;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.spi.AdapterException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * One rank's copy of MPJ's classes. They are reached by reflection, since each rank has its own,
 * which also lets the adapter be built where MPJ is not installed.
 */
final class Mpj {
  private record Signature(Class<?> type, String name) {}

  private final ClassLoader loader;
  private final Map<Signature, Method> methods = new ConcurrentHashMap<>();

  /** The device tells ranks apart by thread group, so every call is made on one of these. */
  private final ExecutorService threads;

  Mpj(ClassLoader loader) {
    this.loader = loader;
    try {
      var group =
          (ThreadGroup)
              loader
                  .loadClass("xdev.smpdev.SMPDevProcess")
                  .getConstructor(String.class)
                  .newInstance("mpj-rank");
      threads = Executors.newCachedThreadPool(Thread.ofPlatform().group(group).daemon().factory());
    } catch (ReflectiveOperationException e) {
      throw new AdapterException("MPJ Express has no multicore device: " + e);
    }
  }

  /** A class of the package {@code mpi}. */
  Class<?> type(String name) {
    try {
      return loader.loadClass("mpi." + name);
    } catch (ClassNotFoundException e) {
      throw new LinkageError(name, e);
    }
  }

  /** A field of {@code mpi.MPI}. */
  Object constant(String name) {
    return field(type("MPI"), name);
  }

  /** A field of an object, or a static one of a class. */
  Object field(Object target, String name) {
    try {
      return classOf(target).getField(name).get(target);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }

  /** An array of one of MPJ's classes. */
  Object array(String type, List<Object> elements) {
    return elements.toArray((Object[]) Array.newInstance(type(type), 0));
  }

  /** Calls a method that always has a result. */
  Object ask(Object target, String name, Object... arguments) {
    return requireNonNull(call(target, name, arguments), () -> name + " returned null");
  }

  /**
   * Calls a method of an object, or a static one of a class.
   *
   * @throws MpiException for whatever it throws, since MPJ has neither error codes nor classes
   */
  @Nullable Object call(Object target, String name, Object... arguments) {
    Method method = methods.computeIfAbsent(new Signature(classOf(target), name), Mpj::find);
    try {
      return threads.submit(() -> method.invoke(target, arguments)).get();
    } catch (ExecutionException e) {
      if (!(e.getCause() instanceof InvocationTargetException)) {
        throw new IllegalStateException(name + " could not be called", e.getCause());
      }
      throw new MpiException(ErrorClass.ERR_UNKNOWN, 1, name + " threw " + rootOf(e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the job has ended", e);
    }
  }

  /**
   * Translates a rank, tag or count, in either direction. The two values of a constant trade
   * places, so no wrong value comes out as a right one.
   */
  int translate(IntKind kind, int value) {
    for (var constant : kind.constants().entrySet()) {
      int own = (int) constant(constant.getKey().substring("MPI_".length()));
      if (value == own || value == constant.getValue()) {
        return value == own ? constant.getValue() : own;
      }
    }
    return value;
  }

  private static Class<?> classOf(Object target) {
    return target instanceof Class<?> type ? type : target.getClass();
  }

  /** None of the public methods that the adapter calls is overloaded. */
  private static Method find(Signature wanted) {
    return Arrays.stream(wanted.type().getMethods())
        .filter(method -> method.getName().equals(wanted.name()))
        .findFirst()
        .orElseThrow(() -> new UnsupportedException(wanted.name()));
  }

  private static Throwable rootOf(Throwable thrown) {
    return thrown.getCause() == null ? thrown : rootOf(thrown.getCause());
  }
}
