package io.github.mpitck.conformance.mutants;

import java.util.List;

final class GrequestMutants {
  static final List<Mutant> ALL = List.of();

  private GrequestMutants() {}
}
