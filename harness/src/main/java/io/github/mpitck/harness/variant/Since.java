package io.github.mpitck.harness.variant;

import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;

/**
 * Marks an enum constant, or a test, that needs procedures of a later version of the standard than
 * its rules do. On a library that claims less the test is not applicable, and is not started.
 * Without the mark that is found out only at the call, which strands the other ranks.
 */
@Documented
@Retention(RUNTIME)
@Target({FIELD, METHOD})
public @interface Since {
  /** The version, such as {@code 4.0}. */
  String value();
}
