package io.github.mpitck.harness.run;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult.Evidence;
import io.github.mpitck.harness.results.TestResult.RankTrace;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.harness.trace.Journal.Activity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the ranks' journals after something went wrong, and adds what they say to a transcript. */
final class Postmortem {
  private final Crew crew;
  private final Transcript transcript;
  private final Set<Integer> atSync;

  /** The set is a live view of the ranks that wait for their release from a sync. */
  Postmortem(Crew crew, Transcript transcript, Set<Integer> atSync) {
    this.crew = crew;
    this.transcript = transcript;
    this.atSync = atSync;
  }

  /** The procedures in which ranks are stuck, or which they poll. */
  Set<String> stuckProcedures() {
    var procedures = new TreeSet<String>();
    for (int rank : stuckRanks()) {
      String call = latestCall(rank);
      procedures.add(call.substring(0, Math.max(0, call.indexOf('('))));
    }
    return procedures;
  }

  /** The rules that stuck ranks are checking. */
  List<String> stakes() {
    return stuckRanks().stream()
        .map(rank -> journal(rank).stake())
        .filter(rule -> !rule.isEmpty())
        .toList();
  }

  void hang(String how) {
    transcript.stuckProcedures = stuckProcedures();
    record(Outcome.HANG, how + ": ", stuckRanks());
    keepEvidence();
  }

  /** The launcher's last words may take seconds, and are awaited only if they could be news. */
  void crash(int firstLost, boolean hearOut) throws InterruptedException {
    // The launcher ends the other ranks, so the first to be missed is not always the first to die.
    List<Integer> suspects = ranks().filter(r -> !crew.member(r).crashLog().isEmpty()).toList();
    String how = "the job died: ";
    if (!suspects.isEmpty()) {
      how = crew.member(suspects.getFirst()).crashLog().lines().findFirst().orElseThrow() + ": ";
    } else if (journal(firstLost).currentCall().isEmpty()) {
      suspects = ranks().filter(r -> !journal(r).currentCall().isEmpty()).toList();
    }
    record(Outcome.CRASH, how, suspects.isEmpty() ? List.of(firstLost) : suspects);
    List<RankTrace> traces = traces();
    transcript.evidence = new Evidence(traces, hearOut ? crew.lastWords() : crew.job.takeOutput());
  }

  void keepEvidence() {
    transcript.evidence = new Evidence(traces(), crew.job.takeOutput());
  }

  /** Keeps the calls of a rank as they were when its check failed, and the others' as they are. */
  void keepEvidence(int rank, List<String> calls) {
    var traces = new ArrayList<RankTrace>();
    for (RankTrace now : traces()) {
      traces.add(new RankTrace(now.rank(), now.rank() == rank ? calls : now.calls(), "", ""));
    }
    transcript.evidence = new Evidence(traces, crew.job.takeOutput());
  }

  private void record(Outcome outcome, String how, List<Integer> ranks) {
    // A rank that is lost to the harness's own calls takes the others down through no rule's fault.
    boolean inTestBody =
        !ranks.isEmpty() && ranks.stream().allMatch(r -> journal(r).activity() == Activity.TEST);
    var stakes = new LinkedHashMap<String, Integer>();
    for (int rank : ranks) {
      if (inTestBody && !journal(rank).stake().isEmpty()) {
        stakes.putIfAbsent(journal(rank).stake(), rank);
      }
    }
    String where = ranks.stream().map(this::whereabouts).collect(joining("; "));
    transcript.disaster =
        new Transcript.Disaster(
            outcome, how + where, stakes, ranks.isEmpty() ? 0 : ranks.getFirst(), inTestBody);
  }

  private List<Integer> stuckRanks() {
    return ranks()
        .filter(rank -> !transcript.endings.containsKey(rank))
        .filter(rank -> !(atSync.contains(rank) && journal(rank).activity() == Activity.SYNC))
        .toList();
  }

  private String whereabouts(int rank) {
    Journal journal = journal(rank);
    if (journal.activity() == Activity.SYNC) {
      return "rank " + rank + " in the MPI_Iprobe with which the harness makes progress";
    }
    String call = latestCall(rank);
    boolean within = !journal.currentCall().isEmpty();
    return "rank "
        + rank
        + (call.isEmpty() ? " between tests" : (within ? " in " : " after ") + call);
  }

  private String latestCall(int rank) {
    String current = journal(rank).currentCall();
    List<String> calls = current.isEmpty() ? journal(rank).calls() : List.of(current);
    return calls.isEmpty() ? "" : calls.getLast();
  }

  private List<RankTrace> traces() {
    return ranks()
        .map(
            r ->
                new RankTrace(
                    r, journal(r).calls(), journal(r).currentCall(), crew.member(r).crashLog()))
        .toList();
  }

  private Stream<Integer> ranks() {
    return IntStream.range(0, crew.size()).boxed();
  }

  private Journal journal(int rank) {
    return crew.member(rank).journal();
  }
}
