package io.github.mpitck.harness.test;

import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;

/** Sweeps an enum over all but some of its constants. */
@Documented
@Retention(RUNTIME)
@Target(PARAMETER)
public @interface Except {
  /** The names of those left out. */
  String[] value();
}
