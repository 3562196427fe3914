package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Direction;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Operand;
import io.github.mpitck.harness.reproduce.script.Step.Kind;
import java.util.List;

/** A status whose assignments are steps. */
abstract class TapedStatus implements Status {
  /** The id of a replay's status until it is first passed, when it takes the script's. */
  static final int UNBOUND = -1;

  private final Tape tape;
  int id;

  TapedStatus(Tape tape, int id) {
    this.tape = tape;
    this.id = id;
  }

  /** Reads one of {@link Operand#FIELDS}. */
  abstract int get(int field);

  abstract void put(int field, int value);

  @Override
  public final int source() {
    return get(0);
  }

  @Override
  public final int tag() {
    return get(1);
  }

  @Override
  public final int error() {
    return get(2);
  }

  @Override
  public final void setSource(int source) {
    assign(0, source);
  }

  @Override
  public final void setTag(int tag) {
    assign(1, tag);
  }

  @Override
  public final void setError(int error) {
    assign(2, error);
  }

  private void assign(int field, int value) {
    var declared = new Argument("status", Status.class, Direction.IN, IntKind.PLAIN, 0);
    tape.mark(
        Kind.SET_FIELD,
        Operand.FIELDS.get(field),
        List.of(
            tape.codec().operand(declared, this),
            Operand.input(int.class, Operand.kindOfField(field), new Atom.Num(value))));
    put(field, value);
  }
}
