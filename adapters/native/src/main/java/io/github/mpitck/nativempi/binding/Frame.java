package io.github.mpitck.nativempi.binding;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.github.mpitck.api.BadOutputException;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Named;
import io.github.mpitck.api.NullArray;
import io.github.mpitck.api.NullFunction;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.Weights;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.nativempi.system.CFunction;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The C arguments of one call: it converts each, and copies back what the library wrote. */
final class Frame implements AutoCloseable {
  private static final String AUTOMATIC = "MPI_BUFFER_AUTOMATIC";

  private final Representation library;
  private final Callbacks callbacks;
  private final Arena arena = Arena.ofConfined();
  private final Arena arrays;
  private final List<Runnable> copyBacks = new ArrayList<>();
  private MemorySegment result = MemorySegment.NULL;

  Frame(Representation library, Callbacks callbacks, Procedure procedure) {
    // An operation may read its arrays for as long as its request lives (§6.12), and an adapter
    // does not follow requests. So those few bytes are never freed.
    arrays = procedure.method().getReturnType() == Request.class ? Arena.global() : arena;
    this.library = library;
    this.callbacks = callbacks;
  }

  /** The word that stands for an argument. */
  long word(Argument argument, Object[] values) {
    if (argument.javaIndex() == Argument.ALWAYS_NULL) {
      return 0;
    }
    if (argument.javaIndex() == Argument.RESULT) {
      result = arena.allocateFrom(JAVA_LONG, Representation.POISON);
      return result.address();
    }
    Renumbering numbers = library.numbers(argument.kind());
    // Elsewhere, as in an attribute, the address of a constant such as MPI_IN_PLACE is only a
    // number.
    boolean isBuffer = argument.name().contains("buf") || argument.name().endsWith("Buf");
    return switch (values[argument.javaIndex()]) {
      case Integer number -> numbers.toLibrary(number);
      case Long number -> numbers.toLibrary(number);
      case String text -> arena.allocateFrom(text).address();
      case Boolean flag -> flag ? 1 : 0;
      case NullFunction _ -> 0;
      case Object array when NullArray.is(array) -> 0;
      case int[] weights when Weights.cName(weights).isPresent() ->
          library.constant(Weights.cName(weights).orElseThrow());
      case Named constant -> library.constant(constant.cName());
      case MemorySegment memory -> address(memory, isBuffer);
      case Handle handle ->
          argument.direction().isWritten() ? handles(handle) : library.word(handle);
      case Handle[] handles -> handles(handles);
      case NativeStatus status -> status.memory().address();
      case Status _ -> library.constant("MPI_STATUS_IGNORE");
      case Status[] statuses -> statuses(statuses);
      case IntRef variable -> integer(variable, numbers);
      case int[] integers -> integers(integers, numbers);
      case Named[] constants -> constants(constants);
      case LongRef variable -> wideInteger(variable, numbers);
      case long[] integers -> wideIntegers(integers);
      case PointerRef variable -> pointer(variable, isBuffer);
      case Object callback -> callbacks.address(argument.type(), callback);
    };
  }

  /** Copies the outputs into the Java arguments. */
  void copyBack() {
    copyBacks.forEach(Runnable::run);
  }

  /** The output that the Java method returns. */
  Object result(Procedure procedure, Argument argument) {
    if (result.get(JAVA_LONG, 0) == Representation.POISON) {
      throw new BadOutputException(procedure.name() + " succeeded without writing its result");
    }
    Class<?> type = argument.type();
    if (Handle.class.isAssignableFrom(type)) {
      Handle cell = Representation.newCell(type);
      library.read(result, 0, cell);
      return cell;
    }
    if (type == long.class) {
      return library.numbers(argument.kind()).fromLibrary(result.get(JAVA_LONG, 0));
    }
    int value = result.get(JAVA_INT, 0);
    if (type == boolean.class) {
      return value != 0;
    }
    if (type == int.class) {
      return library.numbers(argument.kind()).fromLibrary(value);
    }
    return library
        .named(type, value)
        .orElseThrow(
            () ->
                new BadOutputException(
                    "%s gave %d, which is no %s"
                        .formatted(procedure.name(), value, type.getSimpleName())));
  }

