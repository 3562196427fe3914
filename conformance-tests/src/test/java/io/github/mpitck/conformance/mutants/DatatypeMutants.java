package io.github.mpitck.conformance.mutants;

import java.util.List;

final class DatatypeMutants {
  static final List<Mutant> ALL = List.of();

  private DatatypeMutants() {}
}
