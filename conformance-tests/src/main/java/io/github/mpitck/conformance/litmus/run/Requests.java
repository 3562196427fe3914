package io.github.mpitck.conformance.litmus.run;

import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Twist;
import io.github.mpitck.model.litmus.program.Values;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** One rank's requests by their names, and the calls that start and complete them. */
final class Requests {
  private final Traffic traffic;
  private final Dialect dialect;
  private final Mpi mpi;
  private final Lull lull;
  private final Map<Name, Flight> flights = new HashMap<>();

  Requests(Traffic traffic, Lull lull) {
    this.traffic = traffic;
    this.lull = lull;
    dialect = traffic.dialect;
    mpi = dialect.mpi;
  }

  void put(Name name, Flight flight) {
    flights.put(name, flight);
  }

  Flight get(Name name, int line) {
    Flight flight = flights.get(name);
    if (flight == null) {
      throw traffic.evidence.strayed(line);
    }
    return flight;
  }

  void start(List<Name> names, int line) {
    List<Flight> started = names.stream().map(name -> get(name, line)).toList();
    if (started.size() == 1) {
      started.getFirst().transfer.start();
    } else {
      Transfer.startAll(mpi, started.stream().map(flight -> flight.transfer).toList());
    }
    started.forEach(Flight::begun);
  }

  void complete(int position, Action.Complete action) {
    boolean waits = action.blocks() && !lull.polls() && !dialect.has(Twist.POLLED_WAITS);
    List<Name> names = action.requests();
    Request[] handles = names.stream().map(this::handle).toArray(Request[]::new);
    boolean needed =
        names.stream()
            .anyMatch(name -> flights.containsKey(name) && flights.get(name).needsStatus());
    var statuses = new Status[action.any() ? 1 : handles.length];
    Arrays.setAll(statuses, _ -> dialect.status(needed));
    var index = new IntRef();
    BooleanSupplier once =
        action.any()
            ? () -> any(waits, handles, index, statuses[0])
            : () -> all(waits, handles, statuses);
    if (action.blocks()) {
      lull.await(position, once);
    } else if (!once.getAsBoolean()) {
      traffic.store(action.result(), action.any() ? Values.NOTHING : 0);
      return;
    }
    for (int i = 0; i < handles.length; i++) {
      Flight flight = flights.get(names.get(i));
      if (flight != null && (!action.any() || i == index.get())) {
        flight.completed(statuses[action.any() ? 0 : i]);
      }
    }
    traffic.store(
        action.result(),
        !action.any() ? 1 : index.get() == Mpi.UNDEFINED ? Values.NOTHING : index.get());
  }

  private Request handle(Name name) {
    Flight flight = flights.get(name);
    if (flight != null) {
      return flight.transfer.request();
    }
    var none = new Request();
    none.assign(Request.NULL);
    return none;
  }

  private boolean any(boolean waits, Request[] handles, IntRef index, Status status) {
    if (waits) {
      mpi.waitany(handles.length, handles, index, status);
    }
    return waits || mpi.testany(handles.length, handles, index, status);
  }

  private boolean all(boolean waits, Request[] handles, Status[] statuses) {
    if (handles.length == 1) {
      return dialect.completion(waits).call(mpi, handles[0], statuses[0]);
    }
    Status[] given = Evidence.isIgnored(statuses[0]) ? Status.ALL_IGNORED : statuses;
    if (waits) {
      mpi.waitall(handles.length, handles, given);
    }
    return waits || mpi.testall(handles.length, handles, given);
  }
}
