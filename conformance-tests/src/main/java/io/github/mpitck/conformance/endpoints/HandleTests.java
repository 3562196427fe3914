package io.github.mpitck.conformance.endpoints;

import static io.github.mpitck.conformance.endpoints.EndpointsRules.ATTRIBUTES_NOT_INHERITED;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.COUNTS_MAY_DIFFER;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.CREATION_AT_ANY_LEVEL;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.EVERY_ENDPOINT_JOINS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.FREED_ONE_BY_ONE;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.HANDLE_NAMES_ENDPOINT;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.HANDLE_RANKS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.INTERCOMMUNICATOR_PARENT;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.NEGATIVE_COUNT;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.ONE_COMMUNICATOR;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.ONE_EACH_IS_CONGRUENT;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.TOO_MANY_ENDPOINTS;
import static io.github.mpitck.conformance.endpoints.Mail.TAG;
import static io.github.mpitck.conformance.endpoints.Team.outcomeOf;
import static io.github.mpitck.conformance.endpoints.Team.raises;
import static io.github.mpitck.harness.test.Expect.value;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Comparison;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.test.Expect;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Sizes;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code MPI_Comm_create_endpoints}. */
final class HandleTests {
  @MpiTest(
      rules = {ONE_COMMUNICATOR, COUNTS_MAY_DIFFER, HANDLE_RANKS},
      threads = ThreadLevel.MULTIPLE)
  void handlesFormOneCommunicator(
      Rank me,
      Mpi mpi,
      Counts counts,
      boolean reversedParent,
      @Sizes({Sizes.SMALL, Sizes.MEDIUM}) int bytes) {
    Comm parent = me.freedAfterTest(mpi.commSplit(me.comm(), 0, reversedParent ? -me.rank() : 0));
    int process = mpi.commRank(parent);
    List<Comm> own = create(me, parent, counts.of(process));
    me.check(
        COUNTS_MAY_DIFFER,
        () -> own.stream().map(mpi::commSize).toList(),
        value("the sizes", Collections.nCopies(own.size(), counts.total())));
    me.check(
        HANDLE_RANKS,
        () -> own.stream().map(mpi::commRank).toList(),
        value("the ranks", counts.ranksOf(process)));
    me.check(
        ONE_COMMUNICATOR,
        () -> Team.run(me, own.size(), i -> new Mail(mpi, own.get(i), bytes).greetAll().get()),
        Mail.allDelivered());
  }

  @MpiTest(rules = COUNTS_MAY_DIFFER)
  void zeroYieldsNoHandle(Rank me, Mpi mpi, @Ints({0, 1}) int without) {
    Comm[] handles = variables(2);
    mpi.commCreateEndpoints(me.comm(), me.is(without) ? 0 : 2, Info.NULL, handles);
    if (me.is(without)) {
      me.check(COUNTS_MAY_DIFFER, () -> handles[0], Expect.handle(new Comm()));
    } else {
      Arrays.stream(handles).forEach(me::freedAfterTest);
      me.check(COUNTS_MAY_DIFFER, () -> mpi.commSize(handles[1]), value("size", 2));
    }
  }

  @MpiTest(rules = HANDLE_NAMES_ENDPOINT, threads = ThreadLevel.SERIALIZED)
  void anyThreadMayUseAHandle(Rank me, Mpi mpi) {
    List<Comm> own = create(me, me.comm(), 2);
    Supplier<List<Integer>> ranks = () -> own.stream().map(mpi::commRank).toList();
    me.check(
        HANDLE_NAMES_ENDPOINT, () -> Team.elsewhere(me, ranks), value("the ranks", ranks.get()));
    // Another thread starts what this one finishes.
    var started = Team.elsewhere(me, () -> greetAll(mpi, own, Sizes.SMALL));
    me.check(
        HANDLE_NAMES_ENDPOINT,
        () -> started.stream().map(Supplier::get).toList(),
        Mail.allDelivered());
  }

  @MpiTest(rules = CREATION_AT_ANY_LEVEL)
  void oneThreadActsForAll(
      Rank me, Mpi mpi, Counts counts, @Sizes({Sizes.SMALL, Sizes.LARGE}) int bytes) {
    me.check(
        CREATION_AT_ANY_LEVEL,
        () ->
            greetAll(mpi, create(me, me.comm(), counts.of(me.rank())), bytes).stream()
                .map(Supplier::get)
                .toList(),
        Mail.allDelivered());
  }

