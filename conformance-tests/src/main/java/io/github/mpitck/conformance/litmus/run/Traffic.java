package io.github.mpitck.conformance.litmus.run;

import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.api.Message;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One rank's books for one run: what its names hold, and what it has sent and received. */
final class Traffic implements Values {
  final Dialect dialect;
  final Evidence evidence;
  final List<Flight> flights = new ArrayList<>();
  final List<Integer> values = new ArrayList<>();
  final List<Integer> leftovers = new ArrayList<>();

  /** The messages that matching probes hold, and what the probes said of them. */
  final Map<Name, Message> claimed = new LinkedHashMap<>();

  final int[] sent;
  final int[] withdrawn;
  int received;
  int barriers;

  Traffic(Dialect dialect) {
    this.dialect = dialect;
    evidence = new Evidence(dialect);
    sent = new int[program().size()];
    withdrawn = new int[program().size()];
    program().names().forEach(name -> values.add(name.kind().isRequest() ? 0 : NOTHING));
  }

  @Override
  public Program program() {
    return dialect.program;
  }

  @Override
  public int of(Name name) {
    return values.get(name.index());
  }

  void store(@Nullable Name name, int value) {
    if (name != null) {
      values.set(name.index(), value);
    }
  }

  void deliver(@Nullable Name variable, int message) {
    store(variable, message);
    if (message != FROM_NOBODY) {
      received++;
      if (variable == null) {
        leftovers.add(message);
      }
    }
  }

  /** Counts a send that has started, or takes back one that was cancelled. */
  void count(Flight flight, int change) {
    int dest = flight.transfer.peer();
    if (flight.isSend() && dest != PROC_NULL) {
      sent[dest] += change;
      withdrawn[dest] += change < 0 ? 1 : 0;
    }
  }

  Flight send(int line, Action.Send send, int dest, Form form) {
    int message = send.message();
    int tag = dialect.tag(program().messages().get(message).tag());
    Send transfer =
        dialect
            .me
            .send(Evidence.payload(message), dialect.size(message), dest, tag)
            .as(Mode.valueOf(send.mode().name()), form);
    return add(new Flight(this, line, dialect.dress(transfer), message, null, send.request()));
  }

  /** Describes a receive that fits every message with a source and a tag. */
  Receive receive(int source, int tag) {
    return dialect.dress(
        dialect.me.receive(dialect.capacity(source, tag), source, dialect.tag(tag)));
  }

  /** Describes a receive of what a matching probe took, which empties the handle. */
  Receive receiveClaimed(Name handle, boolean blocks) {
    int found = of(handle);
    Message message = Objects.requireNonNull(claimed.remove(handle));
    Receive receive =
        found == FROM_NOBODY
            ? receive(PROC_NULL, 0)
            : receive(
                program().messages().get(found).source(), program().messages().get(found).tag());
    return receive.as(blocks ? ReceiveCall.MRECV : ReceiveCall.IMRECV).of(message);
  }

  Flight add(int line, Receive receive, @Nullable Name variable, @Nullable Name request) {
    return add(new Flight(this, line, receive, NOTHING, variable, request));
  }

  private Flight add(Flight flight) {
    flights.add(flight);
    return flight;
  }

  /** Waits for something that has to happen, now that the program has ended. */
  void await(BooleanSupplier done, int line, String what) {
    if (!dialect.me.eventually(done)) {
      throw evidence.fault(line, "after the program had ended, it waited in vain for this " + what);
    }
  }
}
