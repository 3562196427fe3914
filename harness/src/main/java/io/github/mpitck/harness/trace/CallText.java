package io.github.mpitck.harness.trace;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.mpitck.api.Handle;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Named;
import io.github.mpitck.api.NullArray;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.Weights;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Direction;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.api.declaration.Procedure;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Spells calls as C would, from their declarations. Variables get short names as they appear. */
final class CallText {
  private static final int ELEMENTS_SHOWN = 4;

  private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();
  private final Map<Object, String> handleNames = new HashMap<>();
  private final Map<String, Integer> used = new HashMap<>();

  /** The call as it is about to be made. */
  synchronized String before(Procedure procedure, Object[] values) {
    var text = new StringJoiner(", ", procedure.name() + "(", ")");
    for (Argument argument : procedure.arguments()) {
      if (argument.javaIndex() >= 0) {
        text.add(input(argument, values[argument.javaIndex()]));
      }
    }
    return text.toString();
  }

  /** What the call gave back, or nothing if there is nothing to say. */
  synchronized String after(Procedure procedure, Object[] values, @Nullable Object result) {
    var text = new StringJoiner(", ", " -> ", "").setEmptyValue("");
    // After a false flag the other outputs are undefined.
    boolean defined = !Boolean.FALSE.equals(result);
    for (Argument argument : procedure.arguments()) {
      if (argument.javaIndex() == Argument.RESULT && result != null) {
        text.add(input(argument, result).replace("&", ""));
      } else if (defined && argument.javaIndex() >= 0 && argument.direction().isWritten()) {
        output(argument, values[argument.javaIndex()], text);
      }
    }
    return text.toString();
  }

  private String input(Argument argument, Object value) {
    String reference = argument.direction().isWritten() ? "&" : "";
    return switch (value) {
      case Integer number -> argument.kind().spell(number);
      case Long number -> argument.kind().spell(number);
      case String text -> '"' + text + '"';
      case Handle handle -> reference + (handle.value() == null ? argument.name() : name(handle));
      case MemorySegment memory when memory.equals(Mpi.IN_PLACE) -> "MPI_IN_PLACE";
      case Object array when NullArray.is(array) -> "NULL";
      case int[] weights when Weights.cName(weights).isPresent() ->
          Weights.cName(weights).orElseThrow();
      case MemorySegment _ -> name(names, value, "buf");
      case Status status ->
          Status.IGNORE.equals(status) ? "MPI_STATUS_IGNORE" : "&" + name(names, value, "status");
      case Named constant -> constant.cName();
      case Boolean _ -> value.toString();
      case Object[] array -> array(argument, array);
      case int[] numbers ->
          numbers(argument, Arrays.stream(numbers).asLongStream(), numbers.length);
      case long[] numbers -> numbers(argument, Arrays.stream(numbers), numbers.length);
      default -> reference + argument.name();
    };
  }

  @SuppressWarnings("ArrayEquals") // MPI_STATUSES_IGNORE is one particular array.
  private String array(Argument argument, Object[] array) {
    if (array.equals(Status.ALL_IGNORED)) {
      return "MPI_STATUSES_IGNORE";
    }
    var text = new StringJoiner(", ", "{", array.length > ELEMENTS_SHOWN ? ", ...}" : "}");
    for (int i = 0; i < Math.min(array.length, ELEMENTS_SHOWN); i++) {
      text.add(input(argument, array[i]).replace("&", ""));
    }
    return text.toString();
  }

  private static String numbers(Argument argument, LongStream numbers, int length) {
    if (argument.direction() == Direction.OUT) {
      return argument.name();
    }
    return numbers
        .limit(ELEMENTS_SHOWN)
        .mapToObj(argument.kind()::spell)
        .collect(joining(", ", "{", length > ELEMENTS_SHOWN ? ", ...}" : "}"));
  }

  private void output(Argument argument, Object value, StringJoiner text) {
    if (value instanceof Status status && !Status.IGNORE.equals(status)) {
      if (status.source() != Status.JUNK) {
        text.add("source " + IntKind.RANK.spell(status.source()));
        text.add("tag " + IntKind.TAG.spell(status.tag()));
      }
    } else if (value instanceof IntRef variable) {
      text.add(argument.name() + " " + argument.kind().spell(variable.get()));
    } else if (value instanceof LongRef variable) {
      text.add(argument.name() + " " + argument.kind().spell(variable.get()));
    } else if (value instanceof Handle handle && argument.direction() == Direction.OUT) {
      text.add(handle.value() == null ? "unwritten" : name(handle));
    }
  }

  private String name(Handle handle) {
    Object value = requireNonNull(handle.value());
    if (value instanceof Predefined predefined) {
      return predefined.cName();
    }
    return name(handleNames, value, handle.getClass().getSimpleName());
  }

  private String name(Map<Object, String> table, Object thing, String kind) {
    String name = table.get(thing);
    if (name == null) {
      name = kind.toLowerCase(Locale.ROOT) + used.merge(kind, 1, Integer::sum);
      table.put(thing, name);
    }
    return name;
  }
}
