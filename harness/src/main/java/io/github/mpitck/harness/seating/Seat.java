package io.github.mpitck.harness.seating;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.trace.Forwarding;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Shows one endpoint as a process. Initialization gives the thread its rank, and the predefined
 * communicators mean that rank's.
 */
final class Seat implements InvocationHandler {
  private final Host host;
  private final Mpi library;
  private final int number;
  private @Nullable Model model;
  private Model.StandIns standIns = new Model.StandIns(Comm.WORLD, Comm.SELF);

  Seat(Host host, Mpi library, int number) {
    this.host = host;
    this.library = library;
    this.number = number;
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given) {
    Object[] values = given == null ? new Object[0] : given;
    if (method.getName().equals("initThread")) {
      Host.Opened opened = host.open(number, (ThreadLevel) values[0]);
      model = opened.model();
      standIns = model.enter(number);
      return opened.provided();
    }
    Model entered = model;
    if (entered == null) {
      return Forwarding.call(library, method, values);
    }
    if (method.getName().equals("finalizeMpi")) {
      host.close(number, () -> entered.leave(number, standIns));
      return null;
    }
    if (method.getName().equals("supports") && !entered.supports((Procedure) values[0])) {
      return false;
    }
    Arrays.setAll(values, i -> standIn(values[i]));
    Procedure procedure = Procedure.of(method).orElse(null);
    return procedure == null
        ? Forwarding.call(library, method, values)
        : entered.call(procedure, values, () -> Forwarding.call(library, method, values));
  }

  private Object standIn(Object value) {
    if (value instanceof Comm comm && comm.sameAs(Comm.WORLD)) {
      return standIns.world();
    }
    return value instanceof Comm comm && comm.sameAs(Comm.SELF) ? standIns.self() : value;
  }
}
