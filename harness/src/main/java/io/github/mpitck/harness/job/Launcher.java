package io.github.mpitck.harness.job;

import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.spi.Extensions;
import java.util.Optional;

/** Starts jobs of one implementation. */
public interface Launcher {
  /** Starts the workers. Each says {@code Ready} or {@code CannotStart}, unless it dies first. */
  Job launch(JobShape shape, long seed);

  /** What the implementation declares about the extensions. */
  default Extensions extensions() {
    return Extensions.UNDECLARED;
  }

  /** A complete implementation that shows which procedures each test needs, if one is wanted. */
  default Optional<Launcher> understudy() {
    return Optional.empty();
  }

  /** Whether the implementation is a C library, whose symbols can be looked up. */
  default boolean hasSymbols() {
    return false;
  }
}
