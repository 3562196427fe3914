package io.github.mpitck.harness.reproduce.c;

import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.harness.reproduce.script.Operand;
import java.lang.foreign.MemorySegment;
import java.util.Locale;
import java.util.regex.Pattern;

/** The C types and constants of declarations. */
final class Spelling {
  private static final Pattern CAPITAL = Pattern.compile("\\p{Upper}");

  private Spelling() {}

  /** The C type of an argument or its elements, without the pointer through which it is passed. */
  static String type(String procedure, Operand operand) {
    Class<?> type = operand.elementType();
    if (operand.holdsHandles() || type == Status.class) {
      return "MPI_" + type.getSimpleName();
    } else if (type == PointerRef.class || type == MemorySegment.class) {
      return "void *";
    } else if (type == long.class || type == LongRef.class) {
      boolean large = procedure.endsWith("_c") || procedure.endsWith("_x");
      // The large-count forms keep arrays of addresses and displacements as MPI_Aint.
      boolean addresses =
          operand.declared().type().isArray()
              && operand.declared().name().matches("addresses|.?displs");
      return large && !addresses ? "MPI_Count" : "MPI_Aint";
    }
    return "int";
  }

  /** What to call the variable of an output. */
  static String stem(String procedure, Operand operand) {
    Class<?> type = operand.elementType();
    if (operand.holdsHandles() || type == Status.class) {
      return type.getSimpleName().toLowerCase(Locale.ROOT);
    } else if (type == boolean.class) {
      return "flag";
    } else if (type == PointerRef.class) {
      return "pointer";
    }
    String name =
        operand.declared().javaIndex() == Argument.RESULT
            ? procedure.replaceAll("_[cx]$", "").replaceAll(".*_", "").toLowerCase(Locale.ROOT)
            : snake(operand.declared().name());
    // A suffix keeps it apart from C's own names, such as index, and from those of other types.
    return operand.declared().type().isArray() ? name + "_out" : "the_" + name;
  }

  static String snake(String camelCase) {
    return CAPITAL.matcher(camelCase).replaceAll(c -> "_" + c.group().toLowerCase(Locale.ROOT));
  }

  static String number(IntKind kind, long value) {
    if (value == Long.MIN_VALUE) {
      return "(-9223372036854775807 - 1)";
    }
    return value == Status.JUNK ? "JUNK" : kind.spell(value);
  }

  /** A pointer to no buffer. */
  static String wild(long address) {
    if (address == Mpi.BOTTOM.address()) {
      return "MPI_BOTTOM";
    } else if (address == Mpi.BUFFER_AUTOMATIC.address()) {
      return "MPI_BUFFER_AUTOMATIC";
    }
    return address == 0 ? "NULL" : "(void *) 0x" + Long.toHexString(address);
  }

  static String plus(String text, long offset) {
    return offset == 0 ? text : text + (offset > 0 ? " + " : " - ") + Math.abs(offset);
  }

  static String declare(String type, String name) {
    return type + (type.endsWith("*") ? "" : " ") + name;
  }
}
