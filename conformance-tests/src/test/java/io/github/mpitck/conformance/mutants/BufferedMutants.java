package io.github.mpitck.conformance.mutants;

import java.util.List;

final class BufferedMutants {
  static final List<Mutant> ALL = List.of();

  private BufferedMutants() {}
}