  @MpiTest(rules = EVERY_ENDPOINT_JOINS, threads = ThreadLevel.MULTIPLE)
  void collectivesNeedEveryEndpoint(Rank me, Mpi mpi, @Ints({0, 1}) int late) {
    List<Comm> own = create(me, me.comm(), 2);
    me.check(
        EVERY_ENDPOINT_JOINS,
        () -> Team.holdsBack(me, late, i -> mpi.barrier(own.get(i))),
        Team.heldBack());
    List<Comm> halves = Team.run(me, 2, i -> mpi.commSplit(own.get(i), i, -me.rank()));
    halves.forEach(me::freedAfterTest);
    me.check(
        EVERY_ENDPOINT_JOINS,
        () -> halves.stream().map(mpi::commRank).toList(),
        value("the ranks", Collections.nCopies(2, 1 - me.rank())));
    me.check(
        EVERY_ENDPOINT_JOINS,
        () -> Team.run(me, 2, i -> new Mail(mpi, halves.get(i)).greetAll().get()),
        Mail.allDelivered());
  }

  @MpiTest(rules = FREED_ONE_BY_ONE)
  void oneThreadFreesThemAll(Rank me, Mpi mpi, @Ints({0, 1, 2}) int kept) {
    Comm[] own = variables(3);
    mpi.commCreateEndpoints(me.comm(), own.length, Info.NULL, own);
    for (int i = 0; i < own.length; i++) {
      if (i != kept) {
        checkFree(me, own[i]);
      }
    }
    var mail = new Mail(mpi, own[kept]);
    int peer = (me.is(0) ? own.length : 0) + kept;
    me.check(
        FREED_ONE_BY_ONE,
        () -> {
          Mail.Pending receive = mail.irecv(peer, TAG);
          mail.send(1, peer, TAG);
          return mail.await(receive);
        },
        value("the arrival of", mail.arrival(1, peer, TAG)));
    checkFree(me, own[kept]);
  }

  @MpiTest(rules = ATTRIBUTES_NOT_INHERITED)
  void attributesStayWithTheParent(Rank me, @Ints({1, 2}) int count) {
    var tags = new Tags(me);
    tags.set(me.comm(), 5);
    List<Comm> own = create(me, me.comm(), count);
    me.check(
        ATTRIBUTES_NOT_INHERITED,
        () -> own.stream().map(tags::get).toList(),
        value("the attributes", Collections.nCopies(count, "none")));
    me.check(ATTRIBUTES_NOT_INHERITED, tags::copies, value("calls of the copy function:", 0));
  }

  @MpiTest(rules = ONE_EACH_IS_CONGRUENT)
  void oneEachIsLikeTheParent(Rank me, Mpi mpi) {
    Comm own = create(me, me.comm(), 1).getFirst();
    me.check(
        ONE_EACH_IS_CONGRUENT,
        () -> mpi.commCompare(own, me.comm()),
        value("the comparison", Comparison.CONGRUENT));
  }

  @MpiTest(rules = NEGATIVE_COUNT)
  void negativeCount(Rank me, Mpi mpi) {
    me.check(
        NEGATIVE_COUNT,
        () -> outcomeOf(() -> mpi.commCreateEndpoints(me.comm(), -1, Info.NULL, variables(1))),
        raises(ErrorClass.ERR_ARG));
  }

  @MpiTest(rules = TOO_MANY_ENDPOINTS)
  void moreThanTheLibraryHas(Rank me, Mpi mpi) {
    Comm[] own = variables(100_000);
    String outcome =
        outcomeOf(() -> mpi.commCreateEndpoints(me.comm(), own.length, Info.NULL, own));
    if (outcome.equals(ErrorClass.SUCCESS.cName())) {
      Arrays.stream(own).forEach(me::freedAfterTest);
    } else {
      me.check(TOO_MANY_ENDPOINTS, () -> outcome, raises(ErrorClass.ERR_ENDPOINTS));
    }
  }

  @MpiTest(rules = INTERCOMMUNICATOR_PARENT)
  void intercommunicatorAsTheParent(Rank me, Mpi mpi) {
    Comm bridge =
        me.freedAfterTest(mpi.intercommCreate(Comm.SELF, 0, me.comm(), 1 - me.rank(), TAG));
    me.check(
        INTERCOMMUNICATOR_PARENT,
        () -> outcomeOf(() -> create(me, bridge, 1)),
        raises(ErrorClass.ERR_COMM));
  }

  private static void checkFree(Rank me, Comm handle) {
    me.check(
        FREED_ONE_BY_ONE,
        () -> {
          me.mpi().commFree(handle);
          return handle;
        },
        Expect.handle(Comm.NULL));
  }

  private static List<Supplier<List<String>>> greetAll(Mpi mpi, List<Comm> handles, int bytes) {
    return handles.stream().map(handle -> new Mail(mpi, handle, bytes).greetAll()).toList();
  }

  private static List<Comm> create(Rank me, Comm parent, int count) {
    Comm[] handles = variables(count);
    me.mpi().commCreateEndpoints(parent, count, Info.NULL, handles);
    return Arrays.stream(handles).map(me::freedAfterTest).toList();
  }

  private static Comm[] variables(int count) {
    return Stream.generate(Comm::new).limit(count).toArray(Comm[]::new);
  }
}