  @Override
  public void close() {
    arena.close();
  }

  private long address(MemorySegment memory, boolean isBuffer) {
    if (isBuffer && memory.equals(Mpi.BUFFER_AUTOMATIC)) {
      return library.constant(AUTOMATIC);
    }
    if (memory.equals(Mpi.BOTTOM)) {
      return library.constant("MPI_BOTTOM");
    }
    if (isBuffer && memory.equals(Mpi.IN_PLACE)) {
      return library.constant("MPI_IN_PLACE");
    }
    if (!memory.isNative()) {
      throw new IllegalArgumentException("a native library needs buffers from an Arena");
    }
    return memory.address();
  }

  private long handles(Handle... handles) {
    MemorySegment array =
        arrays.allocate((long) library.handleBytes() * handles.length, Long.BYTES);
    for (int i = 0; i < handles.length; i++) {
      library.write(array, i, handles[i]);
    }
    copyBacks.add(
        () -> {
          for (int i = 0; i < handles.length; i++) {
            library.read(array, i, handles[i]);
          }
        });
    return array.address();
  }

  @SuppressWarnings("ArrayEquals") // MPI_STATUSES_IGNORE is one particular array.
  private long statuses(Status[] statuses) {
    if (statuses.equals(Status.ALL_IGNORED)) {
      return library.constant("MPI_STATUSES_IGNORE");
    }
    long bytes = library.abi().statusBytes();
    MemorySegment array = arena.allocate(bytes * statuses.length, Long.BYTES);
    for (int i = 0; i < statuses.length; i++) {
      MemorySegment own = ((NativeStatus) statuses[i]).memory();
      MemorySegment element = array.asSlice(i * bytes, bytes).copyFrom(own);
      copyBacks.add(() -> own.copyFrom(element));
    }
    return array.address();
  }

  private long integer(IntRef variable, Renumbering numbers) {
    MemorySegment memory = arena.allocateFrom(JAVA_INT, numbers.toLibrary(variable.get()));
    copyBacks.add(() -> variable.set(numbers.fromLibrary(memory.get(JAVA_INT, 0))));
    return memory.address();
  }

  private long constants(Named[] constants) {
    int[] values =
        Arrays.stream(constants).mapToInt(c -> (int) library.constant(c.cName())).toArray();
    return arena.allocateFrom(JAVA_INT, values).address();
  }

  private long integers(int[] integers, Renumbering numbers) {
    MemorySegment array =
        arrays.allocateFrom(JAVA_INT, Arrays.stream(integers).map(numbers::toLibrary).toArray());
    copyBacks.add(
        () -> Arrays.setAll(integers, i -> numbers.fromLibrary(array.getAtIndex(JAVA_INT, i))));
    return array.address();
  }

  private long wideInteger(LongRef variable, Renumbering numbers) {
    MemorySegment memory = arena.allocateFrom(JAVA_LONG, numbers.toLibrary(variable.get()));
    copyBacks.add(() -> variable.set(numbers.fromLibrary(memory.get(JAVA_LONG, 0))));
    return memory.address();
  }

  private long wideIntegers(long[] integers) {
    MemorySegment array = arrays.allocateFrom(JAVA_LONG, integers);
    copyBacks.add(() -> MemorySegment.ofArray(integers).copyFrom(array));
    return array.address();
  }

  private long pointer(PointerRef variable, boolean isBuffer) {
    MemorySegment memory = arena.allocateFrom(JAVA_LONG, variable.get().address());
    copyBacks.add(() -> variable.set(target(memory.get(JAVA_LONG, 0), isBuffer)));
    return memory.address();
  }

  private MemorySegment target(long address, boolean isBuffer) {
    if (isBuffer
        && library.abi().find(AUTOMATIC).isPresent()
        && address == library.constant(AUTOMATIC)) {
      return Mpi.BUFFER_AUTOMATIC;
    }
    return address == 0 ? MemorySegment.NULL : CFunction.memoryAt(address, Long.MAX_VALUE);
  }
}
