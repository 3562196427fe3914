package io.github.mpitck.harness.loading;

import java.net.URLClassLoader;

/**
 * Loads an adapter and its dependencies. They share the API with the kit and none of its libraries,
 * so they may bring other versions of those.
 */
public final class AdapterLoader extends URLClassLoader {
  private static final String KIT = "io.github.mpitck.";

  static {
    registerAsParallelCapable();
  }

  private final ClassPath path;

  /** A loader of what is on a path. */
  public AdapterLoader(ClassPath path) {
    super(path.urls(), getPlatformClassLoader());
    this.path = path;
  }

  /** Where it looks. */
  public ClassPath path() {
    return path;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    // Even a jar that bundles the API has to use the kit's, or they could exchange no object.
    if (name.startsWith(KIT + "api.") || name.startsWith(KIT + "spi.")) {
      return kits(name);
    }
    try {
      return super.findClass(name);
    } catch (ClassNotFoundException e) {
      // An adapter may build on these. One that brings its own copy is judged with that.
      if (name.startsWith(KIT + "reference.") || name.startsWith(KIT + "model.")) {
        return kits(name);
      }
      throw e;
    }
  }

  private static Class<?> kits(String name) throws ClassNotFoundException {
    return AdapterLoader.class.getClassLoader().loadClass(name);
  }
}
