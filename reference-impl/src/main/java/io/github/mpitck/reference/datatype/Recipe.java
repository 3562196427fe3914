package io.github.mpitck.reference.datatype;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.reference.error.MpiError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The arguments of a constructor call, sorted as decoding returns them (§5.1.13). */
public final class Recipe {
  private final Combiner combiner;
  private final boolean large;
  private final List<Long> integers = new ArrayList<>();
  private final List<Long> addresses = new ArrayList<>();
  private final List<Long> largeCounts = new ArrayList<>();
  private final List<Type> types = new ArrayList<>();

  /** Starts the record of a call, which is of the large-count form or not. */
  Recipe(Combiner combiner, boolean large) {
    this.combiner = combiner;
    this.large = large;
  }

  /** The number that decoding gives for a constant. */
  public static int numberOf(ArrayConstant constant) {
    return switch (constant) {
      case ORDER_C -> 12;
      case ORDER_FORTRAN -> 15;
      case DISTRIBUTE_NONE -> 16;
      case DISTRIBUTE_BLOCK -> 17;
      case DISTRIBUTE_CYCLIC -> 18;
      case DISTRIBUTE_DFLT_DARG -> Mpi.DISTRIBUTE_DFLT_DARG;
    };
  }

  public Combiner combiner() {
    return combiner;
  }

  public List<Long> integers() {
    return Collections.unmodifiableList(integers);
  }

  public List<Long> addresses() {
    return Collections.unmodifiableList(addresses);
  }

  public List<Long> largeCounts() {
    return Collections.unmodifiableList(largeCounts);
  }

  public List<Type> types() {
    return Collections.unmodifiableList(types);
  }

  /** Adds arguments that are an int in both forms. */
  Recipe withIntegers(long... values) {
    return add(integers, values);
  }

  /** Adds arguments that may not be negative, and are an int in the small form. */
  Recipe withCounts(long... values) {
    if (Arrays.stream(values).anyMatch(value -> value < 0)) {
      throw new MpiError(ErrorClass.ERR_COUNT, "a count is negative: " + Arrays.toString(values));
    }
    return withOffsets(values);
  }

  /** Adds arguments that may be negative, and are an int in the small form. */
  Recipe withOffsets(long... values) {
    return add(large ? largeCounts : integers, values);
  }

  /** Adds arguments that are an address in the small form. */
  Recipe withAddresses(long... values) {
    return add(large ? largeCounts : addresses, values);
  }

  Recipe withTypes(List<Type> values) {
    types.addAll(values);
    return this;
  }

  Recipe withType(Type value) {
    return withTypes(List.of(value));
  }

  private Recipe add(List<Long> list, long[] values) {
    Arrays.stream(values).forEach(list::add);
    return this;
  }
}
