package io.github.mpitck.conformance.fuzz;

import io.github.mpitck.conformance.datatype.TypeSpecimen;
import io.github.mpitck.model.litmus.program.Twist;
import io.github.mpitck.model.litmus.random.Feature;
import io.github.mpitck.model.litmus.random.RandomPrograms;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The specimens of one kind. The model takes as long over a program as a library does, so it works
 * on the next batch while this one runs.
 */
final class Supply {
  /** Stands for datatypes among the sizes of jobs. */
  static final int TYPES = 0;

  private static final int BATCH = 16;

  /** A program that may deadlock is polled and not waited for, so most are of the other kind. */
  private static final int DEADLOCKS_ONE_IN = 16;

  private final int kind;
  private final SplittableRandom random;
  private final Steering steering;
  private final boolean mayDeadlock;
  private final Deque<Specimen> ready = new ArrayDeque<>();
  private @Nullable CompletableFuture<List<Specimen>> coming;

  Supply(int kind, SplittableRandom random, Steering steering, boolean mayDeadlock) {
    this.kind = kind;
    this.random = random;
    this.steering = steering;
    this.mayDeadlock = mayDeadlock;
  }

  Specimen next() {
    if (kind == TYPES) {
      return new Specimen.OfType(
          new TypeSpecimen(random.nextLong(), steering.scope().orElseThrow(), List.of()));
    }
    if (ready.isEmpty()) {
      ready.addAll((coming == null ? order() : coming).join());
      coming = order();
    }
    return ready.remove();
  }

  /** Drops what was made before the steering changed. */
  void forget() {
    ready.clear();
    coming = null;
  }

  private CompletableFuture<List<Specimen>> order() {
    SplittableRandom own = random.split();
    Set<Feature> features = steering.features();
    Set<Twist> twists = steering.twists();
    return CompletableFuture.supplyAsync(
        () -> Stream.generate(() -> program(own, features, twists)).limit(BATCH).toList());
  }

  private Specimen program(SplittableRandom own, Set<Feature> features, Set<Twist> twists) {
    boolean deadlocks = mayDeadlock && own.nextInt(DEADLOCKS_ONE_IN) == 0;
    while (true) {
      Optional<Specimen.OfProgram> program =
          Specimen.OfProgram.of(RandomPrograms.draft(own, kind, features, twists), deadlocks);
      if (program.isPresent()) {
        return program.get();
      }
    }
  }
}
