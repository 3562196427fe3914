package io.github.mpitck.harness.reproduce.c;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.reproduce.infer.Claim;
import io.github.mpitck.harness.reproduce.infer.Claim.Action;
import io.github.mpitck.harness.reproduce.infer.Condition;
import io.github.mpitck.harness.reproduce.infer.Condition.Compare;
import io.github.mpitck.harness.reproduce.infer.Condition.Relation;
import io.github.mpitck.harness.reproduce.infer.Plan;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.CText;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.Operand;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Step;
import io.github.mpitck.harness.reproduce.script.Step.Kind;
import io.github.mpitck.harness.reproduce.script.Step.Patience;
import io.github.mpitck.harness.reproduce.script.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the plan of one rank as C. */
final class RankText {
  /** How long to wait for something that should happen. */
  private static final int PATIENCE_SECONDS = 4;

  private static final int LONGEST_COMMENT = 160;

  private final Plan plan;
  private final Script script;
  private final Style style;
  private final Variables variables = new Variables();
  private final Variable clock = variables.scalar("unsigned", "runs_so_far");
  private final Expressions expressions;
  private final Calls calls;
  private final List<Callback> callbacks = new ArrayList<>();
  private final Map<Cell, Claim> wrappers;
  private final Set<Cell> asked;
  private final Map<Integer, Integer> versionsWritten = new HashMap<>();
  private final List<Line> guardChecks = new ArrayList<>();
  private final Loops loops = new Loops();

  /**
   * What all ranks of a program have in common.
   *
   * @param splitSyncs whether any rank does something between arriving at a sync and leaving it
   * @param readsBuffers whether any looks at a buffer, without which messages need no contents
   * @param watchesGuards whether to end with a look at the bytes around the buffers
   */
  record Style(
      boolean splitSyncs,
      boolean readsBuffers,
      boolean watchesGuards,
      Map<String, MpiVersion> gates) {}

  /** The C of a rank. */
  record Result(
      List<Variables.Declaration> variables,
      List<String> names,
      String functions,
      List<Line> body) {}

  private RankText(Plan plan, Style style) {
    this.plan = plan;
    this.style = style;
    script = plan.script();
    expressions = new Expressions(plan, variables);
    for (int i = 0; i < script.functions().size(); i++) {
      String name = methodOf(script.functions().get(i));
      long sameBefore =
          script.functions().stream().limit(i).filter(t -> methodOf(t).equals(name)).count();
      callbacks.add(new Callback(variables, script.functions().get(i), sameBefore));
    }
    calls = new Calls(variables, expressions, id -> callbacks.get(id).name);
    wrappers = new HashMap<>();
    plan.claims()
        .forEach(
            claim -> errorCell(claim).ifPresent(cell -> wrappers.merge(cell, claim, (a, _) -> a)));
    asked = askedCells();
    wrappers.keySet().removeAll(asked);
  }

  static Result of(Plan plan, Style style) {
    return new RankText(plan, style).write();
  }

  private static String methodOf(Class<?> callback) {
    return Procedure.declaredIn(callback).getFirst().method().getName();
  }

  /** The call whose failure a claim deals with at once, which a macro around the call can do. */
  private Optional<Cell> errorCell(Claim claim) {
    return claim.trigger() instanceof Compare(Cell cell, Relation relation, Atom value, var _)
            && claim.action() != Action.REPEAT
            && claim.position() == cell.step() + 1
            && script.isReturned(cell)
            && !script.stepOf(cell).orElseThrow().failed()
            && relation == Relation.UNEQUAL
            && value.equals(Atom.of(ErrorClass.SUCCESS))
        ? Optional.of(cell)
        : Optional.empty();
  }

