package io.github.mpitck.model.litmus.program;

import io.github.mpitck.api.Mpi;
import java.util.OptionalInt;

/** A number in a statement or a condition. What has received nothing has no number. */
public sealed interface Term {

  /** Its number, if it has one. */
  OptionalInt in(Values values);

  /** Whether it is this number or, being read at run time, could be. */
  default boolean mayBe(int number) {
    return !(this instanceof Literal(int value)) || value == number;
  }

  /** A number that is written out. */
  record Literal(int value) implements Term {
    public static final Term ANY_SOURCE = new Literal(Mpi.ANY_SOURCE);
    public static final Term ANY_TAG = new Literal(Mpi.ANY_TAG);
    public static final Term PROC_NULL = new Literal(Mpi.PROC_NULL);

    @Override
    public OptionalInt in(Values values) {
      return OptionalInt.of(value);
    }
  }

  /** What can be read from a name. */
  enum Field {
    VALUE,
    SOURCE,
    TAG,
    SIZE,
    CANCELLED
  }

  /** A name, or one of its fields. */
  record Read(Name name, Field field) implements Term {
    @Override
    public OptionalInt in(Values values) {
      int held = values.of(name);
      if (held == Values.NOTHING) {
        return OptionalInt.empty();
      }
      if (!name.kind().hasStatus()) {
        return OptionalInt.of(held);
      }
      Content message =
          held == Values.FROM_NOBODY
              ? new Content(Mpi.PROC_NULL, Mpi.ANY_TAG, OptionalInt.empty(), 0)
              : values.program().messages().get(held);
      return switch (field) {
        case SOURCE -> OptionalInt.of(message.source());
        case TAG -> OptionalInt.of(message.tag());
        case SIZE ->
            message.size() == Content.ANY_SIZE
                ? OptionalInt.empty()
                : OptionalInt.of(message.size());
        case VALUE, CANCELLED -> message.value();
      };
    }
  }
}
