package io.github.mpitck.harness.job;

import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.spi.Extensions;
import java.util.Optional;

/** An implementation that may lack procedures, and a complete one to rehearse its tests on. */
public record Understudied(Launcher judged, Launcher complete) implements Launcher {
  @Override
  public Job launch(JobShape shape, long seed) {
    return judged.launch(shape, seed);
  }

  @Override
  public Extensions extensions() {
    return judged.extensions();
  }

  @Override
  public boolean hasSymbols() {
    return judged.hasSymbols();
  }

  @Override
  public Optional<Launcher> understudy() {
    return Optional.of(complete);
  }
}
