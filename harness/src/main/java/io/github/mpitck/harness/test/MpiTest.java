package io.github.mpitck.harness.test;

import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.RetentionPolicy.RUNTIME;

import io.github.mpitck.api.ThreadLevel;
import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;

/**
 * Marks a conformance test: a method that every rank of a job runs.
 *
 * <p>It may take a {@link Rank} and an {@code Mpi}. Each other parameter is swept: an enum or a
 * boolean over its values, an int over its {@link Sizes} or {@link Ints}. The test's id is its area
 * (the last part of its package), its name and those values.
 */
@Documented
@Retention(RUNTIME)
@Target(METHOD)
public @interface MpiTest {
  /** How many ranks run it. Most libraries spin while they wait, so ask for few. */
  int ranks() default 2;

  /** The rules that it checks. The first is its subject, charged for a hang outside any check. */
  String[] rules();

  /** The thread support that it needs. If the library provides less, it is not applicable. */
  ThreadLevel threads() default ThreadLevel.SINGLE;

  /** Whether it makes an erroneous call on purpose, after which a library may do anything. */
  boolean erroneous() default false;

  /**
   * Whether it has so many operations pending that a library may run out of resources (§3.7). An
   * error outside its checks is then only recorded.
   */
  boolean greedy() default false;

  /**
   * Whether it needs a job of its own in which nothing has been sent. Its communicator is then
   * {@code MPI_COMM_WORLD}, a sync makes no progress, and it may finalize.
   */
  boolean pristine() default false;
}
