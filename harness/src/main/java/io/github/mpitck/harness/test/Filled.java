package io.github.mpitck.harness.test;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;

/** A status that a test's own call has filled, for the expectations that take one. */
public record Filled(Mpi mpi, Status status) implements Completed {}
