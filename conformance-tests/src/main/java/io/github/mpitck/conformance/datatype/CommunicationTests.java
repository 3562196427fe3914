package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.api.ArrayConstant.ORDER_C;
import static io.github.mpitck.conformance.datatype.DatatypeRules.ANY_RECEIVE_TAKES_DERIVED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.ANY_SEND_TAKES_DERIVED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.COUNT_CONCATENATES;
import static io.github.mpitck.conformance.datatype.DatatypeRules.EMPTY_TYPE_TRANSFERS;
import static io.github.mpitck.conformance.datatype.DatatypeRules.GAPS_UNTOUCHED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SHORT_MESSAGE;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SHORT_MESSAGE_INTO_PAIR;
import static io.github.mpitck.conformance.datatype.DatatypeRules.SIGNATURE_DECIDES_MATCH;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.conformance.datatype.Samples.MIXED;
import static io.github.mpitck.conformance.datatype.Samples.PADDED;
import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.BasicType.LONG_LONG;
import static io.github.mpitck.model.BasicType.SHORT;
import static io.github.mpitck.model.Trees.array;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.indexed;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.struct;
import static io.github.mpitck.model.Trees.subarray;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Peer;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.model.PairType;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Member;
import io.github.mpitck.model.TypeTree.Struct;
import io.github.mpitck.model.TypeTree.Window;
import io.github.mpitck.model.Typemap;
import java.util.List;
import java.util.stream.Stream;

/** Derived types in sends and receives (§5.1.11). */
final class CommunicationTests {
  /** Ways to write twelve ints. */
  private static final List<Member> TWELVE_INTS =
      List.of(
          member(12, 0, INT),
          member(4, 0, HOLED),
          member(1, 0, contiguous(3, contiguous(4, INT))),
          member(6, 0, PairType.TWO_INT),
          member(2, 0, indexed(array(1, 5), array(7, 0), INT)),
          member(1, 0, struct(member(1, 80, HOLED), member(9, 0, INT))),
          member(3, 0, subarray(ORDER_C, INT, new Window(3, 2, 1), new Window(3, 2, 0))));

  /** Ways to write a double and an int, four times. */
  private static final List<Member> FOUR_PAIRS =
      List.of(
          member(4, 0, struct(member(1, 0, DOUBLE), member(1, 8, INT))),
          member(4, 0, struct(member(1, 8, DOUBLE), member(1, 0, INT))),
          member(4, 0, PairType.DOUBLE_INT),
          member(2, 0, vector(2, 1, 2, PairType.DOUBLE_INT)),
          member(
              1,
              0,
              struct(
                  member(1, 0, DOUBLE),
                  member(3, 8, struct(member(1, 0, INT), member(1, 8, DOUBLE))),
                  member(1, 60, INT))));

  @MpiTest(rules = {ANY_SEND_TAKES_DERIVED, GAPS_UNTOUCHED})
  void everySend(Rank me, Mode mode, Form form, @Ints({3, 5000}) int count) {
    var crossing = Crossing.ofInts(me, count);
    crossing.send.as(mode, form);
    me.check(ANY_SEND_TAKES_DERIVED, () -> crossing.mine().startInTurn());
    finish(me, crossing, ANY_SEND_TAKES_DERIVED);
  }

  @MpiTest(rules = {ANY_RECEIVE_TAKES_DERIVED, GAPS_UNTOUCHED})
  void everyReceive(Rank me, ReceiveCall call, @Ints({3, 500, 20_000}) int count) {
    var crossing = Crossing.ofInts(me, count);
    crossing.receive.as(call);
    if (me.is(0)) {
      crossing.awaitArrival();
    }
    finish(me, crossing, ANY_RECEIVE_TAKES_DERIVED);
  }

  /** Items of 21 bytes, so that the fragments of a long message end inside elements. */
  @MpiTest(rules = {COUNT_CONCATENATES, GAPS_UNTOUCHED})
  void manyItemsOfMixedTypes(Rank me, @Ints({2, 401, 60_001}) int count) {
    var crossing =
        new Crossing(
            me,
            MIXED,
            count,
            struct(
                member(2, 0, INT),
                member(3, 8, CHAR),
                member(1, 16, LONG_LONG),
                member(1, 24, SHORT)),
            count);
    crossing.mine().startInTurn();
    finish(me, crossing, COUNT_CONCATENATES);
  }

