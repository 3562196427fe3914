package io.github.mpitck.reference.collective;

import static io.github.mpitck.reference.collective.Operand.Group.BYTE;
import static io.github.mpitck.reference.collective.Operand.Group.COMPLEX;
import static io.github.mpitck.reference.collective.Operand.Group.FLOATING;
import static io.github.mpitck.reference.collective.Operand.Group.INTEGER;
import static io.github.mpitck.reference.collective.Operand.Group.LOGICAL;
import static io.github.mpitck.reference.collective.Operand.Group.MULTI_LANGUAGE;
import static io.github.mpitck.reference.collective.Operand.Group.PAIR;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Op;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;

/** The predefined operations, with the groups of types that each takes (§6.9.2, §6.9.4). */
@SuppressWarnings("ImmutableEnumChecker") // The sets are unmodifiable.
public enum PredefinedOperator implements Operator {
  MAX(INTEGER, FLOATING, MULTI_LANGUAGE),
  MIN(INTEGER, FLOATING, MULTI_LANGUAGE),
  SUM(INTEGER, FLOATING, COMPLEX, MULTI_LANGUAGE),
  PROD(INTEGER, FLOATING, COMPLEX, MULTI_LANGUAGE),
  LAND(INTEGER, LOGICAL),
  LOR(INTEGER, LOGICAL),
  LXOR(INTEGER, LOGICAL),
  BAND(INTEGER, BYTE, MULTI_LANGUAGE),
  BOR(INTEGER, BYTE, MULTI_LANGUAGE),
  BXOR(INTEGER, BYTE, MULTI_LANGUAGE),
  MAXLOC(PAIR),
  MINLOC(PAIR);

  private final Set<Operand.Group> groups;

  PredefinedOperator(Operand.Group... groups) {
    this.groups = Set.of(groups);
  }

  /** The operation of a handle, if that is a predefined one. */
  public static Optional<Operator> find(Op op) {
    return Stream.<Operator>of(values())
        .filter(one -> new Predefined(one.label()).equals(op.value()))
        .findAny();
  }

  @Override
  public String label() {
    return "MPI_" + name();
  }

  @Override
  public boolean commutes() {
    return true;
  }

  @Override
  public Combination on(Datatype datatype, int chunk) {
    Operand operand =
        Operand.of(datatype)
            .filter(found -> groups.contains(found.group()))
            .orElseThrow(
                () ->
                    new MpiError(
                        ErrorClass.ERR_OP,
                        "%s is not defined for %s"
                            .formatted(
                                label(),
                                datatype.value() instanceof Predefined
                                    ? datatype
                                    : "a derived type")));
    return (left, right) -> {
      MemorySegment in = left.pack();
      MemorySegment inOut = right.pack();
      for (long at = 0; at < in.byteSize(); at += left.type().size()) {
        combine(operand, in, inOut, at);
      }
      right.unpack(inOut);
    };
  }

  private void combine(Operand operand, MemorySegment in, MemorySegment inOut, long at) {
    Format format = operand.format();
    switch (this) {
      case MAX, MIN, MAXLOC, MINLOC -> select(operand, in, inOut, at);
      case SUM, PROD -> {
        if (operand.group() == COMPLEX) {
          complex(format, in, inOut, at);
        } else if (operand.group() == FLOATING) {
          double a = format.real(in, at);
          double b = format.real(inOut, at);
          format.setReal(inOut, at, this == SUM ? a + b : a * b);
        } else {
          integers(format, in, inOut, at, this == SUM ? Long::sum : (a, b) -> a * b);
        }
      }
      case LAND -> integers(format, in, inOut, at, (a, b) -> a != 0 && b != 0 ? 1 : 0);
      case LOR -> integers(format, in, inOut, at, (a, b) -> a != 0 || b != 0 ? 1 : 0);
      case LXOR -> integers(format, in, inOut, at, (a, b) -> (a != 0) != (b != 0) ? 1 : 0);
      case BAND -> integers(format, in, inOut, at, (a, b) -> a & b);
      case BOR -> integers(format, in, inOut, at, (a, b) -> a | b);
      case BXOR -> integers(format, in, inOut, at, (a, b) -> a ^ b);
    }
  }

  /** Keeps the greater or the lesser. Between equal values of pairs, the lower index wins. */
  private void select(Operand operand, MemorySegment in, MemorySegment inOut, long at) {
    int width = operand.format().width();
    int order = operand.format().compare(in, inOut, at);
    int preference = this == MAX || this == MAXLOC ? order : -order;
    boolean pair = operand.group() == PAIR;
    if (preference > 0 || (pair && order == 0 && Format.INT32.compare(in, inOut, at + width) < 0)) {
      MemorySegment.copy(in, at, inOut, at, pair ? width + Integer.BYTES : width);
    }
  }

  private void complex(Format format, MemorySegment in, MemorySegment inOut, long at) {
    long imaginary = at + format.width();
    double a = format.real(in, at);
    double b = format.real(in, imaginary);
    double c = format.real(inOut, at);
    double d = format.real(inOut, imaginary);
    format.setReal(inOut, at, this == SUM ? a + c : a * c - b * d);
    format.setReal(inOut, imaginary, this == SUM ? b + d : a * d + b * c);
  }

  private static void integers(
      Format format, MemorySegment in, MemorySegment inOut, long at, LongBinaryOperator operator) {
    format.setInteger(
        inOut, at, operator.applyAsLong(format.integer(in, at), format.integer(inOut, at)));
  }
}
