package io.github.mpitck.conformance.mutants;

import java.util.List;

final class CompletionMutants {
  static final List<Mutant> ALL = List.of();

  private CompletionMutants() {}
}
