package io.github.mpitck.conformance.endpoints;

import static io.github.mpitck.conformance.endpoints.EndpointsRules.ATTACHED_ACT_AS_RANKS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.HANDLES_ACT_AS_RANKS;
import static io.github.mpitck.conformance.endpoints.EndpointsRules.THREADS_ACT_AS_RANKS;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.discovery.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The tests of matching, cancel and completion again, with endpoints as their ranks. */
public final class Reruns {
  private record Way(String rule, Hosting hosting, ThreadLevel threads) {}

  private static final Set<String> AREAS = Set.of("matching", "cancel", "completion");

  private static final List<Way> FULL_MODELS =
      List.of(
          new Way(ATTACHED_ACT_AS_RANKS, Hosting.ATTACHED_WITHIN, ThreadLevel.SINGLE),
          new Way(ATTACHED_ACT_AS_RANKS, Hosting.ATTACHED_ACROSS, ThreadLevel.SINGLE),
          new Way(HANDLES_ACT_AS_RANKS, Hosting.HANDLES_WITHIN, ThreadLevel.MULTIPLE),
          new Way(HANDLES_ACT_AS_RANKS, Hosting.HANDLES_ACROSS, ThreadLevel.MULTIPLE));

  private Reruns() {}

  /** The reruns of those sweeps that are in these areas. */
  public static List<Sweep> of(List<Sweep> sweeps) {
    var reruns = new ArrayList<Sweep>();
    for (Sweep sweep : sweeps) {
      if (!AREAS.contains(sweep.area())) {
        continue;
      }
      for (Way way : FULL_MODELS) {
        // An attached endpoint has one thread, so it cannot stand in for a rank that has several.
        if (sweep.threads() != ThreadLevel.MULTIPLE || way.threads() == ThreadLevel.MULTIPLE) {
          reruns.add(sweep.rerun(way.rule(), way.hosting(), way.threads(), t -> isDealt(t, way)));
        }
      }
      for (Hosting hosting : List.of(Hosting.THREADS_WITHIN, Hosting.THREADS_ACROSS)) {
        if (ThreadcommSubset.includes(sweep)) {
          reruns.add(
              sweep.rerun(
                  THREADS_ACT_AS_RANKS,
                  hosting,
                  ThreadLevel.SINGLE,
                  test -> ThreadcommSubset.includes(test, hosting)));
        }
      }
    }
    reruns.removeIf(rerun -> rerun.cases().isEmpty());
    return reruns;
  }

  /**
   * Every sweep runs in each way, and its further cases are dealt among them: all in all would make
   * the suite four times as long. The deal goes by id, so a new test does not move the others.
   */
  private static boolean isDealt(TestCase test, Way way) {
    int mixed = Integer.reverse(test.id().hashCode() * 0x9E3779B9);
    return test.index() == 0
        || FULL_MODELS.get(Math.floorMod(mixed, FULL_MODELS.size())).equals(way);
  }
}
