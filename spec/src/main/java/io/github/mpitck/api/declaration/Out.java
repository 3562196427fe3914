package io.github.mpitck.api.declaration;

import static java.lang.annotation.ElementType.PARAMETER;
import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;

/** A parameter that the procedure writes. One with no direction is only read. */
@Documented
@Retention(RUNTIME)
@Target(PARAMETER)
public @interface Out {}