  /** The answers that are needed after their calls. The code of an error counts as its class. */
  private Set<Cell> askedCells() {
    return Stream.of(
            plan.claims().stream()
                .filter(c -> errorCell(c).isEmpty())
                .flatMap(c -> c.trigger().cells()),
            plan.formulas().values().stream().flatMap(List::stream).map(Plan.Term::answer),
            plan.sightings().stream()
                .flatMap(sighting -> sighting.cases().stream())
                .flatMap(each -> Stream.concat(each.when().cells(), each.shown().stream())))
        .flatMap(cells -> cells)
        .map(cell -> cell.at(cell.operand(), 0))
        .collect(Collectors.toSet());
  }

  private Result write() {
    Map<Integer, List<Claim>> claims =
        plan.claims().stream()
            .filter(claim -> errorCell(claim).filter(wrappers::containsKey).isEmpty())
            .collect(Collectors.groupingBy(Claim::position));
    for (int i = 0; i <= script.steps().size(); i++) {
      claims.getOrDefault(i, List.of()).forEach(this::claim);
      int position = i;
      plan.sightings().stream().filter(s -> s.position() == position).forEach(this::sighting);
      if (i < script.steps().size()) {
        topLevel(i);
      }
    }
    if (style.watchesGuards) {
      loops.add().main.addAll(guardChecks);
    }
    var functions = new StringBuilder();
    callbacks.forEach(callback -> functions.append('\n').append(callback.definition()));
    // A callback may name one that comes later.
    callbacks.stream()
        .filter(c -> functions.indexOf(c.name) < functions.indexOf(c.signature()))
        .forEach(c -> functions.insert(0, "\n" + c.signature() + ";\n"));
    List<Line> body = loops.lines();
    List<Variables.Declaration> declared = variables.name(Line.text(body) + functions);
    return new Result(
        declared,
        callbacks.stream().map(callback -> callback.name).toList(),
        variables.resolve(functions.toString()),
        body.stream()
            .map(line -> new Line(variables.resolve(line.code()), line.comment()))
            .toList());
  }

  private void claim(Claim claim) {
    if (claim.action() == Action.REPEAT) {
      loops.repeatIf(expressions.of(Condition.all(List.of(unfailed(claim), claim.trigger()))));
      return;
    }
    String holds = expressions.of(claim.trigger().negate());
    MpiVersion since = style.gates.get(claim.rule());
    if (since != null) {
      String number = since.toString().replace(".", "");
      holds = "10 * MPI_VERSION + MPI_SUBVERSION < %s || (%s)".formatted(number, holds);
    }
    String expected = claim.expected().length() > LONGEST_COMMENT ? "" : claim.expected();
    loops
        .add()
        .main
        .add(
            claim.action() == Action.GIVE_UP
                ? new Line("ONLY_IF(" + holds + ");")
                : new Line(
                    "EXPECT(%s, %s);"
                        .formatted(
                            CText.literal(claim.rule().isEmpty() ? "the test" : claim.rule()),
                            holds),
                    expected));
  }

  /** A call that fails ends its loop, whatever its flag says. */
  private Condition unfailed(Claim repeat) {
    return Condition.all(
        repeat
            .trigger()
            .cells()
            .filter(cell -> !cell.isAboutRuns())
            .map(cell -> cell.at(script.stepOf(cell).orElseThrow().operands().size() - 1, 0))
            .filter(cell -> asked.contains(cell) && script.isReturned(cell))
            .<Condition>map(cell -> new Compare(cell, Relation.EQUAL, Atom.of(ErrorClass.SUCCESS)))
            .toList());
  }

  private void sighting(Plan.Sighting sighting) {
    var chain = new StringJoiner("\nelse ");
    for (Plan.Case each : sighting.cases()) {
      String format =
          (sighting.rule() + ": " + each.outcome())
              .replace("%", "%%")
              .replace(Plan.Case.VALUE, "%ld");
      String shown = each.shown().map(cell -> ", (long) " + expressions.value(cell)).orElse("");
      String literal = CText.literal(format).replaceFirst("\"$", "\\\\n\"");
      chain.add(
          (each.when().equals(Condition.always())
                  ? ""
                  : "if (" + expressions.of(each.when()) + ") ")
              + "printf(%s%s);".formatted(literal, shown));
    }
    loops.add().main.add(new Line(chain.toString()));
  }

