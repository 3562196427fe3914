package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.Named;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Direction;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.memory.Slabs;
import io.github.mpitck.harness.reproduce.play.Cursor.Found;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Operand;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Step;
import io.github.mpitck.harness.reproduce.script.Step.Kind;
import io.github.mpitck.harness.reproduce.script.Step.Patience;
import io.github.mpitck.harness.reproduce.script.Subject;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import io.github.mpitck.harness.test.NotApplicable;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of a rank against its script, which answers in the library's place. */
final class Replay implements Tape {
  /** One wrong answer may break several rules, in checks that follow one another. */
  private static final int STEPS_AFTER_FAILURE = 60;

  /** The places of steps that are too deep in callbacks to be changed. */
  private static final Cell NOWHERE = Cell.of(Cell.NONE, 0, 0);

  private final Subject subject;
  private final Script script;
  private final Change change;
  private final Codec codec;
  private final ReplayMemory memory;
  private final ReplayStatuses statuses;
  private final Cursor top;
  private final List<Effect.Failure> failures = new ArrayList<>();
  private final Map<Integer, String> observations = new HashMap<>();
  private final Map<Cell, Long> shifts = new HashMap<>();

  /**
   * Handles and statuses that a change has put in place of those recorded, which the test may pass
   * on.
   */
  private final Map<Atom, Atom> standIns = new HashMap<>();

  private Cursor cursor;
  private int strayedAt = Cell.NONE;

  /** Whether a callback is running that the script has nothing about. */
  private boolean improvising;

  /** Ends a replay. It is no exception that a test would catch. */
  private static final class Halt extends Error {
    private static final long serialVersionUID = 1;
    private final Effect.Kind kind;

    Halt(Effect.Kind kind) {
      super(null, null, false, false);
      this.kind = kind;
    }
  }

  Replay(Subject subject, Script script, Change change, Slabs slabs, Set<Cell> fieldsRead) {
    this.subject = subject;
    this.script = script;
    this.change = change;
    codec = new Codec(slabs);
    memory = new ReplayMemory(script, codec, change.damage());
    statuses = new ReplayStatuses(fieldsRead);
    top = new Cursor(script.steps(), i -> Cell.of(i, 0, 0));
    cursor = top;
  }

  Effect run() {
    Effect.Kind kind = Effect.Kind.SAME;
    try {
      new TapedRank(subject, script.rank(), this).run();
    } catch (Halt halt) {
      kind = halt.kind;
    } catch (NotApplicable | NoProgramException _) {
      kind = Effect.Kind.BRANCH;
    } catch (Throwable _) {
      kind = Effect.Kind.BRANCH;
      if (!subject.excusesErrors()) {
        failures.add(new Effect.Failure(top.next(), "", "no error"));
      }
    }
    int position = top.next();
    if (!failures.isEmpty()) {
      kind = Effect.Kind.FAILURE;
      position = failures.getFirst().position();
    } else if (strayedAt != Cell.NONE && kind != Effect.Kind.REPEAT) {
      kind = Effect.Kind.BRANCH;
      position = strayedAt;
    }
    return new Effect(kind, position, top.next(), failures, observations, shifts);
  }

  /**
   * The operands of a callback as it leaves them: its result, and the variables that it may set.
   */
  static List<Operand> leftBy(
      Codec codec, Codec.Function function, Object[] values, @Nullable Object result) {
    var operands = new ArrayList<Operand>();
    for (Argument declared : function.declaration().arguments()) {
      Object value = declared.javaIndex() < 0 ? result : values[declared.javaIndex()];
      boolean set = declared.direction() == Direction.OUT && !(value instanceof Status);
      operands.add(
          set && value != null
              ? codec.operand(declared, value)
              : new Operand(declared, List.of(), List.of(), List.of()));
    }
    return operands;
  }

  private Optional<Found> find(Kind kind, String name, List<Operand> operands) {
    int due = top.next();
    if (!failures.isEmpty() && due > failures.getFirst().position() + STEPS_AFTER_FAILURE) {
      throw new Halt(Effect.Kind.FAILURE);
    }
    Optional<Found> found =
        cursor.find(
            step -> step.kind() == kind && step.name().equals(name) && agree(step, operands),
            change.tolerant());
    if (strayedAt == Cell.NONE && found.filter(Found::inTurn).isEmpty()) {
      strayedAt = due;
    }
    found.ifPresent(match -> accept(match, operands));
    return found;
  }

  private Found take(Kind kind, String name, List<Operand> operands) {
    return find(kind, name, operands).orElseThrow(() -> new Halt(Effect.Kind.BRANCH));
  }

