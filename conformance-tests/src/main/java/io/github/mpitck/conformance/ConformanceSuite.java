package io.github.mpitck.conformance;

import io.github.mpitck.conformance.cancel.CancelledRequestTests;
import io.github.mpitck.conformance.cancel.MatchedReceiveTests;
import io.github.mpitck.conformance.cancel.MatchedSendTests;
import io.github.mpitck.conformance.cancel.UnmatchedReceiveTests;
import io.github.mpitck.conformance.cancel.UnmatchedSendTests;
import io.github.mpitck.conformance.matching.DeliveryTests;
import io.github.mpitck.conformance.matching.EnvelopeTests;
import io.github.mpitck.conformance.matching.MatchingProbeTests;
import io.github.mpitck.conformance.matching.ModeTests;
import io.github.mpitck.conformance.matching.OrderTests;
import io.github.mpitck.conformance.matching.OverflowTests;
import io.github.mpitck.conformance.matching.ProbeTests;
import io.github.mpitck.conformance.matching.ProgressTests;
import io.github.mpitck.conformance.matching.UnexpectedQueueTests;
import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.discovery.Suite;
import java.util.List;

/** The kit's own tests. Listing the classes spares every run a scan of the class path. */
public final class ConformanceSuite {
  static final List<Class<?>> CLASSES =
      List.of(
          UnmatchedReceiveTests.class,
          MatchedReceiveTests.class,
          UnmatchedSendTests.class,
          MatchedSendTests.class,
          CancelledRequestTests.class,
          DeliveryTests.class,
          EnvelopeTests.class,
          ModeTests.class,
          UnexpectedQueueTests.class,
          OrderTests.class,
          ProgressTests.class,
          ProbeTests.class,
          MatchingProbeTests.class,
          OverflowTests.class);

  private ConformanceSuite() {}

  /** The tests and their rules. */
  public static Suite load() {
    return Suite.of(Catalogue.standard(), CLASSES);
  }
}
