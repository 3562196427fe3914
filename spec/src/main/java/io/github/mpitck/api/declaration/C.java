package io.github.mpitck.api.declaration;

import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;

/**
 * Declares the C procedure or callback type that a method stands for. The method's parameters are
 * the C parameters in order, less its return value.
 */
@Documented
@Retention(RUNTIME)
@Target(METHOD)
public @interface C {
  /** The C name, such as {@code MPI_Send}. */
  String value();

  /** The section of MPI 5.0 that defines it, or for an extension the letter of its proposal. */
  String section();

  /** The first version of the standard that has it. */
  String since() default "1.0";

  /** The index, among the C parameters, of the output that the method returns. Last by default. */
  int resultAt() default -1;

  /** How many leading C parameters are always NULL and so have no Java parameter. */
  int leadingNulls() default 0;
}
