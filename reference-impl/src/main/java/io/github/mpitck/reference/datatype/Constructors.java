package io.github.mpitck.reference.datatype;

import io.github.mpitck.api.Combiner;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The constructors of §5.1.2, §5.1.7 and §5.1.10. Each array has one entry a block.
 *
 * @param large whether the call was of the large-count form, which only decoding can tell
 */
public record Constructors(boolean large) {
  public static final Constructors SMALL = new Constructors(false);
  public static final Constructors LARGE = new Constructors(true);

  public Type contiguous(long count, Type old) {
    Recipe recipe = recipe(Combiner.CONTIGUOUS).withCounts(count).withType(old);
    return run(count, old).madeBy(recipe);
  }

  public Type vector(long count, long length, long stride, Type old) {
    Recipe recipe =
        recipe(Combiner.VECTOR).withCounts(count, length).withOffsets(stride).withType(old);
    // With one block the stride is arbitrary, so it must not overflow.
    long bytes = count > 1 ? Math.multiplyExact(stride, old.extent()) : 0;
    return strided(count, length, bytes, old).madeBy(recipe);
  }

  public Type hvector(long count, long length, long stride, Type old) {
    Recipe recipe =
        recipe(Combiner.HVECTOR).withCounts(count, length).withAddresses(stride).withType(old);
    return strided(count, length, stride, old).madeBy(recipe);
  }

  public Type indexed(long[] lengths, long[] offsets, Type old) {
    Recipe recipe =
        recipe(Combiner.INDEXED)
            .withCounts(offsets.length)
            .withCounts(lengths)
            .withOffsets(offsets)
            .withType(old);
    return blocks(i -> lengths[i], offsets, old.extent(), _ -> old).madeBy(recipe);
  }

  public Type hindexed(long[] lengths, long[] offsets, Type old) {
    Recipe recipe =
        recipe(Combiner.HINDEXED)
            .withCounts(offsets.length)
            .withCounts(lengths)
            .withAddresses(offsets)
            .withType(old);
    return blocks(i -> lengths[i], offsets, 1, _ -> old).madeBy(recipe);
  }

  public Type indexedBlock(long length, long[] offsets, Type old) {
    Recipe recipe =
        recipe(Combiner.INDEXED_BLOCK)
            .withCounts(offsets.length, length)
            .withOffsets(offsets)
            .withType(old);
    return blocks(_ -> length, offsets, old.extent(), _ -> old).madeBy(recipe);
  }

  public Type hindexedBlock(long length, long[] offsets, Type old) {
    Recipe recipe =
        recipe(Combiner.HINDEXED_BLOCK)
            .withCounts(offsets.length, length)
            .withAddresses(offsets)
            .withType(old);
    return blocks(_ -> length, offsets, 1, _ -> old).madeBy(recipe);
  }

  public Type struct(long[] lengths, long[] offsets, List<Type> types) {
    Recipe recipe =
        recipe(Combiner.STRUCT)
            .withCounts(offsets.length)
            .withCounts(lengths)
            .withAddresses(offsets)
            .withTypes(types);
    return blocks(i -> lengths[i], offsets, 1, types::get).madeBy(recipe);
  }

  public Type resized(Type old, long lb, long extent) {
    return old.marked(lb, extent)
        .madeBy(recipe(Combiner.RESIZED).withAddresses(lb, extent).withType(old));
  }

  public Type dup(Type old) {
    Type copy = old.madeBy(recipe(Combiner.DUP).withType(old));
    if (old.isCommitted()) {
      copy.commit();
    }
    return copy;
  }

  private Recipe recipe(Combiner combiner) {
    return new Recipe(combiner, large);
  }

  private static Type run(long count, Type old) {
    return Type.of(List.of(Part.block(0, count, old)));
  }

  private static Type strided(long count, long length, long stride, Type old) {
    return Type.of(List.of(new Part(0, count, stride, run(length, old))));
  }

  private static Type blocks(
      IntFunction<Long> lengths, long[] offsets, long unit, IntFunction<Type> types) {
    return Type.of(
        IntStream.range(0, offsets.length)
            .mapToObj(
                i ->
                    Part.block(
                        Math.multiplyExact(offsets[i], unit), lengths.apply(i), types.apply(i)))
            .toList());
  }
}