  private void topLevel(int index) {
    Step step = script.steps().get(index);
    if (plan.omitted().get(index)) {
      if (step.kind() == Kind.ALLOCATE) {
        expressions.buffers.add(variables.scalar("", ""));
      }
      return;
    }
    writeBuffers(step.time());
    Cell place = Cell.of(index, 0, 0);
    if (step.kind() == Kind.POLL) {
      loops.open();
    } else if (step.kind() == Kind.POLLED) {
      Variable inTime = variables.scalar("int", "in_time");
      boolean repeats =
          loops.close(
              step.operands().isEmpty()
                  ? Optional.empty()
                  : Optional.of(
                      new Loops.Limit(
                          inTime, variables.scalar("double", "deadline"), PATIENCE_SECONDS)));
      expressions.define(place, () -> repeats ? inTime.toString() : "1");
    } else {
      Piece piece = loops.add();
      if (step.kind() == Kind.CALL) {
        countRuns(index, piece);
      }
      step(step, place, piece);
    }
  }

  /** The counters start at 0 before the call, or before its loop. */
  private void countRuns(int index, Piece piece) {
    Piece start = loops.start().orElse(piece);
    for (int id = 0; id < callbacks.size(); id++) {
      Callback callback = callbacks.get(id);
      var reset = new Line(callback.runs + " = 0;");
      Supplier<String> text =
          () -> {
            callback.count();
            if (!start.before.contains(reset)) {
              start.before.add(reset);
            }
            return callback.runs.toString();
          };
      callback.runs.writes += script.steps().get(index).isQuery() ? 0 : 1;
      expressions.define(Cell.runsOf(index, id), callback.runs, "unsigned", text, piece);
      for (Step run : script.steps().get(index).children()) {
        expressions.define(
            Cell.orderOf(index, run.function(), id),
            callback.runs,
            "unsigned",
            () ->
                "(!%s || %s < %s)"
                    .formatted(
                        text.get(),
                        callbacks.get(run.function()).stamp(clock),
                        callback.stamp(clock)),
            piece);
      }
    }
  }

  /** Writes what the test has put in its buffers by a time. */
  private void writeBuffers(int time) {
    versionsWritten.replaceAll(
        (buffer, done) -> {
          List<Version> versions = script.versions().get(buffer);
          int next = done;
          for (; next < versions.size() && versions.get(next).time() <= time; next++) {
            if (!versions.get(next).byLibrary()) {
              write(buffer, Optional.of(versions.get(next - 1)), versions.get(next), loops.add());
            }
          }
          return next;
        });
  }

  private void write(int buffer, Optional<Version> older, Version version, Piece piece) {
    Bytes.writing(
            expressions.buffers.get(buffer).toString(), older.map(Version::image), version.image())
        .stream()
        .filter(code -> style.readsBuffers || style.watchesGuards || !code.startsWith("fill("))
        .forEach(code -> piece.main.add(new Line(code)));
  }

  private void step(Step step, Cell place, Piece piece) {
    switch (step.kind()) {
      case CALL -> call(step, place, piece);
      case ALLOCATE -> allocate(step, place, piece);
      case CONSTANT -> expressions.define(place, step::name);
      case SET_FIELD -> {
        String status = calls.status(step, place, piece);
        Operand value = step.operands().getLast();
        piece.main.add(
            new Line(
                (status.startsWith("&") ? status.substring(1) + "." : status + "->")
                    + step.name()
                    + " = "
                    + expressions.atom(
                        place.at(1, 0), value.declared().kind(), value.given().getFirst())
                    + ";"));
      }
      case SYNC -> piece.main.add(new Line(style.splitSyncs ? "arrive(), leave();" : "meet();"));
      case ARRIVE -> arrive(Patience.valueOf(step.name()), place, piece);
      case LEAVE -> piece.main.add(new Line("leave();"));
      default -> {}
    }
  }

