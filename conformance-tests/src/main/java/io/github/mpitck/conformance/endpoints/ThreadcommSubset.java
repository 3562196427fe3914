package io.github.mpitck.conformance.endpoints;

import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.discovery.TestCase;
import java.util.Set;

/**
 * The tests that keep to what MPICH supports on a thread communicator: standard sends and plain
 * receives, with no probe, no cancel and no wildcard tag. The harness refuses any other call there,
 * so a wrong entry shows as a test that is not applicable.
 */
final class ThreadcommSubset {
  private static final Set<String> SWEEPS =
      Set.of(
          "completion/active-send-is-freed",
          "completion/request-of-every-kind",
          "completion/request-without-peer-is-freed",
          "matching/blocking-receive-queues-behind-a-pending-one",
          "matching/blocking-receive-waits-for-the-send",
          "matching/both-ranks-only-test",
          "matching/both-ranks-send-at-once",
          "matching/buffer-is-overwritten-after-the-send",
          "matching/count-of-every-basic-type",
          "matching/each-sender-keeps-its-order",
          "matching/earlier-receive-gets-the-message",
          "matching/equal-envelopes-on-two-communicators",
          "matching/every-length-near-a-power-of-two",
          "matching/every-rank-sends-to-every-rank",
          "matching/every-send-meets-every-receive",
          "matching/every-send-reaches-a-posted-receive",
          "matching/hundreds-of-larger-messages-wait",
          "matching/message-arrives-during-a-blocking-receive",
          "matching/message-arrives-during-a-wait-for-another",
          "matching/message-arrives-during-a-wait-for-another-rank",
          "matching/messages-of-two-sizes",
          "matching/posted-wildcard-receive-learns-the-envelope",
          "matching/receive-is-pending-until-the-send",
          "matching/receiver-is-blocked-elsewhere",
          "matching/same-buffers-carry-one-message-after-another",
          "matching/send-starts-with-no-receive",
          "matching/sender-is-blocked-elsewhere",
          "matching/short-message-meets-a-blocked-receive",
          "matching/short-message-meets-a-posted-receive",
          "matching/short-message-waits-for-its-receive",
          "matching/sources-pick-messages-out-of-order",
          "matching/tags-pick-messages-out-of-order",
          "matching/thousands-of-equal-messages",
          "matching/wildcard-receive-learns-the-envelope");

  private static final Set<String> OUTSIDE =
      Set.of(
          "buffered",
          "synchronous",
          "ready",
          "mrecv",
          "imrecv",
          "sendrecv",
          "split",
          "self",
          "tag",
          "both",
          "message-first",
          "bsend",
          "rsend",
          "ssend",
          "matched-receive",
          "recv-init",
          "receive");

  private ThreadcommSubset() {}

  static boolean includes(Sweep sweep) {
    return SWEEPS.contains(sweep.id());
  }

  /**
   * Only the threads of one process may use a wildcard source, and they may swap ranks in a
   * duplicate.
   */
  static boolean includes(TestCase test, Hosting hosting) {
    Set<String> outsideHere =
        hosting.isWithinOneProcess()
            ? Set.of("dup", "world", "sender-is-blocked-elsewhere")
            : Set.of("source");
    for (String part : test.id().split("/", -1)) {
      String value = part.substring(part.indexOf('=') + 1);
      if (value.startsWith("persistent")
          || OUTSIDE.contains(value)
          || outsideHere.contains(value)) {
        return false;
      }
    }
    return true;
  }
}
