package io.github.mpitck.model;

import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.BasicType.DOUBLE;
import static io.github.mpitck.model.BasicType.FLOAT;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.Trees.array;
import static io.github.mpitck.model.Trees.contiguous;
import static io.github.mpitck.model.Trees.dup;
import static io.github.mpitck.model.Trees.indexed;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.resized;
import static io.github.mpitck.model.Trees.struct;
import static io.github.mpitck.model.Trees.vector;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The model gives the results that the standard prints for its own examples. */
final class TypemapsTest {
  private static final TypeTree OLD = struct(member(1, 0, DOUBLE), member(1, 8, CHAR));

  @Test
  void constructors() {
    assertThat(displacements(contiguous(3, OLD))).containsExactly(0L, 8L, 16L, 24L, 32L, 40L);
    assertThat(displacements(vector(3, 1, -2, OLD)))
        .containsExactly(0L, 8L, -32L, -24L, -64L, -56L);
    assertThat(displacements(indexed(array(3, 1), array(4, 0), OLD)))
        .containsExactly(64L, 72L, 80L, 88L, 96L, 104L, 0L, 8L);
    assertThat(displacements(struct(member(2, 0, FLOAT), member(1, 16, OLD), member(3, 26, CHAR))))
        .containsExactly(0L, 4L, 16L, 24L, 26L, 27L, 28L);
  }

  @Test
  void markersAreReplicated() {
    TypeTree twice = contiguous(2, resized(INT, -3, 9));
    assertThat(displacements(twice)).containsExactly(0L, 9L);
    assertThat(twice.typemap().bounds()).isEqualTo(new Bounds(-3, 15));
  }

  @Test
  void shrinkingKeepsOnlyWhatFails() {
    TypeTree large =
        contiguous(3, struct(member(2, 0, INT), member(2, 16, vector(4, 3, -5, dup(CHAR)))));
    assertThat(Shrinker.shrink(large, tree -> tree.typemap().trueBounds().lb() < 0))
        .isEqualTo(vector(2, 1, -5, CHAR));
  }

  private static List<Long> displacements(TypeTree tree) {
    return tree.typemap().entries().stream().map(Typemap.Entry::displacement).toList();
  }
}
