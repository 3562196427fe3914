package io.github.mpitck.harness.reproduce.play;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import io.github.mpitck.api.Handle;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.Named;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.memory.Guarded;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.memory.Slabs;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.CText;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Operand;
import io.github.mpitck.harness.trace.Forwarding;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns the arguments of one rank's calls into atoms and back. */
final class Codec {
  private final Slabs slabs;
  final List<MemorySegment> buffers = new ArrayList<>();
  private final TreeMap<Long, Integer> byAddress = new TreeMap<>();
  final List<Function> functions = new ArrayList<>();

  /** One object may serve as callbacks of several types. */
  record Function(Class<?> type, Object target) {
    Procedure declaration() {
      return Procedure.declaredIn(type).getFirst();
    }

    /** Calls the test's code, and throws what it throws. */
    @Nullable Object invoke(Object[] values) {
      return Forwarding.call(target, declaration().method(), values);
    }
  }

  Codec(Slabs slabs) {
    this.slabs = slabs;
  }

  /** A new buffer, which is full of poison unless it is opaque. */
  Guarded allocate(long bytes, boolean opaque) {
    Guarded buffer = Guarded.take(slabs, bytes);
    byAddress.put(buffer.memory().address(), buffers.size());
    buffers.add(opaque ? buffer.memory() : buffer.memory().fill(Payload.POISON));
    return buffer;
  }

  /** The operands of a call that is about to be made, in C's order. */
  List<Operand> operands(Procedure procedure, Object[] values) {
    var operands = new ArrayList<Operand>();
    for (Argument argument : procedure.arguments()) {
      operands.add(
          argument.javaIndex() < 0
              ? new Operand(argument, List.of(), List.of(), List.of())
              : operand(argument, values[argument.javaIndex()]));
    }
    return operands;
  }

  Operand operand(Argument declared, Object value) {
    List<Object> holders = value instanceof Object[] array ? List.of(array) : List.of(value);
    return new Operand(declared, holders, atoms(declared.type(), value), List.of());
  }

  @SuppressWarnings("ArrayEquals") // MPI_STATUSES_IGNORE is one particular array.
  List<Atom> atoms(Class<?> type, Object value) {
    return switch (value) {
      case int[] numbers -> Arrays.stream(numbers).<Atom>mapToObj(Atom.Num::new).toList();
      case long[] numbers -> Arrays.stream(numbers).<Atom>mapToObj(Atom.Num::new).toList();
      case Status[] all when all.equals(Status.ALL_IGNORED) ->
          List.of(new Atom.Spelled("MPI_STATUSES_IGNORE"));
      case Object[] array -> Arrays.stream(array).map(each -> atom(type, each)).toList();
      default -> List.of(atom(type, value));
    };
  }

  private Atom atom(Class<?> type, Object value) {
    return switch (value) {
      case Integer number -> new Atom.Num(number);
      case Long number -> new Atom.Num(number);
      case Boolean flag -> Atom.of(flag);
      case String text -> new Atom.Spelled(CText.literal(text));
      case Named constant -> Atom.of(constant);
      case Handle handle -> new Atom.Held(handle.value());
      case IntRef variable -> new Atom.Num(variable.get());
      case LongRef variable -> new Atom.Num(variable.get());
      case TapedStatus status -> new Atom.StatusAt(status.id);
      case Status _ -> new Atom.Spelled("MPI_STATUS_IGNORE");
      case MemorySegment memory -> pointer(memory);
      // An attribute such as MPI_TAG_UB points to an int of the library's.
      case PointerRef variable ->
          variable.get().byteSize() == Integer.BYTES && inBuffer(variable.get()).isEmpty()
              ? new Atom.Num(variable.get().get(JAVA_INT, 0))
              : pointer(variable.get());
      default -> callback(type, value);
    };
  }

  private Atom callback(Class<?> type, Object target) {
    if (!type.isInterface() || Procedure.declaredIn(type).size() != 1) {
      throw new NoProgramException("C has no form for an argument of type " + type.getSimpleName());
    }
    var function = new Function(type, target);
    if (!functions.contains(function)) {
      functions.add(function);
    }
    return new Atom.Callback(functions.indexOf(function));
  }

  private Atom pointer(MemorySegment memory) {
    return inBuffer(memory)
        .orElseGet(
            () -> {
              if (memory.byteSize() > 0) {
                throw new NoProgramException("the test passes memory that is not from its Rank");
              }
              return new Atom.Wild(memory.address());
            });
  }

  private Optional<Atom> inBuffer(MemorySegment memory) {
    return Optional.ofNullable(byAddress.floorEntry(memory.address()))
        .filter(e -> memory.address() - e.getKey() <= buffers.get(e.getValue()).byteSize())
        .map(e -> new Atom.Address(e.getValue(), memory.address() - e.getKey()));
  }

  /** A new Java value of a type other than a status, made from an atom. */
  Object value(Class<?> type, Atom atom) {
    if (type == boolean.class) {
      return number(atom) != 0;
    } else if (type == int.class) {
      return (int) number(atom);
    } else if (type == long.class) {
      return number(atom);
    } else if (type == MemorySegment.class) {
      return memory(atom);
    } else if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants())
          .filter(constant -> Atom.of((Named) constant).equals(atom))
          .findFirst()
          .orElseThrow();
    }
    try {
      Object variable = type.getConstructor().newInstance();
      store(variable, 0, atom);
      return variable;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type + " has no public constructor", e);
    }
  }

  /** Writes one element of an output other than a status. */
  void store(Object variable, int element, Atom atom) {
    switch (variable) {
      case Object[] array -> store(array[element], 0, atom);
      case int[] numbers -> numbers[element] = (int) number(atom);
      case long[] numbers -> numbers[element] = number(atom);
      case IntRef number -> number.set((int) number(atom));
      case LongRef number -> number.set(number(atom));
      case PointerRef pointer -> pointer.set(memory(atom));
      case Handle handle when !atom.equals(new Atom.Held(handle.value())) ->
          handle.setValue(((Atom.Held) atom).value());
      default -> {}
    }
  }

  static long number(Atom atom) {
    return ((Atom.Num) atom).value();
  }

  private MemorySegment memory(Atom atom) {
    return switch (atom) {
      case Atom.Address(int buffer, long offset) -> buffers.get(buffer).asSlice(offset);
      case Atom.Wild(long address) -> MemorySegment.ofAddress(address);
      default -> Arena.ofAuto().allocateFrom(JAVA_INT, (int) number(atom));
    };
  }
}
