package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.DatatypeRules.COMMIT_EVENS_OUT_COST;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Measurement;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times the commit and the packing of one type map that is declared in several ways. */
final class CommitCostTests {
  private static final int BLOCKS = 4096;
  private static final int INTS = 1;
  private static final int ITEMS = 16;
  private static final int ROUNDS = 15;

  /** Enough for the JVM to compile the path of a call. */
  private static final int WARM_UPS = 1000;

  private static final int PACKED_BYTES = ITEMS * BLOCKS * INTS * Integer.BYTES;

  private static final String METHOD =
      """
      Each type has %d blocks of %d MPI_INT, which touch (solid) or leave a gap of one block (strided). \
      A pack is one MPI_Pack of %d items, %d KiB. In each of %d rounds every declaration is constructed, \
      committed, packed twice and freed. A figure is the fastest round, less the fastest of the same call \
      with nothing to do (one block, a second commit, no items), which takes out the cost of calling from \
      Java. Its noise is the gap from the fastest to the fourth fastest round, the larger of the two.\
      """
          .formatted(BLOCKS, INTS, ITEMS, PACKED_BYTES / 1024, ROUNDS);

  enum Layout {
    SOLID,
    STRIDED
  }

  /** The calls that are timed for one declaration, each beside one that has nothing to do. */
  private record Trial(
      String name,
      IntFunction<Datatype> constructor,
      Timing construct,
      Timing commit,
      Timing firstPack,
      Timing pack) {
    Trial(String name, IntFunction<Datatype> constructor) {
      this(name, constructor, new Timing(), new Timing(), new Timing(), new Timing());
    }

    Stream<Measurement.Figure> figures() {
      return Stream.of(
          construct.figure(name, "construct"),
          commit.figure(name, "commit"),
          firstPack.figure(name, "first pack"),
          pack.figure(name, "pack"));
    }
  }

  @MpiTest(rules = COMMIT_EVENS_OUT_COST)
  void equalLayoutsAreTimed(Rank me, Layout layout) {
    if (me.is(0)) {
      me.measure(COMMIT_EVENS_OUT_COST, () -> measure(me, declarations(me.mpi(), layout)));
    }
  }

  /** The plainest is first. Each constructor takes a number of blocks. */
  private static List<Trial> declarations(Mpi mpi, Layout layout) {
    int stride = layout == Layout.SOLID ? INTS : 2 * INTS;
    int[] lengths = IntStream.generate(() -> INTS).limit(BLOCKS).toArray();
    int[] places = IntStream.range(0, BLOCKS).map(i -> i * stride).toArray();
    long[] offsets =
        Arrays.stream(places).mapToLong(place -> (long) place * Integer.BYTES).toArray();
    Datatype[] members = Collections.nCopies(BLOCKS, Datatype.INT).toArray(Datatype[]::new);
    var trials = new ArrayList<Trial>();
    if (layout == Layout.SOLID) {
      trials.add(new Trial("contiguous", n -> mpi.typeContiguous(n * INTS, Datatype.INT)));
    }
    trials.add(new Trial("vector", n -> mpi.typeVector(n, INTS, stride, Datatype.INT)));
    trials.add(new Trial("indexed", n -> mpi.typeIndexed(n, lengths, places, Datatype.INT)));
    trials.add(new Trial("struct", n -> mpi.typeCreateStruct(n, lengths, offsets, members)));
    return trials;
  }

  /** The declarations take turns, so that a busy moment of the machine touches them all alike. */
  private static Measurement measure(Rank me, List<Trial> trials) {
    Mpi mpi = me.mpi();
    MemorySegment data = me.poisoned(2L * PACKED_BYTES);
    // A library may add a header.
    int room = mpi.packSize(PACKED_BYTES / Integer.BYTES, Datatype.INT, me.comm());
    MemorySegment packed = me.poisoned(room);
    ObjIntConsumer<Datatype> pack =
        (type, items) -> {
          var position = new IntRef();
          position.set(0);
          mpi.pack(data, items, type, packed, room, position, me.comm());
        };
    Datatype idle = me.committed(mpi.typeContiguous(1, Datatype.INT));
    Runnable warmUp =
        () -> {
          mpi.typeCommit(idle);
          pack.accept(idle, 0);
        };
    IntStream.range(0, WARM_UPS).forEach(_ -> warmUp.run());
    for (int round = 0; round < ROUNDS; round++) {
      for (Trial trial : trials) {
        var type = new Datatype();
        var stub = new Datatype();
        trial
            .construct()
            .add(
                () -> type.assign(trial.constructor().apply(BLOCKS)),
                () -> stub.assign(trial.constructor().apply(1)));
        // Passing the long arrays has pushed the path of a call out of the caches.
        warmUp.run();
        trial.commit().add(() -> mpi.typeCommit(type), () -> mpi.typeCommit(type));
        trial.firstPack().add(() -> pack.accept(type, ITEMS), () -> pack.accept(type, 0));
        trial.pack().add(() -> pack.accept(type, ITEMS), () -> pack.accept(type, 0));
        mpi.typeFree(type);
        mpi.typeFree(stub);
      }
    }
    return new Measurement(METHOD, trials.stream().flatMap(Trial::figures).toList());
  }
}
