package io.github.mpitck.conformance.litmus.run;

import static io.github.mpitck.api.Mpi.PROC_NULL;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Message;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Probe;
import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Statement;
import io.github.mpitck.model.litmus.program.Term;
import io.github.mpitck.model.litmus.program.Twist;
import io.github.mpitck.model.litmus.program.Values;
import io.github.mpitck.model.litmus.semantics.FinalState;
import io.github.mpitck.model.litmus.syntax.Limits;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Makes the calls of one rank of a program. */
final class Interpreter {
  private static final int LONGEST_DELAY_NANOS = 120_000;

  /** A payload that none of the program's messages has. */
  private static final int DECOY = Limits.MESSAGES + 1;

  private final Dialect dialect;
  private final Mpi mpi;
  private final Traffic traffic;
  private final Lull lull;
  private final Requests requests;
  private final RandomGenerator random;
  private int position;
  private int line;
  private @Nullable Request barrier;

  Interpreter(Dialect dialect, Trial trial) {
    this.dialect = dialect;
    mpi = dialect.mpi;
    traffic = new Traffic(dialect);
    lull = new Lull(traffic, trial);
    requests = new Requests(traffic, lull);
    random = new SplittableRandom(trial.seed() * Limits.RANKS + dialect.rank + 1);
  }

  Report run() {
    Send decoy = dialect.has(Twist.DECOYS) ? sendDecoy() : null;
    int stuckAt = FinalState.FINISHED;
    try {
      runStatements(dialect.program.ranks().get(dialect.rank));
      lull.finish();
    } catch (Lull.Stuck _) {
      stuckAt = position;
    }
    new CleanUp(traffic, lull).run(barrier);
    if (decoy != null) {
      dialect.me.receive(decoy.bytes(), Mpi.ANY_SOURCE, 0).on(dialect.venue.duplicate()).run();
      decoy.await();
    }
    return new Report(dialect.rank, stuckAt, traffic.values, traffic.leftovers);
  }

  private Send sendDecoy() {
    Rank me = dialect.me;
    return me.send(DECOY, Integer.BYTES, (me.rank() + 1) % me.size(), 0)
        .on(dialect.venue.duplicate())
        .start();
  }

  private void runStatements(List<Statement> statements) {
    // Most ranks run flat out, and the others pause before one call or two.
    int odds = random.nextInt(3) > 0 ? 0 : 1 + statements.size();
    while (position < statements.size()) {
      Statement statement = statements.get(position);
      line = statement.line();
      // A probe that does not wait would seldom find anything if it were never late.
      boolean peeks = statement.action() instanceof Action.Probe probe && !probe.blocks();
      if ((odds > 0 && random.nextInt(odds) == 0) || (peeks && random.nextInt(3) == 0)) {
        LockSupport.parkNanos(random.nextInt(LONGEST_DELAY_NANOS));
      }
      try {
        perform(statement.action());
      } catch (MpiException e) {
        throw traffic.evidence.fault(line, String.valueOf(e.getMessage()));
      }
      position++;
    }
  }

  private void perform(Action action) {
    switch (action) {
      case Action.Transfer transfer -> transfer(transfer);
      case Action.SendReceive both -> sendReceive(both);
      case Action.Probe probe -> probe(probe);
      case Action.Complete complete -> requests.complete(position, complete);
      case Action.Start(var names) -> requests.start(names, line);
      case Action.Cancel(var name) -> requests.get(name, line).cancel();
      case Action.Free(var name) -> requests.get(name, line).free();
      case Action.Barrier _ -> barrier();
      case Action.Branch(var condition, int otherwise) ->
          position = condition.holds(traffic) ? position : otherwise - 1;
    }
  }

