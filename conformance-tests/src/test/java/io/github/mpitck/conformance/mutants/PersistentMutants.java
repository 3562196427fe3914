package io.github.mpitck.conformance.mutants;

import java.util.List;

final class PersistentMutants {
  static final List<Mutant> ALL = List.of();

  private PersistentMutants() {}
}
