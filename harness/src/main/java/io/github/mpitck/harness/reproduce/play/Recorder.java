package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.Named;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.memory.Slabs;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Operand;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Step;
import io.github.mpitck.harness.reproduce.script.Step.Kind;
import io.github.mpitck.harness.reproduce.script.Step.Patience;
import io.github.mpitck.harness.reproduce.script.Subject;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import io.github.mpitck.harness.trace.Forwarding;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.harness.trace.SourceLine;
import io.github.mpitck.harness.trace.Tracer;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays one rank of a test on a library, and writes its script. */
final class Recorder implements Tape {
  /** Every answer in a script is replayed, so the work grows with the square of this. */
  private static final int MOST_STEPS = 5000;

  private static final Duration MOMENT = Duration.ofMillis(5);
  private static final long NAP_NANOS = 100_000;
  private static final MpiVersion ANY_VERSION = new MpiVersion(Integer.MAX_VALUE, 0);

  private final Subject subject;
  private final Mpi library;
  private final Mpi traced;
  private final Meeting meeting;
  private final Journal journal = Journal.inMemory();
  private final Codec codec;
  private final Versions versions;
  private final Map<Status, Kept> statuses = new HashMap<>();
  private final Map<Integer, Script.Check> checks = new HashMap<>();
  private final int rank;
  private final Comm progressComm;

  /** Where steps go now: to the script, among the children of a call, or to a callback. */
  private List<Step> steps = new ArrayList<>();

  private int depth;
  private int time;

  private final class Kept extends TapedStatus {
    private final Status real;

    Kept(Status real) {
      super(Recorder.this, statuses.size());
      this.real = real;
    }

    @Override
    int get(int field) {
      return field == 0 ? real.source() : field == 1 ? real.tag() : real.error();
    }

    @Override
    void put(int field, int value) {
      List.<IntConsumer>of(real::setSource, real::setTag, real::setError).get(field).accept(value);
    }
  }

  Recorder(Subject subject, Mpi library, Meeting meeting, Slabs slabs) {
    codec = new Codec(slabs);
    versions = new Versions(codec);
    this.subject = subject;
    this.library = library;
    this.meeting = meeting;
    traced = new Tracer(library, ANY_VERSION, journal).traced();
    library.initThread(subject.threads());
    library.commSetErrhandler(Comm.WORLD, Errhandler.ERRORS_RETURN);
    library.commSetErrhandler(Comm.SELF, Errhandler.ERRORS_RETURN);
    rank = library.commRank(Comm.WORLD);
    progressComm = library.commDup(Comm.WORLD);
  }

  Script run() throws ExecutionException {
    try {
      new TapedRank(subject, rank, this).run();
    } catch (RuntimeException e) {
      throw e;
    } catch (Throwable e) {
      throw new ExecutionException(e);
    }
    // Another rank's clean-up may need this one to make progress.
    awaitOthers(meeting.arrive(rank, ""));
    List<Class<?>> types = codec.functions.stream().<Class<?>>map(Codec.Function::type).toList();
    return new Script(rank, steps, versions.all(), types, checks);
  }

  @Override
  public Codec codec() {
    return codec;
  }

  @Override
  public @Nullable Object call(Procedure procedure, Object[] values) {
    List<Operand> operands = codec.operands(procedure, values);
    Object[] real = values.clone();
    operands.stream()
        .filter(operand -> operand.declared().javaIndex() >= 0)
        .forEach(o -> real[o.declared().javaIndex()] = real(o, values[o.declared().javaIndex()]));
    int start = begin();
    List<Step> outer = steps;
    List<Step> callbacks = new ArrayList<>();
    steps = callbacks;
    Object result = null;
    MpiException error = null;
    try {
      result = Forwarding.call(traced, procedure.method(), real);
    } catch (MpiException e) {
      error = e;
    } finally {
      steps = outer;
    }
    var answered = new ArrayList<Operand>();
    for (Operand operand : operands) {
      answered.add(operand.answering(answer(operand, values, result)));
    }
    List<Atom> returned =
        error == null
            ? List.of(Atom.of(ErrorClass.SUCCESS))
            : List.of(Atom.of(error.errorClass()), new Atom.Num(error.code()));
    answered.add(new Operand(Operand.RETURNED, List.of(), List.of(), returned));
    versions.update(start, true);
    steps.add(new Step(start, Kind.CALL, procedure.name(), answered, callbacks, ""));
    if (error != null) {
      throw error;
    }
    return result;
  }

  private List<Atom> answer(Operand operand, Object[] values, @Nullable Object result) {
    Argument declared = operand.declared();
    if (declared.javaIndex() == Argument.RESULT) {
      // A test that fails has completed its request too.
      Object given = result == null && declared.type() == boolean.class ? true : result;
      return given == null ? List.of() : codec.atoms(declared.type(), given);
    } else if (!declared.direction().isWritten() || declared.type() == MemorySegment.class) {
      return List.of();
    } else if (operand.elementType() != Status.class) {
      return codec.atoms(declared.type(), values[declared.javaIndex()]);
    }
    return operand.holders().stream()
        .filter(Kept.class::isInstance)
        .flatMap(
            kept -> IntStream.range(0, 3).<Atom>mapToObj(i -> new Atom.Num(((Kept) kept).get(i))))
        .toList();
  }

