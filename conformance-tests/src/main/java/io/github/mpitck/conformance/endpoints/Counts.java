package io.github.mpitck.conformance.endpoints;

import java.util.List;

/** How many endpoints each of two processes asks for. */
enum Counts {
  ONE_EACH(1, 1),
  TWO_EACH(2, 2),
  MORE_FIRST(3, 1),
  MORE_LAST(2, 3);

  private final int first;
  private final int second;

  Counts(int first, int second) {
    this.first = first;
    this.second = second;
  }

  /** The count of the process with a rank in the parent. */
  int of(int process) {
    return process == 0 ? first : second;
  }

  int total() {
    return first + second;
  }

  /** The ranks of that process's endpoints. */
  List<Integer> ranksOf(int process) {
    return Team.numbers(process == 0 ? 0 : first, of(process));
  }
}
