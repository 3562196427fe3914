package io.github.mpitck.reference.binding;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.datatype.ArrayConstructors;
import io.github.mpitck.reference.datatype.Constructors;
import io.github.mpitck.reference.datatype.Type;
import io.github.mpitck.reference.error.MpiError;
import java.util.Arrays;
import java.util.function.Supplier;

/** Making datatypes (§5.1.2 to §5.1.4, §5.1.7, §5.1.10). */
interface TypeConstructorCalls extends Calls {
  @Override
  default Datatype typeContiguous(int count, Datatype old) {
    return make(() -> Constructors.SMALL.contiguous(count, type(old)));
  }

  @Override
  default Datatype typeContiguousC(long count, Datatype old) {
    return make(() -> Constructors.LARGE.contiguous(count, type(old)));
  }

  @Override
  default Datatype typeVector(int count, int length, int stride, Datatype old) {
    return make(() -> Constructors.SMALL.vector(count, length, stride, type(old)));
  }

  @Override
  default Datatype typeVectorC(long count, long length, long stride, Datatype old) {
    return make(() -> Constructors.LARGE.vector(count, length, stride, type(old)));
  }

  @Override
  default Datatype typeCreateHvector(int count, int length, long stride, Datatype old) {
    return make(() -> Constructors.SMALL.hvector(count, length, stride, type(old)));
  }

  @Override
  default Datatype typeCreateHvectorC(long count, long length, long stride, Datatype old) {
    return make(() -> Constructors.LARGE.hvector(count, length, stride, type(old)));
  }

  @Override
  default Datatype typeIndexed(int count, int[] lengths, int[] offsets, Datatype old) {
    return make(
        () -> Constructors.SMALL.indexed(first(count, lengths), first(count, offsets), type(old)));
  }

  @Override
  default Datatype typeIndexedC(long count, long[] lengths, long[] offsets, Datatype old) {
    return make(
        () -> Constructors.LARGE.indexed(first(count, lengths), first(count, offsets), type(old)));
  }

  @Override
  default Datatype typeCreateHindexed(int count, int[] lengths, long[] offsets, Datatype old) {
    return make(
        () -> Constructors.SMALL.hindexed(first(count, lengths), first(count, offsets), type(old)));
  }

  @Override
  default Datatype typeCreateHindexedC(long count, long[] lengths, long[] offsets, Datatype old) {
    return make(
        () -> Constructors.LARGE.hindexed(first(count, lengths), first(count, offsets), type(old)));
  }

  @Override
  default Datatype typeCreateIndexedBlock(int count, int length, int[] offsets, Datatype old) {
    return make(() -> Constructors.SMALL.indexedBlock(length, first(count, offsets), type(old)));
  }

  @Override
  default Datatype typeCreateIndexedBlockC(long count, long length, long[] offsets, Datatype old) {
    return make(() -> Constructors.LARGE.indexedBlock(length, first(count, offsets), type(old)));
  }

  @Override
  default Datatype typeCreateHindexedBlock(int count, int length, long[] offsets, Datatype old) {
    return make(() -> Constructors.SMALL.hindexedBlock(length, first(count, offsets), type(old)));
  }

  @Override
  default Datatype typeCreateHindexedBlockC(long count, long length, long[] offsets, Datatype old) {
    return make(() -> Constructors.LARGE.hindexedBlock(length, first(count, offsets), type(old)));
  }

  @Override
  default Datatype typeCreateStruct(int count, int[] lengths, long[] offsets, Datatype[] types) {
    return make(
        () ->
            Constructors.SMALL.struct(
                first(count, lengths),
                first(count, offsets),
                Arrays.stream(first(count, types)).map(this::type).toList()));
  }

  @Override
  default Datatype typeCreateStructC(long count, long[] lengths, long[] offsets, Datatype[] types) {
    return make(
        () ->
            Constructors.LARGE.struct(
                first(count, lengths),
                first(count, offsets),
                Arrays.stream(first(count, types)).map(this::type).toList()));
  }

  @Override
  default Datatype typeCreateSubarray(
      int ndims, int[] sizes, int[] subsizes, int[] starts, ArrayConstant order, Datatype old) {
    return make(
        () ->
            ArrayConstructors.SMALL.subarray(
                first(ndims, sizes),
                first(ndims, subsizes),
                first(ndims, starts),
                order,
                type(old)));
  }

  @Override
  default Datatype typeCreateSubarrayC(
      int ndims, long[] sizes, long[] subsizes, long[] starts, ArrayConstant order, Datatype old) {
    return make(
        () ->
            ArrayConstructors.LARGE.subarray(
                first(ndims, sizes),
                first(ndims, subsizes),
                first(ndims, starts),
                order,
                type(old)));
  }

  @Override
  default Datatype typeCreateDarray(
      int size,
      int rank,
      int ndims,
      int[] sizes,
      ArrayConstant[] distribs,
      int[] dargs,
      int[] grid,
      ArrayConstant order,
      Datatype old) {
    return make(
        () ->
            ArrayConstructors.SMALL.darray(
                size,
                rank,
                first(ndims, sizes),
                first(ndims, distribs),
                first(ndims, dargs),
                first(ndims, grid),
                order,
                type(old)));
  }

  @Override
  default Datatype typeCreateDarrayC(
      int size,
      int rank,
      int ndims,
      long[] sizes,
      ArrayConstant[] distribs,
      int[] dargs,
      int[] grid,
      ArrayConstant order,
      Datatype old) {
    return make(
        () ->
            ArrayConstructors.LARGE.darray(
                size,
                rank,
                first(ndims, sizes),
                first(ndims, distribs),
                first(ndims, dargs),
                first(ndims, grid),
                order,
                type(old)));
  }

  @Override
  default Datatype typeCreateResized(Datatype old, long lb, long extent) {
    return make(() -> Constructors.SMALL.resized(type(old), lb, extent));
  }

  @Override
  default Datatype typeCreateResizedC(Datatype old, long lb, long extent) {
    return make(() -> Constructors.LARGE.resized(type(old), lb, extent));
  }

  @Override
  default Datatype typeDup(Datatype old) {
    return make(
        () -> {
          Type duplicate = Constructors.SMALL.dup(type(old));
          process().typeLabels.copy(type(old), duplicate);
          return duplicate;
        });
  }

  private Datatype make(Supplier<Type> constructor) {
    return rank()
        .call(
            () -> {
              try {
                return handles().create(new Datatype(), constructor.get());
              } catch (ArithmeticException _) {
                throw new MpiError(
                    ErrorClass.ERR_ARG, "the type's size or bounds do not fit in 64 bits");
              }
            });
  }

  private static long[] first(long count, int[] values) {
    return Arrays.stream(values, 0, within(count, values.length)).asLongStream().toArray();
  }

  private static long[] first(long count, long[] values) {
    return Arrays.copyOf(values, within(count, values.length));
  }

  private static <T> T[] first(long count, T[] values) {
    return Arrays.copyOf(values, within(count, values.length));
  }

  private static int within(long count, int length) {
    if (count < 0 || count > length) {
      throw new MpiError(
          ErrorClass.ERR_COUNT, "the count is %d, for an array of %d".formatted(count, length));
    }
    return (int) count;
  }
}
