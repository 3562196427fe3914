package io.github.mpitck.reference.datatype;

import static io.github.mpitck.reference.datatype.Constructors.LARGE;
import static io.github.mpitck.reference.datatype.Constructors.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.api.Datatype;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Commit really compiles, and its cost follows the description of a type, not its size. */
final class PlanCompilerTest {
  private static final Type INTEGER = PredefinedTypes.find(Datatype.INT).orElseThrow();
  private static final Type REAL = PredefinedTypes.find(Datatype.DOUBLE).orElseThrow();

  @Test
  void adjacentBlocksBecomeOne() {
    Type rows = SMALL.vector(3, 2, 2, INTEGER);
    Type record =
        SMALL.struct(new long[] {1, 2, 1}, new long[] {8, 16, 64}, List.of(REAL, rows, REAL));
    assertThat(record.plan()).isEqualTo(new Plan.Block(8, 64));
  }

  @Test
  void equalDistancesBecomeALoop() {
    Type listed = SMALL.indexed(new long[] {1, 1, 2, 2}, new long[] {20, 21, 15, 10}, INTEGER);
    assertThat(listed.plan()).isEqualTo(new Plan.Loop(80, 3, -20, new Plan.Block(0, 8)));
  }

  @Test
  void loopsThatContinueEachOtherBecomeOne() {
    Type row = SMALL.resized(SMALL.vector(4, 1, 2, INTEGER), 0, 32);
    assertThat(SMALL.contiguous(5, row).plan())
        .isEqualTo(new Plan.Loop(0, 20, 8, new Plan.Block(0, 4)));
  }

  @Test
  void permutedBlocksKeepTheirOrder() {
    Type swapped = SMALL.indexed(new long[] {2, 1}, new long[] {1, 0}, INTEGER);
    assertThat(swapped.plan())
        .isEqualTo(new Plan.Series(0, List.of(new Plan.Block(4, 8), new Plan.Block(0, 4))));
  }

  @Test
  void aHugeTypeIsCheap() {
    Type pair = PredefinedTypes.find(Datatype.DOUBLE_INT).orElseThrow();
    Type huge = LARGE.vector(1L << 40, 1, 2, pair);
    huge.commit();
    assertThat(huge.plan()).isEqualTo(new Plan.Loop(0, 1L << 40, 32, new Plan.Block(0, 12)));
    assertThat(huge.elementsIn(huge.size() - 4)).isEqualTo((2L << 40) - 1);
    assertThat(huge.elementsIn(huge.size() - 1)).isEqualTo(-1);
    assertThat(huge.bytesOf((2L << 40) + 1)).isEqualTo(huge.size() + 8);
  }

  @Test
  void aTypeThatIsUsedTwiceIsCompiledOnce() {
    Type type = INTEGER;
    for (int level = 0; level < 30; level++) {
      long extent = type.extent();
      type = SMALL.struct(new long[] {1, 1}, new long[] {extent + 4, 0}, List.of(type, type));
    }
    type.commit();
    assertThat(type.size()).isEqualTo(4L << 30);
  }
}
