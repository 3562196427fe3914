package io.github.mpitck.reference.binding;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.reference.datatype.PredefinedTypes;
import io.github.mpitck.reference.datatype.Recipe;
import io.github.mpitck.reference.datatype.Span;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.BiConsumer;

/** Committing, freeing, measuring and decoding datatypes (§5.1.5 to §5.1.13). */
interface DatatypeCalls extends TypeConstructorCalls, PackCalls {
  @Override
  default int valueOf(ArrayConstant constant) {
    return Recipe.numberOf(constant);
  }

  @Override
  default long getAddress(MemorySegment location) {
    return rank()
        .call(
            () -> {
              if (!location.isNative()) {
                throw new MpiError(ErrorClass.ERR_BUFFER, "memory on the Java heap has no address");
              }
              return location.equals(BOTTOM) ? 0 : location.address();
            });
  }

  @Override
  default void typeCommit(Datatype datatype) {
    rank().run(() -> type(datatype).commit());
  }

  @Override
  default void typeFree(Datatype datatype) {
    rank()
        .run(
            () -> {
              if (type(datatype).recipe().combiner() == Combiner.NAMED) {
                throw new MpiError(ErrorClass.ERR_TYPE, datatype + " cannot be freed");
              }
              try {
                process().typeLabels.forget(type(datatype));
              } finally {
                handles().free(datatype);
              }
            });
  }

  @Override
  default int typeSize(Datatype datatype) {
    long size = typeSizeC(datatype);
    return size > Integer.MAX_VALUE ? UNDEFINED : (int) size;
  }

  @Override
  default long typeSizeX(Datatype datatype) {
    return typeSizeC(datatype);
  }

  @Override
  default long typeSizeC(Datatype datatype) {
    return rank().call(() -> type(datatype).size());
  }

  @Override
  default void typeGetExtent(Datatype datatype, LongRef lb, LongRef extent) {
    typeGetExtentC(datatype, lb, extent);
  }

  @Override
  default void typeGetExtentX(Datatype datatype, LongRef lb, LongRef extent) {
    typeGetExtentC(datatype, lb, extent);
  }

  @Override
  default void typeGetExtentC(Datatype datatype, LongRef lb, LongRef extent) {
    rank().run(() -> report(type(datatype).bounds(), lb, extent));
  }

  @Override
  default void typeGetTrueExtent(Datatype datatype, LongRef lb, LongRef extent) {
    typeGetTrueExtentC(datatype, lb, extent);
  }

  @Override
  default void typeGetTrueExtentX(Datatype datatype, LongRef lb, LongRef extent) {
    typeGetTrueExtentC(datatype, lb, extent);
  }

  @Override
  default void typeGetTrueExtentC(Datatype datatype, LongRef lb, LongRef extent) {
    rank().run(() -> report(type(datatype).trueBounds(), lb, extent));
  }

  @Override
  default Combiner typeGetEnvelope(
      Datatype datatype, IntRef integers, IntRef addresses, IntRef datatypes) {
    Recipe recipe = rank().call(() -> smallRecipe(datatype));
    integers.set(recipe.integers().size());
    addresses.set(recipe.addresses().size());
    datatypes.set(recipe.types().size());
    return recipe.combiner();
  }

  @Override
  default Combiner typeGetEnvelopeC(
      Datatype datatype,
      LongRef integers,
      LongRef addresses,
      LongRef largeCounts,
      LongRef datatypes) {
    Recipe recipe = rank().call(() -> type(datatype).recipe());
    integers.set(recipe.integers().size());
    addresses.set(recipe.addresses().size());
    largeCounts.set(recipe.largeCounts().size());
    datatypes.set(recipe.types().size());
    return recipe.combiner();
  }

  @Override
  default void typeGetContents(
      Datatype datatype,
      int maxIntegers,
      int maxAddresses,
      int maxDatatypes,
      int[] integers,
      long[] addresses,
      Datatype[] datatypes) {
    rank().run(() -> smallRecipe(datatype));
    typeGetContentsC(
        datatype,
        maxIntegers,
        maxAddresses,
        0,
        maxDatatypes,
        integers,
        addresses,
        new long[0],
        datatypes);
  }

  @Override
  default void typeGetContentsC(
      Datatype datatype,
      long maxIntegers,
      long maxAddresses,
      long maxLargeCounts,
      long maxDatatypes,
      int[] integers,
      long[] addresses,
      long[] largeCounts,
      Datatype[] datatypes) {
    rank()
        .run(
            () -> {
              Recipe recipe = type(datatype).recipe();
              if (recipe.combiner() == Combiner.NAMED) {
                throw new MpiError(ErrorClass.ERR_TYPE, datatype + " has no contents");
              }
              fill(recipe.integers(), maxIntegers, (value, i) -> integers[i] = value.intValue());
              fill(recipe.addresses(), maxAddresses, (value, i) -> addresses[i] = value);
              fill(recipe.largeCounts(), maxLargeCounts, (value, i) -> largeCounts[i] = value);
              fill(
                  recipe.types(),
                  maxDatatypes,
                  (type, i) ->
                      PredefinedTypes.handleOf(type)
                          .ifPresentOrElse(
                              datatypes[i]::setValue,
                              () -> handles().create(datatypes[i], type.copy())));
            });
  }

  private Recipe smallRecipe(Datatype datatype) {
    Recipe recipe = type(datatype).recipe();
    if (!recipe.largeCounts().isEmpty()) {
      throw new MpiError(ErrorClass.ERR_TYPE, "only the large-count form can decode this type");
    }
    return recipe;
  }

  private static <T> void fill(List<T> values, long room, BiConsumer<T, Integer> store) {
    if (room < values.size()) {
      throw new MpiError(
          ErrorClass.ERR_ARG, "%d values do not fit in %d".formatted(values.size(), room));
    }
    for (int i = 0; i < values.size(); i++) {
      store.accept(values.get(i), i);
    }
  }

  private static void report(Span bounds, LongRef lb, LongRef extent) {
    lb.set(bounds.low());
    extent.set(bounds.extent());
  }
}