  private void arrive(Patience patience, Cell place, Piece piece) {
    if (patience == Patience.QUIET) {
      piece.main.add(new Line("poll(NULL, 0, 100);", "stays out of MPI for a while"));
    }
    piece.main.add(new Line("arrive();"));
    if (patience != Patience.QUIET) {
      Variable came = variables.scalar("int", "came");
      String seconds = patience == Patience.LONG ? Integer.toString(PATIENCE_SECONDS) : "0.05";
      piece.main.add(new Line(came + " = others_arrive_within(" + seconds + ");"));
      expressions.define(place, came::toString);
    }
  }

  private void allocate(Step step, Cell place, Piece piece) {
    int buffer = expressions.buffers.size();
    Variable variable = calls.result(place, "unsigned char *", "buf");
    expressions.buffers.add(variable);
    String size =
        expressions.atom(place, IntKind.PLAIN, step.operands().getFirst().given().getFirst());
    boolean opaque = step.name().equals(Step.OPAQUE);
    piece.main.add(
        new Line("%s = %s(%s);".formatted(variable, opaque ? "malloc" : "buffer", size)));
    if (!opaque) {
      write(buffer, Optional.empty(), script.versions().get(buffer).getFirst(), piece);
      versionsWritten.put(buffer, 1);
      if (place.function() == Cell.NONE && size.matches("\\d+")) {
        guardChecks.add(
            new Line(
                "EXPECT(\"the bounds of a buffer\", guarded(%s, %s));".formatted(variable, size)));
      }
    }
  }

  private void call(Step step, Cell place, Piece piece) {
    var outer = new HashMap<>(calls.statusParameters);
    String call = calls.call(step, place, piece);
    step.children().forEach(run -> callback(run, place, piece));
    calls.statusParameters.keySet().retainAll(outer.keySet());
    Cell returned = place.at(step.operands().size() - 1, 0);
    Claim wrapper = wrappers.get(returned);
    if (wrapper != null) {
      call = (wrapper.action() == Action.ACCUSE ? "OK(" : "TRY(") + call + ")";
    } else if (asked.contains(returned)) {
      Variable code = calls.result(returned, "int", "rc");
      call = code + " = " + call;
      expressions.define(returned, code::toString);
      expressions.define(returned.at(returned.operand(), 1), code::toString);
    }
    piece.main.add(new Line(call + ";"));
  }

  private void callback(Step run, Cell caller, Piece callerPiece) {
    Callback callback = callbacks.get(run.function());
    var own = new Cell(caller.step(), run.function(), Cell.NONE, 0, 0);
    for (int i = 0; i < run.operands().size(); i++) {
      Operand operand = run.operands().get(i);
      int index = i;
      if (operand.elementType() == Status.class) {
        calls.statusParameters.put(
            operand.answered().getFirst(), Callback.parameter(operand.declared()));
      }
      if (!operand.answered().isEmpty()) {
        Variable kept = callback.argument(operand, i);
        kept.writes++;
        expressions.define(
            own.at(i, 0), kept, kept.type, () -> callback.keep(operand, index), callerPiece);
      }
    }
    var body = new ArrayList<Piece>();
    for (int i = 0; i < run.children().size(); i++) {
      body.add(new Piece());
      step(run.children().get(i), new Cell(caller.step(), run.function(), i, 0, 0), body.getLast());
    }
    body.add(leaving(run, own));
    callback.runs(caller.step(), body, loops.start().orElse(callerPiece));
  }

  /** What a callback sets and returns. */
  private Piece leaving(Step run, Cell own) {
    var piece = new Piece();
    for (int i = 0; i < run.operands().size(); i++) {
      Operand operand = run.operands().get(i);
      if (!operand.given().isEmpty()) {
        Argument declared = operand.declared();
        String value = expressions.atom(own.at(i, 0), declared.kind(), operand.given().getFirst());
        String target =
            (declared.type() == PointerRef.class ? "*(void **) " : "*")
                + Callback.parameter(declared);
        piece.main.add(
            new Line((declared.javaIndex() < 0 ? "return " : target + " = ") + value + ";"));
      }
    }
    return piece;
  }
}
