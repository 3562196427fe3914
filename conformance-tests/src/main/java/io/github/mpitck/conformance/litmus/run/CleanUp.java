package io.github.mpitck.conformance.litmus.run;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;

import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.conformance.litmus.run.Lull.Tally;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.semantics.FinalState;
import io.github.mpitck.model.litmus.syntax.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a run that has ended to a final state of the model's kind, in which every match that can be
 * made has been, and leaves nothing behind for the next run.
 */
final class CleanUp {
  private final Traffic traffic;
  private final Dialect dialect;
  private final Lull lull;

  CleanUp(Traffic traffic, Lull lull) {
    this.traffic = traffic;
    this.lull = lull;
    dialect = traffic.dialect;
  }

  /** Cleans up. The barrier is the one in which this rank is stuck, if it is. */
  void run(@Nullable Request barrier) {
    for (Name handle : List.copyOf(traffic.claimed.keySet())) {
      takeLeftover(traffic.receiveClaimed(handle, false));
    }
    settleMarkedSends();
    receiveAllThatWasSent();
    for (Flight flight : traffic.flights) {
      if (flight.isActive() && !flight.isSend()) {
        flight.withdraw();
      }
    }
    traffic.flights.forEach(Flight::finish);
    for (Flight flight : traffic.flights) {
      flight.transfer.free();
    }
    evenOutBarriers(barrier);
    if (lull.tallies().stream().anyMatch(tally -> Collections.max(tally.withdrawn()) > 0)) {
      proveWithdrawals();
    }
  }

  /** Until a marked send has ended, nobody knows whether its message is to be waited for. */
  private void settleMarkedSends() {
    if (dialect.program.cancelled().isEmpty()
        || dialect
            .program
            .actions()
            .noneMatch(
                action -> action instanceof Action.Send send && dialect.program.cancels(send))) {
      return;
    }
    for (Flight flight : traffic.flights) {
      // One that outlasted a long wait has shown its fault, and will end once it is received.
      if (flight.isSend()
          && flight.isMarked()
          && !Lull.pollBriefly(flight::test)
          && !lull.wasPatient()) {
        flight.finish();
      }
    }
    lull.gather(FinalState.FINISHED);
  }

  /** A probe finds only what no receive of the program can get, so taking that changes nothing. */
  private void receiveAllThatWasSent() {
    int expected = lull.tallies().stream().mapToInt(tally -> tally.sent().get(dialect.rank)).sum();
    Status status = dialect.me.status();
    traffic.await(
        () -> {
          boolean taking = false;
          for (Flight flight : traffic.flights) {
            taking |= !flight.isSend() && !flight.test() && flight.variable == null;
          }
          if (traffic.received < expected
              && !taking
              && dialect.mpi.iprobe(ANY_SOURCE, ANY_TAG, dialect.comm, status)) {
            takeLeftover(traffic.receive(status.source(), dialect.tag(status.tag())));
          }
          return traffic.received >= expected;
        },
        Flight.CLEAN_UP,
        "rank to get the messages that were sent to it");
    if (traffic.received > expected) {
      throw traffic.evidence.fault(
          Flight.CLEAN_UP,
          "it has received %d messages, but %d were sent and not cancelled"
              .formatted(traffic.received, expected));
    }
  }

  private void takeLeftover(Receive receive) {
    traffic.add(Flight.CLEAN_UP, receive.start(), null, null).begun();
  }

  /** A barrier cannot be cancelled, so the ranks that have not entered it do. */
  private void evenOutBarriers(@Nullable Request entered) {
    boolean behind = lull.tallies().stream().anyMatch(tally -> tally.barriers() > traffic.barriers);
    Request barrier = behind ? dialect.mpi.ibarrier(dialect.comm) : entered;
    for (Request request : Stream.of(entered, barrier).filter(Objects::nonNull).toList()) {
      traffic.await(() -> dialect.mpi.test(request, Status.IGNORE), Flight.CLEAN_UP, "barrier");
    }
  }

  /** A message that was said to be cancelled, but was sent, would be found before a later one. */
  private void proveWithdrawals() {
    dialect.me.sync();
    var markers = new ArrayList<Send>();
    for (Tally tally : lull.tallies()) {
      if (traffic.withdrawn[tally.rank()] > 0) {
        markers.add(dialect.dress(dialect.me.send(0, 0, tally.rank(), Limits.TAG)).start());
      }
    }
    for (Tally tally : lull.tallies()) {
      if (tally.withdrawn().get(dialect.rank) > 0) {
        Receive marker = traffic.receive(tally.rank(), ANY_TAG).start();
        traffic.await(() -> marker.tryOnce(Completion.TEST), Flight.CLEAN_UP, "last message");
        if (marker.status().tag() != Limits.TAG || dialect.bytesIn(marker.status()) != 0) {
          throw traffic.evidence.fault(
              Flight.CLEAN_UP,
              "a message has come from rank " + tally.rank() + " that was cancelled");
        }
      }
    }
    markers.forEach(marker -> marker.complete(Completion.TEST));
  }
}