  @MpiTest(rules = COUNT_CONCATENATES)
  void severalItems(Rank me, @Ints({0, 2, 5}) int count) {
    var has = new Has(me);
    has.each(
        COUNT_CONCATENATES,
        has.map(count),
        Samples.ordinary(me).stream().filter(tree -> tree.typemap().markers().isEmpty()).toList());
  }

  @MpiTest(rules = GAPS_UNTOUCHED)
  void gapsAndPadding(Rank me, @Ints({1, 3}) int count) {
    var has = new Has(me);
    has.each(
        GAPS_UNTOUCHED,
        has.untouchedGaps(count),
        Stream.of(
                Samples.OLD_TYPES,
                Samples.around(PADDED),
                Stream.of(Disguise.values()).map(Disguise::tree).toList())
            .flatMap(List::stream)
            .toList());
  }

  @MpiTest(rules = SIGNATURE_DECIDES_MATCH)
  void everySpellingMatchesEveryOther(Rank me, boolean mixed) {
    List<Member> spellings = mixed ? FOUR_PAIRS : TWELVE_INTS;
    for (Member from : spellings) {
      for (Member to : spellings) {
        new Crossing(me, from.type(), from.length(), to.type(), to.length())
            .finish(SIGNATURE_DECIDES_MATCH);
      }
    }
  }

  @MpiTest(rules = {SHORT_MESSAGE, GAPS_UNTOUCHED})
  void shortMessageOfOneType(Rank me, ReceiveCall call, @Ints({0, 4, 30_001}) int elements) {
    var crossing =
        new Crossing(me, INT, elements, indexed(array(3, 2), array(4, 0), INT), elements / 5 + 2);
    crossing.receive.as(call);
    finish(me, crossing, SHORT_MESSAGE);
  }

  @MpiTest(rules = SHORT_MESSAGE)
  void messageThatEndsAtEachElement(Rank me, Peer peer) {
    var has = new Has(me);
    for (TypeTree tree :
        List.of(
            contiguous(2, HOLED),
            contiguous(3, INT),
            vector(2, 2, 3, INT),
            MIXED,
            vector(2, 1, 2, PADDED))) {
      List<Typemap.Entry> entries = contiguous(2, tree).typemap().entries();
      for (int length = 1; length < entries.size(); length++) {
        var start =
            new Struct(
                entries.stream()
                    .limit(length)
                    .map(entry -> member(1, entry.displacement(), entry.type()))
                    .toList());
        if (peer == Peer.OTHER) {
          new Crossing(me, start, 1, tree, 2).finish(SHORT_MESSAGE);
        } else {
          Region source = Region.filled(me, start, 1);
          Region target = Region.poisoned(me, tree, 2);
          has.each(
              SHORT_MESSAGE,
              _ -> {
                has.transfer(source, target);
                return target.lacks(source.message());
              },
              tree);
        }
      }
    }
  }

  @MpiTest(rules = SHORT_MESSAGE_INTO_PAIR)
  void messageThatEndsInsideAPair(Rank me, PairType pair) {
    TypeTree value = pair.typemap().signature().getFirst();
    new Crossing(me, value, 1, pair, 2).finish(SHORT_MESSAGE_INTO_PAIR);
    new Crossing(me, struct(member(1, 0, pair), member(1, 16, value)), 1, pair, 2)
        .finish(SHORT_MESSAGE_INTO_PAIR);
  }

  @MpiTest(rules = EMPTY_TYPE_TRANSFERS)
  void typeWithoutEntries(Rank me, @Ints({1, 1000}) int count) {
    for (TypeTree empty : ConstructorTests.empties(INT)) {
      new Crossing(me, empty, count, INT, 2).finish(EMPTY_TYPE_TRANSFERS);
      var nothing = new Crossing(me, INT, 0, empty, count);
      if (nothing.finish(EMPTY_TYPE_TRANSFERS) && me.is(0)) {
        me.check(EMPTY_TYPE_TRANSFERS, nothing::target, Region::writtenGap);
      }
    }
  }

  private static void finish(Rank me, Crossing crossing, String rule) {
    if (crossing.finish(rule) && me.is(0)) {
      me.check(GAPS_UNTOUCHED, crossing::target, Region::writtenGap);
    }
  }
}
