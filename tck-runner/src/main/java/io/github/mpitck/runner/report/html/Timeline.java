package io.github.mpitck.runner.report.html;

import io.github.mpitck.harness.results.TestResult.RankTrace;
import io.github.mpitck.harness.trace.Journal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Arranges the calls of several ranks in rows. A trace has no clock, so only the order within a
 * rank and the meetings are facts. Between meetings a receive is put below a send that it may have
 * taken, which reads best.
 */
final class Timeline {
  static final int NOBODY = -1;

  enum Kind {
    CALL,
    SYNC,
    /** Stands for calls that the trace no longer has. */
    GAP,
    GAVE_UP,
    STUCK
  }

  /**
   * One thing that a rank did.
   *
   * @param sendsTo the rank to which it sends, if that is certain, or {@link #NOBODY}
   * @param takesFrom the source in its status, or {@link #NOBODY}
   */
  record Step(int rank, Kind kind, String text, int sendsTo, int takesFrom) {}

  /** A meeting of all ranks, a send alone, or other steps of different ranks. */
  record Row(boolean meeting, List<Step> steps) {}

  private record Channel(int from, int to) {}

  private static final Pattern SYNC = Pattern.compile("sync(?: \\([1-9]\\d{0,8} times\\))?");
  private static final Pattern GAP = Pattern.compile("\\(\\d+ earlier calls\\)");
  private static final Pattern SEND =
      Pattern.compile(
          "MPI_(?:Send|[BSR]send|I[bsr]?send|Sendrecv|Isendrecv)(?:_replace)?(?:_c)?"
              + "\\((?:[^,]*, ){3}(\\d{1,6}), [^)]*?\\b(MPI_COMM_\\w+|comm\\d+)[,)](?!.*MPI_ERR_)");
  private static final Pattern DUPLICATE =
      Pattern.compile("MPI_Comm_dup\\((\\w+)\\) -> (comm\\d+)");
  private static final Pattern NEW_COMMUNICATOR = Pattern.compile(" -> .*?\\b(comm\\d+)");
  private static final Pattern SOURCE = Pattern.compile(" -> .*?source (\\d{1,6})");

  private final Map<Integer, Deque<Step>> waiting = new LinkedHashMap<>();
  private final Map<Channel, Integer> inFlight = new HashMap<>();
  private final List<Row> rows = new ArrayList<>();

  private Timeline(List<RankTrace> ranks) {
    ranks.forEach(rank -> waiting.put(rank.rank(), steps(rank)));
  }

  static List<Row> of(List<RankTrace> ranks) {
    return new Timeline(ranks).arrange();
  }

  private static Deque<Step> steps(RankTrace trace) {
    // In any other communicator the destination's number need not be that of its column.
    var likeWorld = new HashSet<>(Set.of("MPI_COMM_WORLD"));
    var steps = new ArrayDeque<Step>();
    for (String call : trace.calls()) {
      if (call.equals(Journal.GAVE_UP)) {
        // The ranks did not meet there: what follows is what lets the others come.
        if (!steps.isEmpty() && steps.getLast().kind() == Kind.SYNC) {
          without(1, steps.removeLast()).ifPresent(steps::add);
        }
        steps.add(new Step(trace.rank(), Kind.GAVE_UP, call, NOBODY, NOBODY));
        continue;
      }
      Matcher duplicate = DUPLICATE.matcher(call);
      Matcher made = NEW_COMMUNICATOR.matcher(call);
      if (duplicate.matches() && likeWorld.contains(duplicate.group(1))) {
        likeWorld.add(duplicate.group(2));
      } else if (made.find()) {
        likeWorld.remove(made.group(1));
      }
      Kind kind = GAP.matcher(call).matches() ? Kind.GAP : Kind.CALL;
      steps.add(
          step(trace.rank(), SYNC.matcher(call).matches() ? Kind.SYNC : kind, call, likeWorld));
    }
    if (!trace.stuckIn().isEmpty()) {
      steps.add(step(trace.rank(), Kind.STUCK, trace.stuckIn(), likeWorld));
    }
    return steps;
  }

  private static Step step(int rank, Kind kind, String call, Set<String> likeWorld) {
    Matcher send = SEND.matcher(call);
    Matcher source = SOURCE.matcher(call);
    boolean sends = send.lookingAt() && likeWorld.contains(send.group(2));
    return new Step(
        rank,
        kind,
        call,
        sends ? Integer.parseInt(send.group(1)) : NOBODY,
        source.find() ? Integer.parseInt(source.group(1)) : NOBODY);
  }

  private List<Row> arrange() {
    // Once the start of a trace is lost, nothing tells which of the meetings a sync is.
    boolean countable = next().stream().noneMatch(step -> step.kind() == Kind.GAP);
    for (List<Step> next = next(); !next.isEmpty(); next = next()) {
      List<Step> free =
          next.stream().filter(step -> !countable || step.kind() != Kind.SYNC).toList();
      if (free.isEmpty()) {
        meet(next);
      } else {
        List<Step> ready = free.stream().filter(this::isReady).toList();
        advance(ready.isEmpty() ? free : ready);
      }
    }
    return rows;
  }

  private List<Step> next() {
    return waiting.values().stream().flatMap(steps -> Stream.ofNullable(steps.peek())).toList();
  }

  private boolean isReady(Step step) {
    return step.kind() != Kind.STUCK
        && (step.takesFrom() == NOBODY
            || inFlight.getOrDefault(new Channel(step.takesFrom(), step.rank()), 0) > 0);
  }

  /** The journal folds syncs that follow each other, so ranks may be at different numbers. */
  private void meet(List<Step> syncs) {
    rows.add(new Row(syncs.size() == waiting.size(), syncs));
    int together = syncs.stream().mapToInt(Timeline::repeats).min().orElseThrow();
    for (Step sync : syncs) {
      without(together, stepsOf(sync).remove()).ifPresent(stepsOf(sync)::push);
    }
  }

  /** What is left of some folded syncs. */
  private static Optional<Step> without(int count, Step sync) {
    int left = repeats(sync) - count;
    String text = left == 1 ? "sync" : "sync (" + left + " times)";
    return Optional.of(new Step(sync.rank(), Kind.SYNC, text, NOBODY, NOBODY))
        .filter(_ -> left > 0);
  }

  private static int repeats(Step sync) {
    String digits = sync.text().replaceAll("\\D", "");
    return digits.isEmpty() ? 1 : Integer.parseInt(digits);
  }

  /** A send has a row to itself, so that its arrow crosses no call. */
  private void advance(List<Step> ready) {
    List<Step> quiet = ready.stream().filter(step -> step.sendsTo() == NOBODY).toList();
    List<Step> taken = quiet.isEmpty() ? List.of(ready.getFirst()) : quiet;
    rows.add(new Row(false, taken));
    for (Step step : taken) {
      stepsOf(step).remove();
      inFlight.merge(new Channel(step.rank(), step.sendsTo()), 1, Integer::sum);
      if (!step.text().matches("MPI_(Probe|Iprobe|Mrecv|Request_get_status).*")) {
        inFlight.computeIfPresent(
            new Channel(step.takesFrom(), step.rank()), (_, count) -> Math.max(0, count - 1));
      }
    }
  }

  private Deque<Step> stepsOf(Step step) {
    return Objects.requireNonNull(waiting.get(step.rank()));
  }
}
