package io.github.mpitck.model.litmus.semantics;

import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Values;
import io.github.mpitck.model.litmus.semantics.State.Flag;
import io.github.mpitck.model.litmus.semantics.State.Stage;
import java.util.List;
import java.util.stream.Stream;

/** Starting sends and receives (§3.7.2, §3.8.3, §3.9, §3.10). It is local in every mode. */
final class Starts {
  private Starts() {}

  /** A blocking call is a start followed by a wait, so it leaves the rank in the call. */
  static Step blocking(Call call) {
    return call.within(
        "matching.order-is-that-of-starting",
        () -> "starts",
        next -> start(call, call.operations(), next));
  }

  static Step nonblocking(Call call, Name request) {
    if (call.state().active(request) != null) {
      throw call.erroneous("the active request '" + request + "' is overwritten");
    }
    return call.ending(
        "matching.start-is-local", () -> "starts", next -> start(call, call.operations(), next));
  }

  static Step init(Call call, Name request) {
    return call.ending(
        "persistent.created-inactive",
        () -> "makes an inactive request",
        next -> next.setAllocated(request, true));
  }

  /** {@code MPI_Startall} starts its requests in any order. */
  static List<Step> persistent(Call call, List<Name> requests) {
    for (Name request : requests) {
      if (!call.state().isAllocated(request) || call.state().active(request) != null) {
        throw call.erroneous("'" + request + "' is started while it is active or null");
      }
    }
    return orders(call.operations())
        .map(
            order ->
                call.ending(
                    requests.size() == 1 ? "persistent.restarts" : "persistent.startall-order",
                    () -> "starts " + order.stream().map(o -> o.transfer().request()).toList(),
                    next -> start(call, order, next)))
        .toList();
  }

  private static Stream<List<Operation>> orders(List<Operation> operations) {
    if (operations.size() == 1) {
      return Stream.of(operations);
    }
    return operations.stream()
        .flatMap(
            first ->
                orders(operations.stream().filter(other -> !other.equals(first)).toList())
                    .map(rest -> Stream.concat(Stream.of(first), rest.stream()).toList()));
  }

  private static void start(Call call, List<Operation> order, State next) {
    int place = call.operations().getFirst().index();
    for (Operation operation : order) {
      if (!operation.isSend()) {
        new Call(next, call.rank(), call.statement()).requireIdle(operation.variable());
      }
      switch (operation.transfer()) {
        case Action.Send send -> {
          int tag = next.program().messages().get(send.message()).tag();
          next.address(operation, call.number(send.dest()), tag, place++);
          next.set(operation, Flag.BUFFERED, send.mode() == Action.Mode.BUFFERED);
          post(operation, next);
        }
        case Action.Receive receive -> {
          next.address(
              operation, call.number(receive.source()), call.number(receive.tag()), place++);
          post(operation, next);
        }
        case Action.MatchedReceive receive ->
            receiveClaimed(call, operation, receive.handle(), next);
      }
      next.set(operation, Flag.ACTIVE, true);
      Name request = operation.transfer().request();
      if (request != null) {
        next.point(request, operation);
      }
    }
  }

  private static void post(Operation operation, State next) {
    if (next.peer(operation) == PROC_NULL) {
      withNobody(operation, next);
    } else {
      next.setStage(operation, Stage.PENDING);
    }
  }

  private static void receiveClaimed(Call call, Operation receive, Name handle, State next) {
    Operation send = next.target(handle);
    if (send != null) {
      next.point(handle, null);
      next.bind(receive, send);
      next.setStage(receive, Stage.CLAIMED);
    } else if (next.isNoProc(handle)) {
      next.point(handle, null);
      withNobody(receive, next);
    } else {
      throw call.erroneous("'" + handle + "' is MPI_MESSAGE_NULL here");
    }
  }

  /** Communication with {@code MPI_PROC_NULL} succeeds at once. */
  private static void withNobody(Operation operation, State next) {
    next.setStage(operation, Stage.MATCHED);
    if (!operation.isSend()) {
      next.store(operation.variable(), Values.FROM_NOBODY);
    }
  }
}
