package io.github.mpitck.conformance.fuzz;

import static io.github.mpitck.conformance.fuzz.Supply.TYPES;

import io.github.mpitck.harness.test.Conversation;
import io.github.mpitck.harness.test.Conversation.Breakdown;
import io.github.mpitck.harness.test.NotApplicable;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Tries random specimens on a library until one fails, and shrinks that one. */
public final class Fuzzer {

  /** What gets each slice of time in turn. More ranks than cores are slow, so two get the most. */
  private static final int[] SCHEDULE = {2, 3, 2, TYPES, 2, 4, 2, 3, 2, 2};

  private static final Duration SLICE = Duration.ofMillis(200);
  private static final int TRIES_TO_REPEAT = 300;

  private final Conversation ranks;
  private final Steering steering;

  private final Map<Integer, Supply> supplies = new HashMap<>();
  private final SplittableRandom runs;
  private long programs;
  private long types;

  /**
   * A fuzzer whose seed fixes the sequence of specimens of each kind.
   *
   * @param mayDeadlock whether it may also run programs that the standard lets deadlock
   */
  public Fuzzer(Conversation ranks, Steering steering, long seed, boolean mayDeadlock) {
    this.ranks = ranks;
    this.steering = steering;

    runs = new SplittableRandom(seed);
    IntStream.of(SCHEDULE)
        .distinct()
        .forEach(kind -> supplies.put(kind, new Supply(kind, runs.split(), steering, mayDeadlock)));
  }

  public long programs() {
    return programs;
  }

  public long types() {
    return types;
  }

  /**
   * Goes on until a specimen fails or it is told to stop. After a failure that does not come again
   * it goes on, in the hope of one that does.
   *
   * @param spent asked before each specimen
   * @throws NotApplicable if the library lacks a procedure that no program can do without
   */
  public Optional<Finding> search(BooleanSupplier spent) throws InterruptedException {
    Optional<Finding> first = Optional.empty();
    for (int slice = 0; !spent.getAsBoolean(); slice++) {
      Optional<Finding> found = runSlice(SCHEDULE[slice % SCHEDULE.length], spent);
      if (found.isPresent() && found.get().isRepeatable()) {
        return found;
      }
      first = first.or(() -> found);
    }
    return first;
  }

  private Optional<Finding> runSlice(int kind, BooleanSupplier spent) throws InterruptedException {
    Supply supply = Objects.requireNonNull(supplies.get(kind));
    long end = 0;
    for (int done = 0;
        (done == 0 || System.nanoTime() - end < 0) && !spent.getAsBoolean();
        done++) {
      if (kind == TYPES && steering.scope().isEmpty()) {
        break;
      }
      Specimen specimen = supply.next();
      try {
        Optional<String> failure = attempt(specimen);
        programs += kind == TYPES ? 0 : 1;
        types += kind == TYPES ? 1 : 0;
        if (failure.isPresent()) {
          return Optional.of(
              repeat(specimen, TRIES_TO_REPEAT).orElse(new Finding(specimen, failure.get(), 0)));
        }
      } catch (NotApplicable lacking) {
        if (!steering.avoidProcedure(String.valueOf(lacking.getMessage()))) {
          throw lacking;
        }
        supplies.values().forEach(Supply::forget);
      }
      // The first specimen may have had to wait for a launch.
      end = done == 0 ? System.nanoTime() + SLICE.toNanos() : end;
    }
    return Optional.empty();
  }

  /** Whatever comes after a failure gets a fresh job. */
  private Optional<String> attempt(Specimen specimen) throws InterruptedException {
    Optional<String> failure;
    try {
      failure = specimen.tryOn(ranks, runs.nextLong());
    } catch (Breakdown e) {
      failure = Optional.of(String.valueOf(e.getMessage()));
    }
    if (failure.isPresent()) {
      ranks.startAfresh();
    }
    return failure;
  }

  /** A type has no races, so one that fails only on a later try needs what came before it. */
  private Optional<Finding> repeat(Specimen specimen, int times) throws InterruptedException {
    for (int tries = 1; tries <= (specimen instanceof Specimen.OfType ? 1 : times); tries++) {
      Optional<String> failure = attempt(specimen);
      if (failure.isPresent()) {
        return Optional.of(new Finding(specimen, failure.get(), tries));
      }
    }
    return Optional.empty();
  }

  /** Takes one step after another, each of which leaves the specimen simpler and still failing. */
  public Finding shrink(Finding found, BooleanSupplier spent) throws InterruptedException {
    ranks.setHasty(true);
    var steps = new ArrayDeque<Finding>();
    Optional<Finding> next = simpler(found, spent);
    for (; next.isPresent(); next = simpler(next.get(), spent)) {
      steps.push(next.get());
    }
    ranks.setHasty(false);
    // A hasty hang proves nothing, so the simplest that also fails at leisure is the result.
    for (Finding step : steps) {
      ranks.startAfresh();
      Optional<Finding> confirmed = repeat(step.specimen(), TRIES_TO_REPEAT);
      if (confirmed.isPresent()) {
        return confirmed.get();
      }
    }
    return found;
  }

  private Optional<Finding> simpler(Finding found, BooleanSupplier spent)
      throws InterruptedException {
    int times = Math.min(8 + 4 * found.tries(), TRIES_TO_REPEAT);
    Iterator<Specimen> candidates = found.specimen().simpler().iterator();
    while (!spent.getAsBoolean() && candidates.hasNext()) {
      Optional<Finding> still = repeat(candidates.next(), times);
      if (still.isPresent()) {
        return still;
      }
    }
    return Optional.empty();
  }
}
