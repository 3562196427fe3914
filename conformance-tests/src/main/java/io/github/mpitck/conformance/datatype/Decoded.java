package io.github.mpitck.conformance.datatype;

import io.github.mpitck.api.BadOutputException;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import java.util.Arrays;
import java.util.List;

/** What the two decoding calls say of a derived type. The caller owns the derived types in it. */
record Decoded(
    Combiner combiner,
    List<Long> integers,
    List<Long> addresses,
    List<Long> largeCounts,
    List<Datatype> types) {
  /** What the envelope call says. */
  record Envelope(Combiner combiner, long integers, long addresses, long largeCounts, long types) {
    static Envelope of(Mpi mpi, Binding binding, Datatype type) {
      if (binding == Binding.LARGE_COUNT) {
        var integers = new LongRef();
        var addresses = new LongRef();
        var counts = new LongRef();
        var types = new LongRef();
        Combiner combiner = mpi.typeGetEnvelopeC(type, integers, addresses, counts, types);
        return new Envelope(combiner, integers.get(), addresses.get(), counts.get(), types.get());
      }
      var integers = new IntRef();
      var addresses = new IntRef();
      var types = new IntRef();
      Combiner combiner = mpi.typeGetEnvelope(type, integers, addresses, types);
      return new Envelope(combiner, integers.get(), addresses.get(), 0, types.get());
    }

    String counts() {
      return "%d integers, %d addresses, %d large counts and %d datatypes"
          .formatted(integers, addresses, largeCounts, types);
    }
  }

  /** No test makes a type with more arguments, so a greater number is junk. */
  private static final int MOST_ARGUMENTS = 10_000;

  /** Decodes a type into arrays with so many entries to spare. */
  static Decoded of(Mpi mpi, Binding binding, Datatype type, int spare) {
    Envelope envelope = Envelope.of(mpi, binding, type);
    int[] integers = new int[length(envelope.integers()) + spare];
    long[] addresses = new long[length(envelope.addresses()) + spare];
    long[] counts = new long[length(envelope.largeCounts()) + spare];
    var types = new Datatype[length(envelope.types()) + spare];
    Arrays.fill(integers, Status.JUNK);
    Arrays.fill(addresses, Status.JUNK);
    Arrays.fill(counts, Status.JUNK);
    Arrays.setAll(types, _ -> new Datatype());
    if (binding == Binding.LARGE_COUNT) {
      mpi.typeGetContentsC(
          type,
          integers.length,
          addresses.length,
          counts.length,
          types.length,
          integers,
          addresses,
          counts,
          types);
    } else {
      mpi.typeGetContents(
          type, integers.length, addresses.length, types.length, integers, addresses, types);
    }
    return new Decoded(
        envelope.combiner(),
        Arrays.stream(integers).asLongStream().limit(envelope.integers()).boxed().toList(),
        Arrays.stream(addresses).limit(envelope.addresses()).boxed().toList(),
        Arrays.stream(counts).limit(envelope.largeCounts()).boxed().toList(),
        Arrays.stream(types).limit(envelope.types()).toList());
  }

  private static int length(long count) {
    if (count < 0 || count > MOST_ARGUMENTS) {
      throw new BadOutputException("the envelope asks for an array of " + count);
    }
    return (int) count;
  }
}
