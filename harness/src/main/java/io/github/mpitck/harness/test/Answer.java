package io.github.mpitck.harness.test;

import static io.github.mpitck.api.Mpi.UNDEFINED;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.BadOutputException;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall;
import io.github.mpitck.harness.variant.RequestCall.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one wait, test or inspection said about a list of requests, in one form for all twelve
 * calls. An error is kept with the other outputs, and not thrown.
 */
public final class Answer {
  private final Mpi mpi;
  private final RequestCall call;
  private final int count;
  private final IntRef number = new IntRef();
  private final int[] indices;
  private final Status[] statuses;
  private final boolean flag;
  private final @Nullable MpiException error;

  private record Filled(Mpi mpi, Status status) implements Completed {}

  private Answer(Mpi mpi, RequestCall call, List<Request> list, int count, boolean ignoring) {
    this.mpi = mpi;
    this.call = call;
    this.count = count;
    // A spare place keeps the usual off-by-one inside the arrays.
    int places = call.shape().hasStatusArray() ? list.size() + 1 : 1;
    indices = IntStream.generate(() -> Status.JUNK).limit(places).toArray();
    statuses =
        ignoring
            ? Status.ALL_IGNORED
            : Stream.generate(mpi::newStatus).limit(places).toArray(Status[]::new);
    boolean said = true;
    MpiException raised = null;
    try {
      said = ask(list.toArray(Request[]::new), ignoring ? Status.IGNORE : statuses[0]);
    } catch (MpiException e) {
      raised = e;
    }
    flag = said;
    error = raised;
  }

  /** Makes the call once. A call that takes one request gets the first. */
  public static Answer of(Rank me, RequestCall call, List<Request> requests) {
    return of(me, call, requests, false);
  }

  /** The same, with the statuses ignored or not. */
  public static Answer of(Rank me, RequestCall call, List<Request> requests, boolean ignoring) {
    return new Answer(me.mpi(), call, requests, requests.size(), ignoring);
  }

  /** Makes the call once, with a count that is not the length of the list. */
  public static Answer withCount(Rank me, RequestCall call, List<Request> requests, int count) {
    return new Answer(me.mpi(), call, requests, count, false);
  }

  /** Asks again and again until an answer {@link #hasNews}. If none ever has, the test hangs. */
  public static Answer awaited(Rank me, Supplier<Answer> ask) {
    var last = new AtomicReference<Answer>();
    me.poll(
        () -> {
          last.set(ask.get());
          return requireNonNull(last.get()).hasNews();
        });
    return requireNonNull(last.get());
  }

  /**
   * Ends the test, before it has started anything, if the library need not or cannot make a call.
   */
  public static void require(Rank me, RequestCall call) {
    if (!call.completes() && call.shape() != Shape.ONE) {
      of(me, call, List.of(nullVariable()));
    }
  }

  /** A variable that holds {@code MPI_REQUEST_NULL}. */
  public static Request nullVariable() {
    var variable = new Request();
    variable.assign(Request.NULL);
    return variable;
  }

  /** This answer, unless the call raised an error, which is then thrown. */
  public Answer orThrow() {
    if (error != null) {
      throw error;
    }
    return this;
  }

  /** The class of what the call returned. */
  public ErrorClass returned() {
    return error == null ? ErrorClass.SUCCESS : error.errorClass();
  }

  /** Whether the call raised an error. */
  public boolean failed() {
    return error != null;
  }

  /** Whether the call said anything other than that the operations are still pending. */
  public boolean hasNews() {
    return failed() || call.waits() || (call.shape() == Shape.SOME ? number.get() != 0 : flag);
  }

  /** The positions that the call gave as complete, in its own order, whether they exist or not. */
  public List<Integer> reported() {
    int given = number.get();
    return !flag
        ? List.of()
        : switch (call.shape()) {
          case ONE -> List.of(0);
          case ANY -> given == UNDEFINED ? List.of() : List.of(given);
          case ALL -> IntStream.range(0, count).boxed().toList();
          case SOME -> Arrays.stream(indices).limit(Math.max(given, 0)).boxed().toList();
        };
  }

  /** The status that belongs to a position which was reported. */
  public Completed statusOf(int position) {
    int place = call.shape() == Shape.ALL ? position : reported().indexOf(position);
    return new Filled(mpi, statuses[place]);
  }

  /** The class in the error field of a reported position, by its C name, or that it has none. */
  public String errorField(int position) {
    int code = statusOf(position).status().error();
    if (code == Status.JUNK) {
      return "unwritten";
    }
    try {
      return mpi.errorClass(code).cName();
    } catch (MpiException | BadOutputException _) {
      return "the unknown code " + code;
    }
  }

  /** Every status that the call was given, and a spare one if it takes an array. */
  public List<Status> statuses() {
    return List.of(statuses);
  }

  /** Whether the call wrote to its array of statuses or of indices at or beyond its count. */
  public boolean wroteBeyondCount() {
    return call.shape().hasStatusArray()
        && IntStream.range(count, indices.length)
            .anyMatch(i -> indices[i] != Status.JUNK || statuses[i].tag() != Status.JUNK);
  }

  /** The flag and the index or count, those that the call has, as in {@code false, index 3}. */
  public String summary() {
    var text = new StringJoiner(", ").setEmptyValue("a return");
    if (!call.waits() && call.shape() != Shape.SOME) {
      text.add(Boolean.toString(flag));
    }
    if (call.shape() == Shape.ANY || call.shape() == Shape.SOME) {
      String value = number.get() == Status.JUNK ? "unwritten" : IntKind.COUNT.spell(number.get());
      text.add((call.shape() == Shape.ANY ? "index " : "count ") + value);
    }
    return text.toString();
  }

  private boolean ask(Request[] list, Status status) {
    return switch (call) {
      case Completion.TEST -> mpi.test(list[0], status);
      case Completion.TESTANY -> mpi.testany(count, list, number, status);
      case Completion.TESTALL -> mpi.testall(count, list, statuses);
      case Inspection.GET_STATUS -> mpi.requestGetStatus(list[0], status);
      case Inspection.GET_STATUS_ANY -> mpi.requestGetStatusAny(count, list, number, status);
      case Inspection.GET_STATUS_ALL -> mpi.requestGetStatusAll(count, list, statuses);
      case Completion.WAIT -> flagless(() -> mpi.await(list[0], status));
      case Completion.WAITANY -> flagless(() -> mpi.waitany(count, list, number, status));
      case Completion.WAITALL -> flagless(() -> mpi.waitall(count, list, statuses));
      case Completion.WAITSOME ->
          flagless(() -> mpi.waitsome(count, list, number, indices, statuses));
      case Completion.TESTSOME ->
          flagless(() -> mpi.testsome(count, list, number, indices, statuses));
      case Inspection.GET_STATUS_SOME ->
          flagless(() -> mpi.requestGetStatusSome(count, list, number, indices, statuses));
    };
  }

  private static boolean flagless(Runnable call) {
    call.run();
    return true;
  }
}
