package io.github.mpitck.harness.reproduce.script;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Message;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Direction;
import java.util.List;
import java.util.stream.Stream;

/**
 * One thing that a rank did.
 *
 * @param time grows from step to step, and relates the step to the versions of buffers
 * @param name what has to be equal for two steps of a kind to be the same step
 * @param children the callbacks that ran in a call, or the steps of a callback
 * @param text what a sync gave, or what a check observed
 */
public record Step(
    int time, Kind kind, String name, List<Operand> operands, List<Step> children, String text) {

  /** The name of the allocation whose contents are the library's business. */
  public static final String OPAQUE = "opaque";

  /** What a step can be. */
  public enum Kind {
    /** Named after its procedure. Its last operand is {@link Operand#RETURNED}. */
    CALL,
    /**
     * Named by its number. Its operands are answered by the library, and given back by the test.
     */
    CALLBACK,
    ALLOCATE,
    /** A constant that each library chooses, by its C name. */
    CONSTANT,
    /** An assignment to the named field of a status. */
    SET_FIELD,
    CHECK,
    CHECKED,
    /** Named by the text that this rank shares. */
    SYNC,
    /** The start of a sync that acts if the others do not come. It answers whether they did. */
    ARRIVE,
    LEAVE,
    /** Only the last turn of a polling loop is kept. */
    POLL,
    /** It answers whether the loop ended in time, if it had a limit. */
    POLLED
  }

  /** How long an {@link Kind#ARRIVE} waits. Its name is the step's. */
  public enum Patience {
    QUIET,
    LONG,
    MOMENT
  }

  /** Whether it only asks about local objects, so that leaving it out changes nothing else. */
  public boolean isQuery() {
    return kind == Kind.CONSTANT
        || (kind == Kind.CALL && children.isEmpty() && operands.stream().allMatch(Step::isInert));
  }

  /** Whether it is a call that returned an error. */
  public boolean failed() {
    return kind == Kind.CALL
        && !operands.getLast().answered().getFirst().equals(Atom.of(ErrorClass.SUCCESS));
  }

  /** Whether it has a communicator, or another argument through which it may reach other ranks. */
  public boolean communicates() {
    return operands.stream()
        .map(Operand::elementType)
        .anyMatch(type -> type == Comm.class || type == Request.class || type == Message.class);
  }

  /** The number of a callback. */
  public int function() {
    return Integer.parseInt(name);
  }

  /** This step and all those within it. */
  public Stream<Step> flattened() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Step::flattened));
  }

  /** The times that a callback ran directly in this call. */
  public List<Step> invocationsOf(int callback) {
    return children.stream().filter(child -> child.function() == callback).toList();
  }

  private static boolean isInert(Operand operand) {
    Argument declared = operand.declared();
    Class<?> type = declared.type();
    return declared.direction() == Direction.IN
        ? type == Status.class || type == Datatype.class || type == int.class
        : declared.javaIndex() == Argument.RESULT && !operand.holdsHandles();
  }
}
