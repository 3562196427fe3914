package io.github.mpitck.conformance.datatype;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Combiner;
import io.github.mpitck.model.Bounds;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Darray;
import io.github.mpitck.model.TypeTree.Dup;
import io.github.mpitck.model.TypeTree.Leaf;
import io.github.mpitck.model.TypeTree.Member;
import io.github.mpitck.model.TypeTree.Resized;
import io.github.mpitck.model.TypeTree.Strided;
import io.github.mpitck.model.TypeTree.Struct;
import io.github.mpitck.model.TypeTree.Subarray;
import io.github.mpitck.model.Typemap;
import io.github.mpitck.model.Typemaps;
import java.util.List;

/**
 * Tells ordinary types from those in a corner that has a rule of its own. General tests keep to the
 * ordinary ones, so that a fault in a corner accuses one rule, and hides no other fault.
 */
final class Corners {
  private Corners() {}

  /** Whether no type in the tree is in a corner. */
  static boolean isOrdinary(TypeTree tree) {
    return tree.parts().stream().allMatch(Corners::isOrdinary) && isOrdinaryCall(tree);
  }

  /** Whether the outermost constructor keeps out of the corners. */
  static boolean isOrdinaryCall(TypeTree tree) {
    if (!isSettledCall(tree) || stepsBackOneByte(tree)) {
      return false;
    }
    return switch (tree) {
      case Leaf _, Resized _, Dup _, Subarray _, Darray _ -> true;
      default -> hasOrdinaryBounds(tree, tree.typemap());
    };
  }

  /** Whether the text settles what the outermost constructor makes, in a corner or not. */
  static boolean isSettledCall(TypeTree tree) {
    Typemap map = tree.typemap();
    return !map.entries().isEmpty()
        && map.extent() > 0
        && (!(tree instanceof Subarray || tree instanceof Darray)
            || startsAtZero(tree.parts().getFirst().typemap()));
  }

  /** Whether it has the stride that a library may also use to mean "none given". */
  static boolean stepsBackOneByte(TypeTree tree) {
    return tree instanceof Strided t
        && t.stride() * (t.combiner() == Combiner.VECTOR ? t.old().typemap().extent() : 1) == -1;
  }

  /** The formulas for arrays do not say what becomes of markers that stick out of the array. */
  private static boolean startsAtZero(Typemap element) {
    return element.markers().isEmpty() || element.bounds().lb() == 0;
  }

  /** Whether markers are on all parts or none, and only a struct's own end needs padding. */
  private static boolean hasOrdinaryBounds(TypeTree tree, Typemap map) {
    List<Typemaps.Copy> copies = Typemaps.copies(tree);
    if (copies.stream()
        .anyMatch(copy -> copy.map().markers().isEmpty() != map.markers().isEmpty())) {
      return false;
    }
    Bounds ofParts =
        copies.stream()
            .map(copy -> copy.map().bounds().shifted(copy.offset()))
            .reduce(Bounds::union)
            .orElseThrow();
    return ofParts.padded(map.alignment()).equals(map.bounds())
        && (tree instanceof Struct struct ? paddedMemberByMember(struct) : ofParts)
            .equals(map.bounds());
  }

  /**
   * The bounds if padding is added after each member, which differ if a later one lowers the start.
   */
  private static Bounds paddedMemberByMember(Struct struct) {
    Bounds bounds = null;
    int alignment = 1;
    for (Member member : struct.members()) {
      Typemap one = member.type().typemap();
      if (member.length() > 0) {
        Bounds first = one.bounds().shifted(member.displacement());
        Bounds block = first.union(first.shifted((member.length() - 1) * one.extent()));
        alignment = Math.max(alignment, one.alignment());
        bounds = (bounds == null ? block : bounds.union(block)).padded(alignment);
      }
    }
    return requireNonNull(bounds);
  }
}