  /** Numbers and offsets may differ: the program then computes them. */
  private boolean agree(Step step, List<Operand> operands) {
    for (int i = 0; i < operands.size(); i++) {
      List<Atom> recorded = step.operands().get(i).given();
      List<Atom> given = operands.get(i).given();
      if (recorded.size() != given.size()
          || !IntStream.range(0, given.size())
              .allMatch(e -> agree(recorded.get(e), given.get(e)))) {
        return false;
      }
    }
    return true;
  }

  private boolean agree(Atom recorded, Atom given) {
    return switch (given) {
      case Atom.Num _ -> recorded instanceof Atom.Num;
      case Atom.Address now ->
          recorded instanceof Atom.Address then && then.buffer() == now.buffer();
      case Atom.StatusAt(int id) when id == TapedStatus.UNBOUND ->
          recorded instanceof Atom.StatusAt;
      default -> recorded.equals(given) || recorded.equals(standIns.get(given));
    };
  }

  private void accept(Found found, List<Operand> operands) {
    for (int i = 0; i < operands.size(); i++) {
      Operand operand = operands.get(i);
      List<Atom> recorded = found.step().operands().get(i).given();
      statuses.bind(operand, recorded);
      boolean passed =
          operand.declared().direction() != Direction.OUT
              || operand.declared().type() == MemorySegment.class
              || found.step().kind() == Kind.CALLBACK;
      for (int e = 0; passed && e < recorded.size(); e++) {
        long shift = magnitude(operand.given().get(e)) - magnitude(recorded.get(e));
        if (shift != 0) {
          shifts.put(found.place().at(i, e), shift);
        }
      }
    }
  }

  private static long magnitude(Atom atom) {
    return atom instanceof Atom.Num(long value)
        ? value
        : atom instanceof Atom.Address at ? at.offset() : 0;
  }

  private void done(Step step) {
    if (cursor.equals(top)) {
      memory.before(top.next(), step.time());
    }
  }

  private Atom answer(Found found, int operand, int element) {
    Atom recorded = found.step().operands().get(operand).answered().get(element);
    Atom answer = change.answers().getOrDefault(found.place().at(operand, element), recorded);
    if ((answer instanceof Atom.Held || answer instanceof Atom.StatusAt)
        && !answer.equals(recorded)) {
      standIns.put(answer, recorded);
    }
    return answer;
  }

  @Override
  public Codec codec() {
    return codec;
  }

  @Override
  public @Nullable Object call(Procedure procedure, Object[] values) {
    if (improvising) {
      if (procedure.method().getReturnType() != void.class) {
        throw new Halt(Effect.Kind.SAME);
      }
      return null;
    }
    List<Operand> operands = codec.operands(procedure, values);
    Found found = take(Kind.CALL, procedure.name(), operands);
    runCallbacks(found);
    Object result = null;
    for (int i = 0; i < operands.size(); i++) {
      Operand recorded = found.step().operands().get(i);
      Argument declared = recorded.declared();
      for (int e = 0; e < recorded.answered().size(); e++) {
        Atom answer = answer(found, i, e);
        if (declared.javaIndex() == Argument.RESULT) {
          result = codec.value(declared.type(), answer);
        } else if (recorded.elementType() == Status.class) {
          statuses.fill(operands.get(i), found.place().at(i, e), answer);
        } else {
          codec.store(values[declared.javaIndex()], e, answer);
        }
      }
    }
    done(found.step());
    var raised = (ErrorClass) codec.value(ErrorClass.class, answer(found, operands.size(), 0));
    if (raised != ErrorClass.SUCCESS) {
      long code = found.step().failed() ? Codec.number(answer(found, operands.size(), 1)) : 1;
      throw new MpiException(raised, (int) code, "from " + procedure.name());
    }
    if (result == null && procedure.method().getReturnType() != void.class) {
      throw new Halt(Effect.Kind.BRANCH);
    }
    return result;
  }

  /** An extra run comes first, so that it does not also change the order of the last runs. */
  private void runCallbacks(Found call) {
    boolean outermost = cursor.equals(top);
    var runs = new ArrayList<>(call.step().children());
    int index = call.place().step();
    for (Map.Entry<Cell, Atom> entry : change.answers().entrySet()) {
      Cell cell = entry.getKey();
      if (outermost && cell.step() == index && cell.isAboutRuns()) {
        List<Step> own = call.step().invocationsOf(cell.function());
        long wanted = Codec.number(entry.getValue());
        if (cell.follower().isPresent()) {
          runs.sort(Comparator.comparing(run -> run.function() == cell.function()));
        } else if (wanted > own.size()) {
          improvise(cell.function(), own);
        } else {
          own.stream().skip(wanted).forEach(runs::remove);
        }
      }
    }
    for (Step run : runs) {
      runCallback(run, outermost ? new Cell(index, run.function(), Cell.NONE, 0, 0) : NOWHERE);
    }
  }

