package io.github.mpitck.api.declaration;

import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;

/** A parameter that the procedure reads and may write. */
@Documented
@Retention(RUNTIME)
@Target(PARAMETER)
public @interface InOut {}
