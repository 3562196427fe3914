package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.harness.test.Expect.value;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.TypeTree;
import java.util.List;
import java.util.Optional;

/** Expectations that a library's type agrees with the model. None needs another rank. */
final class Has {
  private static final int TAG = 5;

  private final Rank me;
  private final Mpi mpi;
  private final Query query;
  private final Types types;

  Has(Rank me) {
    this(me, Query.PLAIN);
  }

  Has(Rank me, Binding binding) {
    this(me, binding == Binding.PLAIN ? Query.PLAIN : Query.LARGE_COUNT);
  }

  Has(Rank me, Query query) {
    this.me = me;
    this.query = query;
    mpi = me.mpi();
    types = new Types(me, query.binding());
  }

  Types types() {
    return types;
  }

  /** Checks a rule on each tree, until one breaks it. */
  void each(String rule, Expectation<TypeTree> expectation, List<? extends TypeTree> trees) {
    for (TypeTree tree : trees) {
      if (!me.check(rule, () -> tree, naming(expectation))) {
        return;
      }
    }
  }

  void each(String rule, Expectation<TypeTree> expectation, TypeTree... trees) {
    each(rule, expectation, List.of(trees));
  }

  /** An expectation that says which tree failed it, even if that was by an error. */
  static Expectation<TypeTree> naming(Expectation<TypeTree> expectation) {
    return tree -> {
      try {
        return expectation
            .mismatch(tree)
            .map(m -> new Mismatch(m.expected() + " for " + tree, m.seen()));
      } catch (MpiException e) {
        return Optional.of(new Mismatch("no error for " + tree, String.valueOf(e.getMessage())));
      }
    };
  }

  /** So many items are read from, and written to, the places that the type map names. */
  Expectation<TypeTree> map(int count) {
    return tree -> mapOf(types.committed(tree), tree, count);
  }

  /** The other end of each transfer is flat, so that a fault cannot cancel itself out. */
  Optional<Mismatch> mapOf(Datatype type, TypeTree tree, int count) {
    Region source = Region.filled(me, tree, count);
    Region flat = source.flat(me);
    Datatype flatType = types.committed(flat.tree());
    transfer(source, type, flat, flatType);
    Optional<Mismatch> sent = flat.lacks(source.message());
    if (sent.isPresent() || source.footprint().overlaps()) {
      return sent.map(
          m -> new Mismatch("a send of " + count + " to give " + m.expected(), m.seen()));
    }
    Region target = Region.poisoned(me, tree, count);
    transfer(flat, flatType, target, type);
    return target
        .lacks(source.message())
        .map(m -> new Mismatch("a receive of " + count + " to give " + m.expected(), m.seen()));
  }

  /** A receive that fills the entries writes nowhere else. One that fails to is not judged here. */
  Expectation<TypeTree> untouchedGaps(int count) {
    return tree -> {
      Region target = Region.poisoned(me, tree, count);
      if (target.footprint().overlaps()) {
        return Optional.empty();
      }
      Region flat = target.flat(me).refill(Region.PAYLOAD);
      transfer(flat, target);
      return target.lacks(flat.message()).isPresent() ? Optional.empty() : target.writtenGap();
    };
  }

  Expectation<TypeTree> size() {
    return tree ->
        value("size", tree.typemap().size()).mismatch(query.size(mpi, types.build(tree)));
  }

  Expectation<TypeTree> bounds() {
    return tree -> boundsOf(types.build(tree), tree);
  }

  Optional<Mismatch> boundsOf(Datatype type, TypeTree tree) {
    return value("the", tree.typemap().bounds()).mismatch(query.bounds(mpi, type));
  }

  Expectation<TypeTree> trueBounds() {
    return tree ->
        value("the true", tree.typemap().trueBounds())
            .mismatch(query.trueBounds(mpi, types.build(tree)));
  }

  /** Everything that the queries say of a type, to compare it with another or with itself. */
  String measures(Datatype type) {
    return "size %d, %s, true %s"
        .formatted(query.size(mpi, type), query.bounds(mpi, type), query.trueBounds(mpi, type));
  }

  /** Sends one region to another of the same rank. */
  void transfer(Region from, Region to) {
    transfer(from, types.committed(from.tree()), to, types.committed(to.tree()));
  }

  void transfer(Region from, Datatype fromType, Region to, Datatype toType) {
    mpi.sendrecv(
        from.buf(),
        from.count(),
        fromType,
        me.rank(),
        TAG,
        to.buf(),
        to.count(),
        toType,
        me.rank(),
        TAG,
        me.comm(),
        Status.IGNORE);
  }
}
