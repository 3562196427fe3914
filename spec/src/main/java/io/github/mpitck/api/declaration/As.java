package io.github.mpitck.api.declaration;

import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;

/** Marks an integer parameter or result that may hold named constants. */
@Documented
@Retention(RUNTIME)
@Target({PARAMETER, METHOD})
public @interface As {
  /** Which constants. */
  IntKind value();
}
