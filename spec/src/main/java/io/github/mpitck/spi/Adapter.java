package io.github.mpitck.spi;

import static java.lang.annotation.ElementType.TYPE;
import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;

/**
 * Describes a {@link ThreadAdapter} or {@link ProcessAdapter} that the kit finds through {@link
 * java.util.ServiceLoader}. The runner reads it without running any of the adapter's code.
 *
 * {@snippet :
 * @Adapter(apiVersion = Adapter.API_VERSION)
 * public final class MyAdapter implements ThreadAdapter { }
 * }
 */
@Documented
@Retention(RUNTIME)
@Target(TYPE)
public @interface Adapter {
  /**
   * The version of this API. It changes only when an adapter has to: a procedure that is added has
   * a default, and is unsupported until the adapter overrides it.
   */
  int API_VERSION = 1;

  /** Always {@link #API_VERSION}, whose value the compiler copies into the adapter. */
  int apiVersion();

  /** Whether the tests of extensions run without being asked for. */
  Extensions extensions() default Extensions.UNDECLARED;
}
