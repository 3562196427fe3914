package io.github.mpitck.harness.reproduce.script;

import io.github.mpitck.api.Handle;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Direction;
import io.github.mpitck.api.declaration.IntKind;
import java.util.List;

/**
 * One argument of a step.
 *
 * @param holders the Java variables: the handles of an array, or else the one argument
 * @param given what the test gave, an atom for each element
 * @param answered what the library left there; a status has an atom for each of {@link #FIELDS}
 */
public record Operand(
    Argument declared, List<Object> holders, List<Atom> given, List<Atom> answered) {

  /** The public fields of a status. */
  public static final List<String> FIELDS = List.of("MPI_SOURCE", "MPI_TAG", "MPI_ERROR");

  /** What a call returns, as its class and its code. It follows the C arguments. */
  public static final Argument RETURNED =
      new Argument("rc", MpiException.class, Direction.OUT, IntKind.PLAIN, Argument.RESULT);

  /** An operand of a step that is no call, and takes a value. */
  public static Operand input(Class<?> type, IntKind kind, Atom value) {
    return new Operand(
        new Argument("value", type, Direction.IN, kind, 0), List.of(), List.of(value), List.of());
  }

  /** An operand of a step that is no call, and gives a value. */
  public static Operand output(Class<?> type, Atom value) {
    return new Operand(
        new Argument("value", type, Direction.OUT, IntKind.PLAIN, Argument.RESULT),
        List.of(),
        List.of(),
        List.of(value));
  }

  /** This operand with the library's answer. */
  public Operand answering(List<Atom> answer) {
    return new Operand(declared, holders, given, answer);
  }

  /** Its type, or that of its elements. */
  public Class<?> elementType() {
    return declared.type().isArray() ? declared.type().getComponentType() : declared.type();
  }

  /** Whether it is one handle or several. */
  public boolean holdsHandles() {
    return Handle.class.isAssignableFrom(elementType());
  }

  /** Which constants may stand in an element of the answer. */
  public IntKind kindOf(int element) {
    return elementType() == Status.class ? kindOfField(element % FIELDS.size()) : declared.kind();
  }

  /** Which constants may stand in a field of a status. */
  public static IntKind kindOfField(int field) {
    return List.of(IntKind.RANK, IntKind.TAG, IntKind.PLAIN).get(field);
  }
}
