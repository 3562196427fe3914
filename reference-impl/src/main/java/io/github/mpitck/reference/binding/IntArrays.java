package io.github.mpitck.reference.binding;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.error.MpiError;
import java.util.Arrays;
import java.util.List;

/** Array arguments, which have to be as long as their counts say. */
final class IntArrays {
  private IntArrays() {}

  /** The first elements of an input. */
  static List<Integer> first(int count, int[] values) {
    requireRoom(count, values);
    return Arrays.stream(values, 0, count).boxed().toList();
  }

  /** Stores values in an output, or as many as the caller says that it has room for. */
  static void store(List<Integer> values, int room, int[] output) {
    requireRoom(room, output);
    for (int i = 0; i < Math.min(room, values.size()); i++) {
      output[i] = values.get(i);
    }
  }

  private static void requireRoom(int count, int[] values) {
    if (count < 0 || count > values.length) {
      throw new MpiError(
          ErrorClass.ERR_ARG,
          "an array of %d is given as one of %d".formatted(values.length, count));
    }
  }
}
