package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.DatatypeRules.BOTTOM_JOINS_VARIABLES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.BOTTOM_WITH_ADDRESSES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.GET_ADDRESS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_AT_BOTTOM;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.Trees.array;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.hindexed;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.struct;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Probe;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Struct;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Absolute addresses and {@code MPI_BOTTOM} (§5.1.5, §5.1.12). */
final class AddressTests {
  private static final int TAG = 6;

  /** The calls that take a typed buffer, by the way that the data leaves and arrives. */
  enum Route {
    SEND,
    BSEND,
    ISEND,
    PERSISTENT,
    MATCHED,
    SENDRECV
  }

  @MpiTest(rules = GET_ADDRESS)
  void addressesInOneArray(Rank me, Mpi mpi) {
    MemorySegment array = me.poisoned(70_002);
    for (long distance : new long[] {0, 1, 7, 4096, 70_001}) {
      me.check(
          GET_ADDRESS,
          () -> mpi.getAddress(array.asSlice(distance)) - mpi.getAddress(array),
          value("distance", distance));
    }
  }

  @MpiTest(rules = BOTTOM_WITH_ADDRESSES)
  void oneArray(Rank me, Mpi mpi, Route route, boolean gaps, @Ints({3, 9000}) int count) {
    TypeTree layout = gaps ? HOLED : INT;
    var types = new Types(me);
    Region source = Region.filled(me, layout, count);
    Region target = Region.poisoned(me, layout, count);
    Datatype from =
        types.committed(hindexed(array(1), array(mpi.getAddress(source.buf())), layout));
    Datatype to = types.committed(struct(member(1, mpi.getAddress(target.buf()), layout)));
    me.check(BOTTOM_WITH_ADDRESSES, () -> move(me, route, from, to, count));
    me.check(BOTTOM_WITH_ADDRESSES, () -> target, Region.holding(source.message()));
  }

  @MpiTest(rules = BOTTOM_JOINS_VARIABLES)
  void separateVariables(Rank me, Mpi mpi, Route route) {
    List<TypeTree> layouts = List.of(HOLED, DOUBLE, contiguous(5, CHAR));
    var sources = new ArrayList<Region>();
    var targets = new ArrayList<Region>();
    for (TypeTree layout : layouts) {
      // In front, so that the type maps do not follow the order of allocation.
      sources.addFirst(Region.filled(me, layout, 2).refill(sources.size() + 1));
      targets.addFirst(Region.poisoned(me, layout, 2));
    }
    var types = new Types(me);
    Function<List<Region>, Datatype> joined =
        regions ->
            types.committed(
                new Struct(
                    regions.stream()
                        .map(r -> member(r.count(), mpi.getAddress(r.buf()), r.tree()))
                        .toList()));
    me.check(
        BOTTOM_JOINS_VARIABLES,
        () -> move(me, route, joined.apply(sources), joined.apply(targets), 1));
    for (int i = 0; i < layouts.size(); i++) {
      Region target = targets.get(i);
      me.check(BOTTOM_JOINS_VARIABLES, () -> target, Region.holding(sources.get(i).message()));
    }
  }

  @MpiTest(rules = PACK_AT_BOTTOM)
  void packingAtBottom(
      Rank me, Mpi mpi, Binding binding, boolean external, @Ints({1, 3}) int count) {
    var types = new Types(me);
    Region source = Region.filled(me, HOLED, count);
    Region target = Region.poisoned(me, HOLED, count);
    Datatype from = types.committed(hindexed(array(1), array(mpi.getAddress(source.buf())), HOLED));
    Datatype to = types.committed(hindexed(array(1), array(mpi.getAddress(target.buf())), HOLED));
    int bytes = source.footprint().dataBytes();
    Unit unit = external ? Unit.external(me, binding, bytes) : Unit.forBytes(me, binding, bytes);
    me.check(
        PACK_AT_BOTTOM,
        () -> {
          unit.pack(Mpi.BOTTOM, count, from).rewind().unpack(Mpi.BOTTOM, count, to);
          return target;
        },
        Region.holding(source.message()));
  }

  /** The two ranks hold equal data and swap it. */
  private static void move(Rank me, Route route, Datatype from, Datatype to, int count) {
    Mpi mpi = me.mpi();
    Comm comm = me.comm();
    int peer = 1 - me.rank();
    switch (route) {
      case SENDRECV ->
          mpi.sendrecv(
              Mpi.BOTTOM,
              count,
              from,
              peer,
              TAG,
              Mpi.BOTTOM,
              count,
              to,
              peer,
              TAG,
              comm,
              Status.IGNORE);
      case SEND -> {
        Request receive = mpi.irecv(Mpi.BOTTOM, count, to, peer, TAG, comm);
        mpi.send(Mpi.BOTTOM, count, from, peer, TAG, comm);
        await(me, receive);
      }
      case BSEND -> {
        me.attachBuffer();
        mpi.bsend(Mpi.BOTTOM, count, from, peer, TAG, comm);
        mpi.recv(Mpi.BOTTOM, count, to, peer, TAG, comm, Status.IGNORE);
      }
      case ISEND -> {
        Request send = mpi.isend(Mpi.BOTTOM, count, from, peer, TAG, comm);
        mpi.recv(Mpi.BOTTOM, count, to, peer, TAG, comm, Status.IGNORE);
        await(me, send);
      }
      case MATCHED -> {
        Request send = mpi.issend(Mpi.BOTTOM, count, from, peer, TAG, comm);
        mpi.mrecv(
            Mpi.BOTTOM, count, to, me.probe(Probe.MPROBE, peer, TAG).message(), Status.IGNORE);
        await(me, send);
      }
      case PERSISTENT -> {
        List<Request> both =
            List.of(
                mpi.recvInit(Mpi.BOTTOM, count, to, peer, TAG, comm),
                mpi.sendInit(Mpi.BOTTOM, count, from, peer, TAG, comm));
        both.forEach(mpi::start);
        both.forEach(request -> await(me, request));
        both.forEach(mpi::requestFree);
      }
    }
  }

  private static void await(Rank me, Request request) {
    me.poll(() -> Completion.WAIT.call(me.mpi(), request, me.status()));
  }
}
