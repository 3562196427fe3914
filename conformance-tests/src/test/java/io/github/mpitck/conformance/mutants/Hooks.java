package io.github.mpitck.conformance.mutants;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.trace.Forwarding;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Changes what some procedures of one rank do. They are chosen by a regular expression over their C
 * names, without {@code MPI_} or {@code MPIX_}.
 */
final class Hooks {
  static final String SENDS = "(I?[bsr]?send|[BSR]?[sS]end)(_init)?";
  static final String RECEIVES = "Recv|Irecv|Recv_init";
  static final String PROBES = "Probe|Iprobe|Mprobe|Improbe";

  /** The rank without its fault. */
  final Mpi real;

  private final List<Hook> hooks = new ArrayList<>();
  private final Map<String, List<Hook>> byProcedure = new ConcurrentHashMap<>();

  private record Hook(Pattern procedures, Function<Call, Object> body) {}

  Hooks(Mpi real) {
    this.real = real;
  }

  /** Replaces the procedures. The body may {@link Call#proceed}, and gives the result. */
  Hooks around(String procedures, Function<Call, Object> body) {
    var pattern = Pattern.compile("MPIX?_(" + procedures + ")");
    if (Procedure.all().stream().noneMatch(p -> pattern.matcher(p.name()).matches())) {
      throw new IllegalArgumentException("no procedure is called " + procedures);
    }
    hooks.add(new Hook(pattern, body));
    return this;
  }

  /** Replaces the procedures, which have no result. */
  Hooks instead(String procedures, Consumer<Call> body) {
    return around(
        procedures,
        call -> {
          body.accept(call);
          return null;
        });
  }

  Hooks before(String procedures, Consumer<Call> body) {
    return around(
        procedures,
        call -> {
          body.accept(call);
          return call.proceed();
        });
  }

  /** Runs after each call that succeeded, unless its result was a false flag. */
  Hooks after(String procedures, Consumer<Call> body) {
    return around(
        procedures,
        call -> {
          if (!Boolean.FALSE.equals(call.proceed())) {
            body.accept(call);
          }
          return call.result();
        });
  }

  /** Changes one argument, such as a callback, on its way to the procedures. */
  <T> Hooks changing(String procedures, String argument, Class<T> type, UnaryOperator<T> change) {
    return before(procedures, call -> call.set(argument, change.apply(call.get(argument, type))));
  }

  /** An error as the rank would return it. */
  MpiException error(ErrorClass errorClass) {
    return new MpiException(errorClass, real.codeOf(errorClass), "from a mutant");
  }

  Mpi decorated() {
    return (Mpi)
        Proxy.newProxyInstance(
            Mpi.class.getClassLoader(),
            new Class<?>[] {Mpi.class},
            (_, method, values) ->
                Procedure.of(method)
                    .map(p -> (Supplier<Object>) () -> run(p, hooksOf(p), values))
                    .orElse(() -> Forwarding.call(real, method, values))
                    .get());
  }

  private List<Hook> hooksOf(Procedure procedure) {
    return byProcedure.computeIfAbsent(
        procedure.name(),
        name -> hooks.stream().filter(hook -> hook.procedures().matcher(name).matches()).toList());
  }

  private Object run(Procedure procedure, List<Hook> chain, Object[] values) {
    if (chain.isEmpty()) {
      return Forwarding.call(real, procedure.method(), values);
    }
    return chain
        .getFirst()
        .body()
        .apply(
            new Call(
                procedure, values, () -> run(procedure, chain.subList(1, chain.size()), values)));
  }
}
