package io.github.mpitck.nativempi.system;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;

/**
 * A C function whose parameters and result are all integers or pointers, as MPI's are.
 *
 * <p>The 64-bit Linux calling conventions give each such argument a register or a stack word of its
 * own, and leave it to the caller to clean up. So one call shape serves every function, and surplus
 * arguments are never looked at. Linking a shape for each would cost 2 ms a function in every rank.
 */
@SuppressWarnings("restricted")
public record CFunction(long address) {
  /** More than any MPI procedure has. */
  public static final int MAX_ARGUMENTS = 14;

  /** As many as any MPI callback has, and all in registers. */
  private static final int CALLBACK_ARGUMENTS = 6;

  private static final MethodHandle DOWNCALL =
      Linker.nativeLinker().downcallHandle(shape(MAX_ARGUMENTS));

  /** The Java side of a function that C calls. It must not throw. */
  public interface Body {
    /**
     * Takes the integers and pointers in order, and the first {@code double}, which travels in a
     * register of another kind. Whatever the function does not really have is junk.
     */
    long apply(long[] words, double real);
  }

  /** A function of the C library. */
  static CFunction libc(String name) {
    return new CFunction(Linker.nativeLinker().defaultLookup().findOrThrow(name).address());
  }

  /** A C function that runs Java code. It lasts as long as the process. */
  public static CFunction of(Body body) {
    try {
      MethodHandle target =
          MethodHandles.lookup()
              .findVirtual(
                  Body.class,
                  "apply",
                  MethodType.methodType(long.class, long[].class, double.class))
              .bindTo(body)
              .asCollector(0, long[].class, CALLBACK_ARGUMENTS);
      return new CFunction(
          Linker.nativeLinker()
              .upcallStub(
                  target,
                  shape(CALLBACK_ARGUMENTS).appendArgumentLayouts(JAVA_DOUBLE),
                  Arena.global())
              .address());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Body.apply is missing", e);
    }
  }

  /** The memory at an address, which the caller knows to be valid. */
  public static MemorySegment memoryAt(long address, long bytes) {
    return MemorySegment.ofAddress(address).reinterpret(bytes);
  }

  /** Calls the function. Of an {@code int} result only the low 32 bits count. */
  public long call(long... arguments) {
    long[] a = Arrays.copyOf(arguments, MAX_ARGUMENTS);
    try {
      return (long)
          DOWNCALL.invokeExact(
              MemorySegment.ofAddress(address),
              a[0],
              a[1],
              a[2],
              a[3],
              a[4],
              a[5],
              a[6],
              a[7],
              a[8],
              a[9],
              a[10],
              a[11],
              a[12],
              a[13]);
    } catch (Throwable e) {
      throw new LinkageError("a native call could not be made", e);
    }
  }

  private static FunctionDescriptor shape(int arguments) {
    var words = new MemoryLayout[arguments];
    Arrays.fill(words, JAVA_LONG);
    return FunctionDescriptor.of(JAVA_LONG, words);
  }
}
