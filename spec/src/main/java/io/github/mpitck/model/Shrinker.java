package io.github.mpitck.model;

import io.github.mpitck.model.TypeTree.Contiguous;
import io.github.mpitck.model.TypeTree.EqualBlocks;
import io.github.mpitck.model.TypeTree.Indexed;
import io.github.mpitck.model.TypeTree.Leaf;
import io.github.mpitck.model.TypeTree.Member;
import io.github.mpitck.model.TypeTree.Strided;
import io.github.mpitck.model.TypeTree.Struct;
import io.github.mpitck.model.TypeTree.Subarray;
import io.github.mpitck.model.TypeTree.Unary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a tree that shows a fault as small as it can be while it still shows it. */
public final class Shrinker {
  private Shrinker() {}

  /** Takes one step after another, each of which leaves the tree smaller and still failing. */
  public static TypeTree shrink(TypeTree failing, Predicate<TypeTree> fails) {
    return smaller(failing)
        .filter(fails)
        .findFirst()
        .map(next -> shrink(next, fails))
        .orElse(failing);
  }

  /** The trees that are one step smaller, the boldest steps first. */
  public static Stream<TypeTree> smaller(TypeTree tree) {
    return Stream.of(tree.parts().stream(), withFewerCopies(tree), withSmallerParts(tree))
        .flatMap(Function.identity());
  }

  private static Stream<TypeTree> withSmallerParts(TypeTree tree) {
    return switch (tree) {
      case Leaf _ -> Stream.empty();
      case Unary unary -> smaller(unary.old()).map(unary::of);
      case Struct struct -> indices(struct.members()).flatMap(i -> withSmallerMember(struct, i));
    };
  }

  private static Stream<TypeTree> withSmallerMember(Struct struct, int index) {
    Member member = struct.members().get(index);
    Stream<Member> shorter =
        member.length() > 1
            ? Stream.of(new Member(1, member.displacement(), member.type()))
            : Stream.empty();
    return Stream.concat(
            shorter,
            smaller(member.type())
                .map(type -> new Member(member.length(), member.displacement(), type)))
        .map(
            replacement -> {
              var members = new ArrayList<>(struct.members());
              members.set(index, replacement);
              return new Struct(members);
            });
  }

  private static Stream<TypeTree> withFewerCopies(TypeTree tree) {
    return switch (tree) {
      case Contiguous t -> less(t.count()).map(count -> new Contiguous(count, t.old()));
      case Strided t ->
          Stream.concat(
              less(t.count())
                  .map(count -> new Strided(t.combiner(), count, t.length(), t.stride(), t.old())),
              less(t.length())
                  .map(
                      length -> new Strided(t.combiner(), t.count(), length, t.stride(), t.old())));
      case Indexed t ->
          indices(t.lengths())
              .map(
                  i ->
                      new Indexed(
                          t.combiner(),
                          without(t.lengths(), i),
                          without(t.displacements(), i),
                          t.old()));
      case EqualBlocks t ->
          indices(t.displacements())
              .map(
                  i ->
                      new EqualBlocks(
                          t.combiner(), t.length(), without(t.displacements(), i), t.old()));
      case Struct t -> indices(t.members()).map(i -> new Struct(without(t.members(), i)));
      case Subarray t when t.windows().size() > 1 ->
          indices(t.windows()).map(i -> new Subarray(without(t.windows(), i), t.order(), t.old()));
      default -> Stream.empty();
    };
  }

  private static Stream<Integer> less(int number) {
    return number > 1 ? Stream.of(number / 2, number - 1).distinct() : Stream.empty();
  }

  private static Stream<Integer> indices(List<?> list) {
    return IntStream.range(0, list.size()).boxed();
  }

  private static <T> List<T> without(List<T> list, int index) {
    var rest = new ArrayList<>(list);
    rest.remove(index);
    return rest;
  }
}
