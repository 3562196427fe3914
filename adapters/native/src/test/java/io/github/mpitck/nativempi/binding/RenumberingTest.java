package io.github.mpitck.nativempi.binding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class RenumberingTest {
  @Test
  void constantsAreTranslatedAndNoTwoNumbersMeet() {
    var random = new Random(7);
    for (int round = 0; round < 500; round++) {
      int[] portable = random.ints(-5, 0).distinct().limit(3).toArray();
      int[] own = random.ints(-5, 3).distinct().limit(3).toArray();
      var numbers = new Renumbering(portable, own);
      assertThat(Arrays.stream(portable).map(numbers::toLibrary).toArray()).isEqualTo(own);
      for (int value = -8; value < 8; value++) {
        assertThat(numbers.toLibrary(numbers.fromLibrary(value))).isEqualTo(value);
      }
      assertThat(numbers.fromLibrary(1L << 40)).isEqualTo(1L << 40);
    }
  }
}
