package io.github.mpitck.harness.loading;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.spi.Adapter;
import io.github.mpitck.spi.AdapterException;
import io.github.mpitck.spi.Extensions;
import io.github.mpitck.spi.ProcessAdapter;
import io.github.mpitck.spi.ThreadAdapter;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the class of an adapter and reads its declaration. None of the adapter's code runs. */
public final class Adapters {
  private static final String MISSING_CLASS_ADVICE =
      "Name the adapter's dependencies too, as in --adapter 'adapter.jar:lib/*'.";

  private Adapters() {}

  /**
   * The one adapter that a class path provides, or else the one that is named.
   *
   * @throws AdapterException if there is none, there are several, or it does not fit this kit
   */
  public static Class<?> find(ClassPath path, @Nullable String className) {
    var loader = new AdapterLoader(path);
    try {
      return checked(
          className == null ? provider(loader) : Class.forName(className, false, loader));
    } catch (ClassNotFoundException _) {
      throw new AdapterException("there is no class " + className);
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new AdapterException(whyNotLoaded(e));
    }
  }

  /** What an adapter declares about the extensions. */
  public static Extensions extensionsOf(Class<?> adapter) {
    Adapter declared = adapter.getAnnotation(Adapter.class);
    return declared == null ? Extensions.UNDECLARED : declared.extensions();
  }

  /** Says why an adapter's classes could not be loaded or linked. */
  public static String whyNotLoaded(Throwable error) {
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      if (cause instanceof NoClassDefFoundError
          && cause.getCause() instanceof ClassNotFoundException missing) {
        return "the adapter needs the class " + missing.getMessage() + ". " + MISSING_CLASS_ADVICE;
      }
    }
    return "the adapter cannot be loaded: " + error.getMessage();
  }

  private static Class<?> provider(AdapterLoader loader) {
    List<Class<?>> found =
        Stream.of(ThreadAdapter.class, ProcessAdapter.class)
            .flatMap(service -> ServiceLoader.load(service, loader).stream())
            .<Class<?>>map(ServiceLoader.Provider::type)
            .distinct()
            .toList();
    if (found.isEmpty()) {
      throw new AdapterException(
          "it provides no adapter. Name the adapter's class in META-INF/services/%s, or in the file for %s if its ranks are processes."
              .formatted(ThreadAdapter.class.getName(), ProcessAdapter.class.getSimpleName()));
    } else if (found.size() > 1) {
      throw new AdapterException(
          "it provides several adapters: %s. Choose one with --adapter-class."
              .formatted(found.stream().map(Class::getName).collect(joining(", "))));
    }
    return found.getFirst();
  }

  private static Class<?> checked(Class<?> adapter) {
    String name = adapter.getName();
    if (!ThreadAdapter.class.isAssignableFrom(adapter)
        && !ProcessAdapter.class.isAssignableFrom(adapter)) {
      throw new AdapterException(name + " is neither a ThreadAdapter nor a ProcessAdapter");
    }
    if (!Modifier.isPublic(adapter.getModifiers())
        || Modifier.isAbstract(adapter.getModifiers())
        || Arrays.stream(adapter.getConstructors()).noneMatch(c -> c.getParameterCount() == 0)) {
      throw new AdapterException(
          name + " must be public, with a public constructor that has no parameters");
    }
    Adapter declared = adapter.getAnnotation(Adapter.class);
    if (declared == null) {
      throw new AdapterException(
          name
              + " does not say which API version it was built for. Annotate it with"
              + " @Adapter(apiVersion = Adapter.API_VERSION).");
    } else if (declared.apiVersion() != Adapter.API_VERSION) {
      throw new AdapterException(
          "%s was built for API version %d, and this kit has API version %d. Rebuild it against this kit's mpi-tck-spec."
              .formatted(name, declared.apiVersion(), Adapter.API_VERSION));
    }
    return adapter;
  }
}