  private void runCallback(Step run, Cell place) {
    Codec.Function function = codec.functions.get(run.function());
    var found = new Found(run, place, true);
    Object[] values = arguments(function, i -> answer(found, i, 0));
    Cursor outer = cursor;
    cursor =
        new Cursor(
            run.children(),
            i -> place.equals(NOWHERE) ? NOWHERE : new Cell(place.step(), run.function(), i, 0, 0));
    try {
      Object result = function.invoke(values);
      List<Operand> left = leftBy(codec, function, values, result);
      if (!cursor.isAtEnd() || !agree(run, left)) {
        throw new Halt(Effect.Kind.BRANCH);
      }
      accept(found, left);
    } finally {
      cursor = outer;
    }
  }

  /** Runs a callback once more than the script has it. Its own calls do nothing. */
  private void improvise(int id, List<Step> recorded) {
    Codec.Function function = codec.functions.get(id);
    List<Argument> declared = function.declaration().arguments();
    improvising = true;
    try {
      function.invoke(
          arguments(
              function,
              i ->
                  recorded.isEmpty()
                      ? blank(declared.get(i).type())
                      : recorded.getLast().operands().get(i).answered().getFirst()));
    } finally {
      improvising = false;
    }
  }

  private static Atom blank(Class<?> type) {
    if (Handle.class.isAssignableFrom(type)) {
      return new Atom.Held(null);
    } else if (type == Status.class) {
      return new Atom.StatusAt(Integer.MAX_VALUE);
    }
    return type == MemorySegment.class ? new Atom.Wild(0) : new Atom.Num(0);
  }

  private Object[] arguments(Codec.Function function, IntFunction<Atom> atoms) {
    var values = new Object[function.declaration().method().getParameterCount()];
    List<Argument> declared = function.declaration().arguments();
    Arrays.setAll(
        values,
        i ->
            declared.get(i).type() == Status.class
                ? statuses.named(this, atoms.apply(i))
                : codec.value(declared.get(i).type(), atoms.apply(i)));
    return values;
  }

  @Override
  public int constant(Method method, Named constant) {
    if (improvising) {
      return 0;
    }
    Found found = take(Kind.CONSTANT, constant.cName(), List.of());
    done(found.step());
    return (int) Codec.number(answer(found, 0, 0));
  }

  @Override
  public Status newStatus() {
    return statuses.fresh(this);
  }

  @Override
  public void mark(Kind kind, String name, List<Operand> operands) {
    if (kind == Kind.ALLOCATE
        && Codec.number(operands.getFirst().given().getFirst()) > Versions.MOST_BYTES) {
      throw new IllegalArgumentException("a size that comes from junk");
    }
    if (kind == Kind.CHECK && change.tolerant()) {
      find(kind, name, operands).ifPresent(found -> done(found.step()));
    } else if (!improvising) {
      done(take(kind, name, operands).step());
    }
  }

  @Override
  public void checked(String rule, String observation, Optional<Mismatch> mismatch) {
    int position = top.next();
    mismatch.ifPresent(m -> failures.add(new Effect.Failure(position, rule, m.expected())));
    Optional<Found> found = find(Kind.CHECKED, rule, List.of());
    if (found.isEmpty() && !change.tolerant()) {
      throw new Halt(Effect.Kind.BRANCH);
    }
    found.ifPresent(
        end -> {
          if (mismatch.isEmpty() && !observation.equals(end.step().text())) {
            observations.put(end.place().step(), observation);
          }
          done(end.step());
        });
  }

  @Override
  public String share(int from, String text) {
    Step step = take(Kind.SYNC, text, List.of()).step();
    done(step);
    return step.text();
  }

  /**
   * It acts as the script did, whatever it answers, so that the verdict on the answer is reached.
   */
  @Override
  public boolean syncWithin(Patience patience, Runnable otherwise) {
    Found found = take(Kind.ARRIVE, patience.name(), List.of());
    done(found.step());
    if (patience == Patience.MOMENT) {
      otherwise.run();
    }
    mark(Kind.LEAVE, "", List.of());
    return Codec.number(answer(found, 0, 0)) != 0;
  }

  @Override
  public boolean poll(BooleanSupplier call, boolean limited) {
    if (improvising) {
      return call.getAsBoolean();
    }
    mark(Kind.POLL, "", List.of());
    try {
      if (!call.getAsBoolean()) {
        throw new Halt(Effect.Kind.REPEAT);
      }
    } catch (MpiException e) {
      find(Kind.POLLED, "", List.of()).ifPresent(end -> done(end.step()));
      throw e;
    }
    Found found = take(Kind.POLLED, "", List.of());
    done(found.step());
    return !limited || Codec.number(answer(found, 0, 0)) != 0;
  }
}
