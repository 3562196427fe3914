package io.github.mpitck.model.litmus.semantics;

import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Values;
import io.github.mpitck.model.litmus.semantics.State.Flag;
import io.github.mpitck.model.litmus.semantics.State.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The four probes (§3.8.1, §3.8.2). Each finds what a receive in its place could get. */
final class Probes {
  private Probes() {}

  static List<Step> steps(Call call, Action.Probe probe) {
    Name result = probe.result();
    if (result != null && probe.claims() && call.state().target(result) != null) {
      throw call.erroneous("'" + result + "' is overwritten before its message has been received");
    }
    int source = call.number(probe.source());
    if (source == PROC_NULL) {
      return List.of(
          call.ending(
              "matching.probe-proc-null",
              () -> "returns at once",
              next -> {
                store(next, result, Values.FROM_NOBODY);
                if (result != null && probe.claims()) {
                  next.pointAtNoProc(result);
                }
              }));
    }
    var steps = new ArrayList<Step>();
    boolean known = false;
    for (Operation send :
        new Inbox(call.state(), call.rank()).available(source, call.number(probe.tag()))) {
      steps.add(find(call, probe, send));
      known |= call.state().is(send, Flag.SEEN);
    }
    // Only repeated probes have to succeed. But a message that was found once can be found again.
    if (!probe.blocks() && !known) {
      steps.add(
          call.ending(
              "matching.probe-finds-message",
              () -> "finds nothing yet",
              next -> {
                store(next, result, Values.NOTHING);
                if (result != null) {
                  next.point(result, null);
                }
              }));
    }
    return steps;
  }

  private static Step find(Call call, Action.Probe probe, Operation send) {
    Name result = probe.result();
    return call.ending(
        probe.claims() ? "matching.mprobe-claims-message" : "matching.probe-sees-what-recv-would",
        () -> (probe.claims() ? "takes " : "finds ") + send,
        next -> {
          store(next, result, next.program().lookalike(send.message()));
          next.set(send, Flag.SEEN, !probe.claims());
          if (result != null && probe.claims()) {
            next.point(result, send);
            next.setStage(send, Stage.CLAIMED);
          }
        });
  }

  private static void store(State next, @Nullable Name result, int value) {
    if (result != null) {
      next.store(result, value);
    }
  }
}
