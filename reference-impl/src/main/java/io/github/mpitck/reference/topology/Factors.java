package io.github.mpitck.reference.topology;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.error.MpiError;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The balanced factorization of {@code MPI_Dims_create} (§8.5.2). */
public final class Factors {
  private Factors() {}

  /** The dimensions with each 0 replaced, so that their product is the number of nodes. */
  public static List<Integer> complete(int nodes, List<Integer> dims) {
    int rest = nodes;
    for (int length : dims) {
      if (length < 0 || (length > 0 && rest % length != 0)) {
        throw misfit(nodes, dims);
      }
      rest /= Math.max(length, 1);
    }
    Iterator<Integer> free =
        balanced(rest, Collections.frequency(dims, 0), rest)
            .orElseThrow(() -> misfit(nodes, dims))
            .iterator();
    return dims.stream().map(length -> length == 0 ? free.next() : length).toList();
  }

  /** Falling factors of a product, none above a limit, the greatest being as small as it can be. */
  private static Optional<List<Integer>> balanced(int product, int count, int limit) {
    if (product == 1) {
      return Optional.of(Collections.nCopies(count, 1));
    }
    if (count == 0 || product < 1) {
      return Optional.empty();
    }
    for (int first : divisors(product)) {
      if (first <= limit && Math.pow(first, count) >= product) {
        Optional<List<Integer>> others = balanced(product / first, count - 1, first);
        if (others.isPresent()) {
          return Optional.of(Stream.concat(Stream.of(first), others.get().stream()).toList());
        }
      }
    }
    return Optional.empty();
  }

  private static int[] divisors(int product) {
    return IntStream.rangeClosed(1, (int) Math.sqrt(product))
        .filter(d -> product % d == 0)
        .flatMap(d -> IntStream.of(d, product / d))
        .sorted()
        .toArray();
  }

  private static MpiError misfit(int nodes, List<Integer> dims) {
    return new MpiError(
        ErrorClass.ERR_DIMS, "%d nodes do not fill a grid of %s".formatted(nodes, dims));
  }
}
