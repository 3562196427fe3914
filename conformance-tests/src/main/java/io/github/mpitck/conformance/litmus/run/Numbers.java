package io.github.mpitck.conformance.litmus.run;

import java.util.ArrayList;
import java.util.List;

/** Lists of numbers as the texts that ranks exchange. */
final class Numbers {
  private Numbers() {}

  static String encode(List<Integer> numbers) {
    var text = new StringBuilder();
    for (int number : numbers) {
      text.append(number).append(' ');
    }
    return text.toString();
  }

  static List<Integer> decode(String text) {
    var numbers = new ArrayList<Integer>();
    for (int from = 0; from < text.length(); from = text.indexOf(' ', from) + 1) {
      numbers.add(Integer.parseInt(text, from, text.indexOf(' ', from), 10));
    }
    return numbers;
  }
}
