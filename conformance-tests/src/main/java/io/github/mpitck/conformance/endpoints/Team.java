package io.github.mpitck.conformance.endpoints;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.harness.test.Expect;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Rank;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Threads of one process. They make no checks, but return what they saw. */
final class Team {
  /** Long enough for a thread that is not held back to show it. Nothing fails because it passes. */
  private static final long MOMENT_MILLIS = 20;

  private Team() {}

  /** Runs a body on a number of threads, of which the caller is number 0. */
  static <T> List<T> run(Rank me, int threads, IntFunction<T> body) {
    var others = new ArrayList<Supplier<T>>();
    for (int i = 1; i < threads; i++) {
      int number = i;
      others.add(start(me, () -> body.apply(number)));
    }
    var seen = new ArrayList<T>(List.of(body.apply(0)));
    others.forEach(other -> seen.add(other.get()));
    return seen;
  }

  /** Runs a body on a new thread, and waits for it. */
  static <T> T elsewhere(Rank me, Supplier<T> body) {
    return start(me, body).get();
  }

  /** Two threads make a call, one of them a moment late. Tells whether the other waited for it. */
  static boolean holdsBack(Rank me, int late, IntConsumer call) {
    return holdsBack(me, late, _ -> {}, call, _ -> {});
  }

  /** The same, with calls before and after it. */
  static boolean holdsBack(
      Rank me, int late, IntConsumer before, IntConsumer call, IntConsumer after) {
    var through = new CountDownLatch(1);
    return !run(
            me,
            2,
            i -> {
              before.accept(i);
              boolean overtaken = i == late && overtaken(through);
              call.accept(i);
              through.countDown();
              after.accept(i);
              return overtaken;
            })
        .contains(true);
  }

  static Expectation<Boolean> heldBack() {
    return Expect.yes(
        "the call waits for the other thread", "it returned before that one had called");
  }

  private static boolean overtaken(CountDownLatch othersThrough) {
    try {
      return othersThrough.await(MOMENT_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the job has ended", e);
    }
  }

  /** The name of the class of the error that calls raise. */
  static String outcomeOf(Runnable calls) {
    return Expect.errorOf(calls).orElse(ErrorClass.SUCCESS).cName();
  }

  /** Expects that {@link #outcomeOf} gave this class. */
  static Expectation<String> raises(ErrorClass errorClass) {
    return Expect.value("the result", errorClass.cName());
  }

  /** The numbers from one on. */
  static List<Integer> numbers(int from, int count) {
    return IntStream.range(from, from + count).boxed().toList();
  }

  private static <T> Supplier<T> start(Rank me, Supplier<T> body) {
    var result = new CompletableFuture<T>();
    Runnable join = me.inAnotherThread(() -> result.complete(body.get()));
    return () -> {
      join.run();
      return result.join();
    };
  }
}
