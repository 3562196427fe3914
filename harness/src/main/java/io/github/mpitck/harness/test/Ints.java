package io.github.mpitck.harness.test;

import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;

/** Sweeps an int over the given values. */
@Documented
@Retention(RUNTIME)
@Target(PARAMETER)
public @interface Ints {
  /** The values. */
  int[] value();
}
