package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.UNDEFINED;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.IntStream;

/** The requests and statuses of one completion call (§3.7.5). */
final class RequestSet {
  private final RankState rank;
  private final Request[] variables;
  private final SequencedMap<Integer, RequestObject> active = new LinkedHashMap<>();
  private final int count;

  RequestSet(RankState rank, int count, Request... variables) {
    if (count < 0 || count > variables.length) {
      throw new MpiError(
          ErrorClass.ERR_COUNT,
          "the count is %d for %d requests".formatted(count, variables.length));
    }
    this.rank = rank;
    this.variables = variables;
    this.count = count;
    for (int i = 0; i < count; i++) {
      if (!variables[i].isNull()) {
        var request =
            rank.handles.resolve(variables[i], RequestObject.class, ErrorClass.ERR_REQUEST);
        if (request.isActive()) {
          active.put(i, request);
        }
      }
    }
  }

  /** Completes one request, if any can be. Returns false if all active ones are still pending. */
  boolean completeAny(boolean block, IntRef index, Status status) {
    List<Integer> ready = awaitSome(block);
    if (ready.isEmpty()) {
      index.set(UNDEFINED);
      if (active.isEmpty()) {
        ReferenceStatus.fill(status, Outcome.EMPTY);
      }
      return active.isEmpty();
    }
    int chosen = ready.getFirst();
    index.set(chosen);
    rank.runRaisingOn(at(chosen).comm(), () -> ReferenceStatus.report(status, retire(chosen)));
    return true;
  }

  /** Completes every request, or none. */
  boolean completeAll(boolean block, Status[] statuses) {
    var pending = new ArrayDeque<>(active.values());
    rank.endpoint.progressUntil(
        () -> {
          while (!pending.isEmpty() && pending.getFirst().isComplete()) {
            pending.removeFirst();
          }
          return !block || pending.isEmpty();
        });
    if (pending.isEmpty()) {
      retire(IntStream.range(0, count).boxed().toList(), statuses);
    }
    return pending.isEmpty();
  }

  /** Completes all the requests that can be. */
  void completeSome(boolean block, IntRef outCount, int[] indices, Status[] statuses) {
    List<Integer> ready = awaitSome(block);
    outCount.set(active.isEmpty() ? UNDEFINED : ready.size());
    for (int i = 0; i < ready.size(); i++) {
      indices[i] = ready.get(i);
    }
    retire(ready, statuses);
  }

  private List<Integer> awaitSome(boolean block) {
    rank.endpoint.progressUntil(
        () ->
            !block
                || active.isEmpty()
                || active.values().stream().anyMatch(RequestObject::isComplete));
    return active.keySet().stream().filter(i -> at(i).isComplete()).toList();
  }

  /** Fills a status for each index in turn. Error fields are written only if one failed. */
  @SuppressWarnings("ArrayEquals") // MPI_STATUSES_IGNORE is one particular array.
  private void retire(List<Integer> indices, Status[] statuses) {
    boolean ignored = statuses.equals(Status.ALL_IGNORED);
    var outcomes = new ArrayList<Outcome>();
    int firstFailed = -1;
    for (int index : indices) {
      Outcome outcome = active.containsKey(index) ? retire(index) : Outcome.EMPTY;
      ReferenceStatus.fill(ignored ? Status.IGNORE : statuses[outcomes.size()], outcome);
      outcomes.add(outcome);
      if (firstFailed < 0 && outcome.error() != null) {
        firstFailed = index;
      }
    }
    if (firstFailed < 0) {
      return;
    }
    for (int i = 0; !ignored && i < outcomes.size(); i++) {
      MpiError error = outcomes.get(i).error();
      statuses[i].setError(error == null ? 0 : error.code());
    }
    throw rank.raise(
        at(firstFailed).comm(),
        new MpiError(ErrorClass.ERR_IN_STATUS, "request " + firstFailed + " failed"));
  }

  private Outcome retire(int index) {
    RequestObject request = at(index);
    Outcome outcome = request.outcome();
    request.deactivate();
    if (!request.isPersistent()) {
      rank.handles.free(variables[index]);
    }
    return outcome;
  }

  private RequestObject at(int index) {
    return requireNonNull(active.get(index));
  }
}
