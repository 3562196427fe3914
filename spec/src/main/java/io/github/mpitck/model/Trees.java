package io.github.mpitck.model;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.model.TypeTree.Contiguous;
import io.github.mpitck.model.TypeTree.Dup;
import io.github.mpitck.model.TypeTree.EqualBlocks;
import io.github.mpitck.model.TypeTree.Indexed;
import io.github.mpitck.model.TypeTree.Member;
import io.github.mpitck.model.TypeTree.Resized;
import io.github.mpitck.model.TypeTree.Strided;
import io.github.mpitck.model.TypeTree.Struct;
import io.github.mpitck.model.TypeTree.Subarray;
import io.github.mpitck.model.TypeTree.Window;
import java.util.Arrays;
import java.util.List;

/** Short ways to write a {@link TypeTree}, with the arguments in the order of the constructors. */
public final class Trees {
  private Trees() {}

  public static TypeTree contiguous(int count, TypeTree old) {
    return new Contiguous(count, old);
  }

  public static TypeTree vector(int count, int length, int stride, TypeTree old) {
    return new Strided(Combiner.VECTOR, count, length, stride, old);
  }

  public static TypeTree hvector(int count, int length, long stride, TypeTree old) {
    return new Strided(Combiner.HVECTOR, count, length, stride, old);
  }

  public static TypeTree indexed(List<Long> lengths, List<Long> displacements, TypeTree old) {
    return new Indexed(Combiner.INDEXED, lengths, displacements, old);
  }

  public static TypeTree hindexed(List<Long> lengths, List<Long> displacements, TypeTree old) {
    return new Indexed(Combiner.HINDEXED, lengths, displacements, old);
  }

  public static TypeTree indexedBlock(int length, List<Long> displacements, TypeTree old) {
    return new EqualBlocks(Combiner.INDEXED_BLOCK, length, displacements, old);
  }

  public static TypeTree hindexedBlock(int length, List<Long> displacements, TypeTree old) {
    return new EqualBlocks(Combiner.HINDEXED_BLOCK, length, displacements, old);
  }

  public static TypeTree struct(Member... members) {
    return new Struct(List.of(members));
  }

  public static Member member(int length, long displacement, TypeTree type) {
    return new Member(length, displacement, type);
  }

  public static TypeTree subarray(ArrayConstant order, TypeTree old, Window... windows) {
    return new Subarray(List.of(windows), order, old);
  }

  public static TypeTree resized(TypeTree old, long lb, long extent) {
    return new Resized(old, lb, extent);
  }

  public static TypeTree dup(TypeTree old) {
    return new Dup(old);
  }

  /** An array argument. */
  public static List<Long> array(long... values) {
    return Arrays.stream(values).boxed().toList();
  }
}
