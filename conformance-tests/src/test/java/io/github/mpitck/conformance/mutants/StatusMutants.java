package io.github.mpitck.conformance.mutants;

import java.util.List;

final class StatusMutants {
  static final List<Mutant> ALL = List.of();

  private StatusMutants() {}
}
