package io.github.mpitck.harness.test;

import io.github.mpitck.api.Message;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;

/**
 * What a probe found.
 *
 * @param message the handle, which only a matching probe writes
 */
public record Probed(Mpi mpi, Status status, Message message) implements Completed {}