  private Object real(Operand operand, Object value) {
    if (value instanceof Kept kept) {
      return kept.real;
    } else if (value instanceof Status[] array && array.length > 0) {
      return Arrays.stream(array).map(status -> real(operand, status)).toArray(Status[]::new);
    } else if (operand.given().size() == 1
        && operand.given().getFirst() instanceof Atom.Callback(int id)) {
      Class<?> type = operand.declared().type();
      return Proxy.newProxyInstance(
          type.getClassLoader(),
          new Class<?>[] {type},
          (_, method, given) ->
              method.getDeclaringClass() == Object.class
                  ? method.invoke(value, given)
                  : callBack(id, given));
    }
    return value;
  }

  private @Nullable Object callBack(int id, Object[] given) {
    Codec.Function function = codec.functions.get(id);
    Object[] values = given.clone();
    Arrays.setAll(
        values, i -> given[i] instanceof Status s && !Status.IGNORE.equals(s) ? kept(s) : given[i]);
    List<Operand> received = codec.operands(function.declaration(), values);
    versions.update(time, true);
    List<Step> outer = steps;
    List<Step> body = new ArrayList<>();
    steps = body;
    depth++;
    Object result;
    try {
      result = function.invoke(values);
      begin();
    } finally {
      depth--;
      steps = outer;
    }
    var operands = new ArrayList<Operand>();
    List<Operand> left = Replay.leftBy(codec, function, values, result);
    for (int i = 0; i < left.size(); i++) {
      operands.add(left.get(i).answering(received.get(i).given()));
    }
    steps.add(new Step(time, Kind.CALLBACK, Integer.toString(id), operands, body, ""));
    return result;
  }

  /** Gives the next step its time, and notes what the test has written since the last. */
  private int begin() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    if (steps.size() > MOST_STEPS) {
      throw new NoProgramException("a rank takes more than " + MOST_STEPS + " steps");
    }
    if (depth > 0 && versions.update(time, false)) {
      throw new NoProgramException("a callback of the test computes the contents of a buffer");
    } else if (depth == 0) {
      versions.update(++time, false);
    }
    return time;
  }

  private void add(Kind kind, String name, List<Operand> operands, String text) {
    steps.add(new Step(begin(), kind, name, operands, List.of(), text));
  }

  @Override
  public int constant(Method method, Named constant) {
    var value =
        (Integer) Objects.requireNonNull(Forwarding.call(library, method, new Object[] {constant}));
    mark(Kind.CONSTANT, constant.cName(), List.of(Operand.output(int.class, new Atom.Num(value))));
    return value;
  }

  @Override
  public Status newStatus() {
    return kept(library.newStatus());
  }

  private Kept kept(Status real) {
    return statuses.computeIfAbsent(real, Kept::new);
  }

  @Override
  public void mark(Kind kind, String name, List<Operand> operands) {
    add(kind, name, operands, "");
    if (kind == Kind.ALLOCATE && name.equals(Step.OPAQUE)) {
      versions.ignoreNext();
    }
  }

  @Override
  public void checked(String rule, String observation, Optional<Mismatch> mismatch) {
    if (mismatch.isPresent()) {
      throw new NoProgramException("the reference itself breaks " + rule);
    }
    add(Kind.CHECKED, rule, List.of(), observation);
    String where = SourceLine.of(new Throwable(), subject.testClass());
    checks.put(time, new Script.Check(rule, where, journal.calls()));
  }

  @Override
  public String share(int from, String text) {
    int start = begin();
    int sync = arrive(text);
    awaitOthers(sync);
    String shared = meeting.textOf(sync, from);
    steps.add(new Step(start, Kind.SYNC, text, List.of(), List.of(), shared));
    return shared;
  }

  /**
   * A test that waits only a moment must be right if its peer is slow, so that is the case that is
   * recorded: C can follow it however fast the peer is.
   */
  @Override
  public boolean syncWithin(Patience patience, Runnable otherwise) {
    boolean came = patience != Patience.MOMENT;
    mark(Kind.ARRIVE, patience.name(), List.of(Operand.output(boolean.class, Atom.of(came))));
    int sync = arrive("");
    try {
      if (!came) {
        long end = System.nanoTime() + MOMENT.toNanos();
        progressUntil(() -> System.nanoTime() > end);
        otherwise.run();
      }
    } finally {
      mark(Kind.LEAVE, "", List.of());
      awaitOthers(sync);
    }
    return came;
  }

  private int arrive(String text) {
    journal.addCall("sync");
    return meeting.arrive(rank, text);
  }

  private void awaitOthers(int sync) {
    progressUntil(() -> meeting.isOver(sync));
  }

  private void progressUntil(BooleanSupplier over) {
    int before = steps.size();
    Status status = library.newStatus();
    while (!over.getAsBoolean()) {
      library.iprobe(Mpi.ANY_SOURCE, Mpi.ANY_TAG, progressComm, status);
      LockSupport.parkNanos(NAP_NANOS);
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
    }
    if (steps.size() > before) {
      throw new NoProgramException("a callback of the test runs during a sync");
    }
    versions.update(time, true);
  }

  @Override
  public boolean poll(BooleanSupplier call, boolean limited) {
    mark(Kind.POLL, "", List.of());
    int start = steps.size();
    List<Operand> inTime =
        limited ? List.of(Operand.output(boolean.class, Atom.of(true))) : List.of();
    try {
      while (!call.getAsBoolean()) {
        steps.subList(start, steps.size()).clear();
        LockSupport.parkNanos(NAP_NANOS);
        begin();
      }
    } finally {
      // An error ends the loop too.
      mark(Kind.POLLED, "", inTime);
    }
    return true;
  }
}
