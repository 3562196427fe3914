package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.api.BadOutputException;
import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.Named;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.memory.Guarded;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Operand;
import io.github.mpitck.harness.reproduce.script.Step;
import io.github.mpitck.harness.reproduce.script.Step.Kind;
import io.github.mpitck.harness.reproduce.script.Step.Patience;
import io.github.mpitck.harness.reproduce.script.Subject;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import io.github.mpitck.harness.test.Measurement;
import io.github.mpitck.harness.test.Rank;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A rank all of whose dealings with the world go through a tape. */
final class TapedRank implements Rank {
  private static final int SEND_BUFFER_BYTES = 40 << 20;

  private final Subject subject;
  private final int rank;
  private final Tape tape;
  private final Mpi mpi;
  private final RandomGenerator random;
  private final Deque<Runnable> cleanUps = new ArrayDeque<>();
  private Comm comm = Comm.WORLD;
  private boolean attached;

  TapedRank(Subject subject, int rank, Tape tape) {
    this.subject = subject;
    this.rank = rank;
    this.tape = tape;
    random = new SplittableRandom(subject.seed());
    mpi =
        (Mpi)
            Proxy.newProxyInstance(
                Mpi.class.getClassLoader(),
                new Class<?>[] {Mpi.class},
                (_, method, values) -> forward(tape, method, values));
  }

  /** Runs the test with its set-up and clean-up. */
  void run() throws Throwable {
    boolean pristine = subject.traits().contains(Subject.Trait.PRISTINE);
    if (!pristine) {
      comm = mpi.commDup(Comm.WORLD);
    }
    subject.body().run(this);
    if (!pristine) {
      sync();
    }
    cleanUps.forEach(Runnable::run);
    tape.checked("", "", Optional.empty());
  }

  private static @Nullable Object forward(Tape tape, Method method, Object @Nullable [] given) {
    Object[] values = given == null ? new Object[0] : given;
    Optional<Procedure> procedure = Procedure.of(method);
    if (procedure.isPresent()) {
      return tape.call(procedure.get(), values);
    } else if (values.length == 1 && values[0] instanceof Named constant) {
      return tape.constant(method, constant);
    }
    return switch (method.getName()) {
      case "newStatus" -> tape.newStatus();
      case "supports" -> true;
      default -> throw new NoProgramException("C has no form for " + method.getName());
    };
  }

  @Override
  public Mpi mpi() {
    return mpi;
  }

  @Override
  public Comm comm() {
    return comm;
  }

  @Override
  public int rank() {
    return rank;
  }

  @Override
  public int size() {
    return subject.ranks();
  }

  @Override
  public RandomGenerator random() {
    return random;
  }

  @Override
  public <T> boolean check(String rule, Supplier<T> actual, Expectation<? super T> expectation) {
    return judge(rule, actual, () -> expectation.mismatch(actual.get()), () -> "");
  }

  @Override
  public boolean check(String rule, Runnable calls) {
    return judge(
        rule,
        calls,
        () -> {
          calls.run();
          return Optional.empty();
        },
        () -> "");
  }

  @Override
  public void observe(String rule, Supplier<String> outcome) {
    Rule declared = subject.rule(rule);
    var seen = new AtomicReference<>("");
    judge(
        rule,
        outcome,
        () -> {
          String text = outcome.get();
          seen.set(text);
          return declared.level() != Level.ALLOWED || declared.outcomes().contains(text)
              ? Optional.empty()
              : Optional.of(new Mismatch(String.join(" or ", declared.outcomes()), text));
        },
        () -> String.valueOf(seen.get()));
  }

  /** The class of the site's lambda tells the checks of one rule apart, and costs no stack walk. */
  private boolean judge(
      String rule, Object site, Supplier<Optional<Mismatch>> judgement, Supplier<String> seen) {
    tape.mark(Kind.CHECK, rule + " " + site.getClass().getName(), List.of());
    Optional<Mismatch> mismatch;
    try {
      mismatch = judgement.get();
    } catch (MpiException | BadOutputException e) {
      mismatch = Optional.of(new Mismatch("no error", "an error"));
    }
    if (subject.rule(rule).level() == Level.DISPUTED) {
      tape.checked(rule, mismatch.map(Mismatch::seen).orElseGet(seen), Optional.empty());
    } else {
      tape.checked(rule, seen.get(), mismatch);
    }
    return mismatch.isEmpty();
  }

  @Override
  public void measure(String rule, Supplier<Measurement> measurement) {
    throw new NoProgramException("the test measures time");
  }

  @Override
  public Runnable inAnotherThread(Runnable calls) {
    throw new NoProgramException("the test calls MPI from a second thread");
  }

  @Override
  public String share(int from, String text) {
    return tape.share(from, text);
  }

  @Override
  public boolean syncQuietly() {
    return tape.syncWithin(Patience.QUIET, () -> {});
  }

  @Override
  public boolean syncOrRescue(Runnable rescue) {
    return tape.syncWithin(Patience.LONG, rescue);
  }

  @Override
  public boolean syncAfterReleasing(Runnable release) {
    return !tape.syncWithin(Patience.MOMENT, release);
  }

  @Override
  public void poll(BooleanSupplier call) {
    tape.poll(call, false);
  }

  @Override
  public boolean eventually(BooleanSupplier call) {
    return tape.poll(call, true);
  }

  @Override
  public Guarded guarded(long bytes) {
    return allocate(bytes, "");
  }

  private Guarded allocate(long bytes, String name) {
    tape.mark(
        Kind.ALLOCATE,
        name,
        List.of(Operand.input(long.class, IntKind.PLAIN, new Atom.Num(bytes))));
    return tape.codec().allocate(bytes, name.equals(Step.OPAQUE));
  }

  @Override
  public void attachBuffer() {
    if (!attached) {
      attached = true;
      mpi.bufferAttach(allocate(SEND_BUFFER_BYTES, Step.OPAQUE).memory(), SEND_BUFFER_BYTES);
      cleanUps.addLast(() -> mpi.bufferDetach(new PointerRef()));
    }
  }

  @Override
  public void afterTest(Runnable cleanUp) {
    cleanUps.addFirst(cleanUp);
  }
}
