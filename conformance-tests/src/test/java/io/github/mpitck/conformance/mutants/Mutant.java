package io.github.mpitck.conformance.mutants;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.spi.Adapter;
import io.github.mpitck.spi.Extensions;
import io.github.mpitck.spi.ThreadAdapter;
import java.util.List;
import java.util.function.Consumer;

/**
 * The reference with one fault that an implementer could really make.
 *
 * @param rule the rule that the fault breaks
 * @param fault installs the fault in one rank; it runs once for each, so it may keep state
 */
record Mutant(String rule, String description, Consumer<Hooks> fault) {
  ThreadAdapter adapter() {
    var reference = new ReferenceAdapter(Personality.DEFAULT);
    @Adapter(apiVersion = Adapter.API_VERSION, extensions = Extensions.AS_THE_REFERENCE)
    class Infected implements ThreadAdapter {
      @Override
      public List<Mpi> newWorld(int ranks, long seed) {
        return reference.newWorld(ranks, seed).stream().map(Mutant.this::infect).toList();
      }
    }
    return new Infected();
  }

  private Mpi infect(Mpi real) {
    var hooks = new Hooks(real);
    fault.accept(hooks);
    return hooks.decorated();
  }

  @Override
  public String toString() {
    return rule + ": " + description;
  }
}