  private void transfer(Action.Transfer action) {
    Name request = action.request();
    boolean blocks = request == null && !lull.polls();
    Message handle =
        action instanceof Action.MatchedReceive receive
            ? traffic.claimed.get(receive.handle())
            : null;
    Flight flight =
        flight(
            action,
            action.isPersistent() ? Form.PERSISTENT : blocks ? Form.BLOCKING : Form.NONBLOCKING);
    if (request != null) {
      requests.put(request, flight);
    }
    if (action.isPersistent()) {
      flight.transfer.create();
      return;
    }
    Status status =
        blocks && !flight.isSend() ? dialect.status(flight.needsStatus()) : Status.IGNORE;
    flight.transfer.into(status).start();
    flight.begun();
    if (handle != null && !handle.isNull()) {
      throw traffic.evidence.fault(line, "the message handle is not null afterwards");
    }
    if (blocks) {
      flight.ended(status);
    } else if (request == null) {
      lull.await(position, flight::test);
    }
  }

  private Flight flight(Action.Transfer action, Form form) {
    return switch (action) {
      case Action.Send send -> traffic.send(line, send, number(send.dest()), form);
      case Action.Receive(var request, var variable, var source, var tag) ->
          traffic.add(
              line, traffic.receive(number(source), number(tag)).as(form), variable, request);
      case Action.MatchedReceive(var request, var variable, var handle) -> {
        if (!traffic.claimed.containsKey(handle)) {
          throw strayed();
        }
        yield traffic.add(
            line, traffic.receiveClaimed(handle, form == Form.BLOCKING), variable, request);
      }
    };
  }

  private void sendReceive(Action.SendReceive both) {
    Flight send = flight(both.send(), Form.NONBLOCKING);
    Flight receive = flight(both.receive(), Form.NONBLOCKING);
    send.begun();
    receive.begun();
    Transfer<?> out = send.transfer;
    Transfer<?> in = receive.transfer;
    if (lull.polls()) {
      out.start();
      in.start();
      lull.await(position, () -> send.test() && receive.test());
      return;
    }
    Status status = dialect.status(receive.needsStatus());
    mpi.sendrecv(
        out.prepared(),
        out.elements(),
        out.type(),
        out.peer(),
        out.tag(),
        in.prepared(),
        in.elements(),
        in.type(),
        in.peer(),
        in.tag(),
        dialect.comm,
        status);
    send.ended(Status.IGNORE);
    receive.ended(status);
  }

  private void probe(Action.Probe probe) {
    int source = number(probe.source());
    int tag = dialect.tag(number(probe.tag()));
    Name result = probe.result();
    boolean waits = probe.blocks() && !lull.polls() && !dialect.has(Twist.POLLED_PROBES);
    Probe call =
        probe.claims()
            ? (waits ? Probe.MPROBE : Probe.IMPROBE)
            : (waits ? Probe.PROBE : Probe.IPROBE);
    var message = new Message();
    Status status = dialect.status(result != null && source != PROC_NULL);
    BooleanSupplier once = () -> call.call(mpi, source, tag, dialect.comm, message, status);
    if (probe.blocks()) {
      lull.await(position, once);
    } else if (!once.getAsBoolean()) {
      traffic.store(result, Values.NOTHING);
      return;
    }
    traffic.store(
        result,
        Evidence.isIgnored(status) ? Values.FROM_NOBODY : traffic.evidence.probed(line, status));
    if (probe.claims()) {
      if (message.value() == null
          || message.isNull()
          || message.sameAs(Message.NO_PROC) != (source == PROC_NULL)) {
        throw traffic.evidence.fault(line, "the probe gave " + message);
      }
      traffic.claimed.put(requireNonNull(result), message);
    }
  }

  private void barrier() {
    traffic.barriers++;
    if (lull.polls()) {
      Request entered = mpi.ibarrier(dialect.comm);
      barrier = entered;
      lull.await(position, () -> mpi.test(entered, Status.IGNORE));
      barrier = null;
    } else {
      mpi.barrier(dialect.comm);
    }
  }

  private int number(Term term) {
    return term.in(traffic).orElseThrow(this::strayed);
  }

  private RuntimeException strayed() {
    return traffic.evidence.strayed(line);
  }
}
