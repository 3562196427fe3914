package io.github.mpitck.conformance.mutants;

import java.util.List;

final class SendrecvMutants {
  static final List<Mutant> ALL = List.of();

  private SendrecvMutants() {}
}
