package io.github.mpitck.conformance;

import io.github.mpitck.conformance.buffered.BufferedArea;
import io.github.mpitck.conformance.cancel.CancelArea;
import io.github.mpitck.conformance.completion.CompletionArea;
import io.github.mpitck.conformance.datatype.DatatypeArea;
import io.github.mpitck.conformance.endpoints.EndpointsArea;
import io.github.mpitck.conformance.endpoints.Reruns;
import io.github.mpitck.conformance.grequest.GrequestArea;
import io.github.mpitck.conformance.litmus.LitmusArea;
import io.github.mpitck.conformance.matching.MatchingArea;
import io.github.mpitck.conformance.persistent.PersistentArea;
import io.github.mpitck.conformance.sendrecv.SendrecvArea;
import io.github.mpitck.conformance.status.StatusArea;
import io.github.mpitck.conformance.xrequest.XrequestArea;
import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.discovery.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The kit's own tests. Listing the classes spares every run a scan of the class path. */
public final class ConformanceSuite {
  static final List<Class<?>> CLASSES =
      Stream.of(
              CancelArea.CLASSES,
              MatchingArea.CLASSES,
              StatusArea.CLASSES,
              CompletionArea.CLASSES,
              PersistentArea.CLASSES,
              BufferedArea.CLASSES,
              SendrecvArea.CLASSES,
              DatatypeArea.CLASSES,
              GrequestArea.CLASSES,
              LitmusArea.CLASSES,
              EndpointsArea.CLASSES,
              XrequestArea.CLASSES)
          .flatMap(List::stream)
          .toList();

  private ConformanceSuite() {}

  /** The tests and their rules. */
  public static Suite load() {
    Suite written = Suite.of(Catalogue.standard(), CLASSES);
    var sweeps = new ArrayList<>(written.sweeps());
    sweeps.addAll(Reruns.of(written.sweeps()));
    return new Suite(written.catalogue(), sweeps);
  }
}
