package io.github.mpitck.harness.test;

import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;

/** Sweeps an int over message sizes in bytes, from none to past every protocol switch. */
@Documented
@Retention(RUNTIME)
@Target(PARAMETER)
public @interface Sizes {
  /** A size that every library sends eagerly. */
  int SMALL = 4;

  /** A size at which libraries differ on whether to wait for the receive. */
  int MEDIUM = 70_001;

  /** A size at which every known library has switched to its last protocol. */
  int LARGE = 4 * 1024 * 1024 + 3;

  /** The sizes. They are odd where they can be, since a copy must end at any address. */
  int[] value() default {0, SMALL, 1021, 8193, MEDIUM, 300_007, LARGE};
}
