package io.github.mpitck.conformance.mutants;

import static io.github.mpitck.conformance.completion.CompletionRules.ERROR_ON_REQUEST_COMMUNICATOR;
import static io.github.mpitck.conformance.completion.CompletionRules.FAILED_STATUS_HAS_ERROR;
import static io.github.mpitck.conformance.completion.CompletionRules.HANDLER_GETS_REQUEST_ERROR;
import static io.github.mpitck.conformance.completion.CompletionRules.LIST_RETURNS_ERR_IN_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.PENDING_MEANS_INCOMPLETE;
import static io.github.mpitck.conformance.completion.CompletionRules.SINGLE_RETURNS_OWN_ERROR;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_LISTS_FAILURES;
import static io.github.mpitck.conformance.completion.CompletionRules.SOUND_STATUS_HAS_SUCCESS;
import static io.github.mpitck.conformance.mutants.CompletionMutants.outCount;
import static io.github.mpitck.conformance.mutants.CompletionMutants.statuses;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.CommErrhandlerFunction;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.Status;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Faults in completing an operation that has failed. */
final class CompletionFailureMutants {
  static final List<Mutant> ALL =
      List.of(
          new Mutant(
              SINGLE_RETURNS_OWN_ERROR,
              "MPI_Testany returns MPI_ERR_IN_STATUS",
              m ->
                  onError(
                      m,
                      "Testany",
                      _ -> {
                        throw m.error(ErrorClass.ERR_IN_STATUS);
                      })),
          new Mutant(
              LIST_RETURNS_ERR_IN_STATUS,
              "with ignored statuses MPI_Waitsome returns the request's error",
              m ->
                  onError(
                      m,
                      "Waitsome",
                      c -> {
                        throw m.error(
                            statuses(c).length == 0
                                ? ErrorClass.ERR_TRUNCATE
                                : ErrorClass.ERR_IN_STATUS);
                      })),
          new Mutant(
              FAILED_STATUS_HAS_ERROR,
              "MPI_Testall marks a failed request MPI_ERR_IN_STATUS",
              m ->
                  replaceField(
                      m,
                      "Testall",
                      ErrorClass.ERR_TRUNCATE,
                      m.real.codeOf(ErrorClass.ERR_IN_STATUS))),
          new Mutant(
              SOUND_STATUS_HAS_SUCCESS,
              "MPI_Waitall writes only the error fields of failures",
              m -> replaceField(m, "Waitall", ErrorClass.SUCCESS, Status.JUNK)),
          new Mutant(
              PENDING_MEANS_INCOMPLETE,
              "MPI_Waitall marks as pending what it has completed",
              m ->
                  replaceField(
                      m, "Waitall", ErrorClass.SUCCESS, m.real.codeOf(ErrorClass.ERR_PENDING))),
          new Mutant(
              SOME_LISTS_FAILURES,
              "MPI_Testsome returns an error before it sets outcount",
              m -> onError(m, "Testsome", c -> outCount(c).set(0))),
          new Mutant(
              ERROR_ON_REQUEST_COMMUNICATOR,
              "the handlers of MPI_COMM_WORLD and of a duplicate are mixed up",
              m -> {
                var last = new Comm();
                m.after("Comm_dup", c -> last.assign((Comm) c.result()));
                m.before(
                    "Comm_set_errhandler",
                    c ->
                        c.set(
                            "comm",
                            c.comm().sameAs(Comm.WORLD) && last.value() != null
                                ? last
                                : c.comm().sameAs(last) ? Comm.WORLD : c.comm()));
              }),
          new Mutant(
              HANDLER_GETS_REQUEST_ERROR,
              "a handler is given MPI_ERR_IN_STATUS",
              m ->
                  m.before(
                      "Comm_create_errhandler",
                      c -> {
                        var handler = c.get("function", CommErrhandlerFunction.class);
                        c.set(
                            "function",
                            (CommErrhandlerFunction)
                                (comm, code) -> {
                                  code.set(m.real.codeOf(ErrorClass.ERR_IN_STATUS));
                                  handler.handle(comm, code);
                                });
                      })));

  private CompletionFailureMutants() {}

  private static void onError(Hooks m, String procedures, Consumer<Call> fault) {
    m.around(
        procedures,
        c -> {
          try {
            return c.proceed();
          } catch (MpiException e) {
            fault.accept(c);
            throw e;
          }
        });
  }

  private static void replaceField(Hooks m, String procedures, ErrorClass right, int wrong) {
    onError(
        m,
        procedures,
        c ->
            Arrays.stream(statuses(c))
                .filter(s -> s.error() == m.real.codeOf(right))
                .forEach(s -> s.setError(wrong)));
  }
}
