package io.github.mpitck.runner.report.html;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.results.TestResult.RankTrace;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.runner.report.html.Timeline.Step;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The arrangement of calls in a diagram. */
final class TimelineTest {
  private static final String SEND = "MPI_Send(buf1, 4, MPI_BYTE, 0, 7, MPI_COMM_WORLD)";
  private static final String RECEIVE =
      "MPI_Recv(buf1, 4, MPI_BYTE, 1, 7, MPI_COMM_WORLD, &status1) -> source 1, tag 7";

  private static RankTrace rank(int rank, String... calls) {
    return new RankTrace(rank, List.of(calls), "", "");
  }

  private static List<String> rows(RankTrace... ranks) {
    return Timeline.of(List.of(ranks)).stream()
        .map(
            row ->
                row.meeting()
                    ? "meet"
                    : row.steps().stream().map(TimelineTest::brief).collect(joining(" ")))
        .toList();
  }

  private static String brief(Step step) {
    return step.rank()
        + step.text().replaceAll("MPI_|\\(.*", "")
        + (step.sendsTo() == Timeline.NOBODY ? "" : ">" + step.sendsTo());
  }

  @Test
  void receiveStandsBelowItsSend() {
    assertThat(rows(rank(0, RECEIVE, RECEIVE), rank(1, "a", SEND, "b", "c", SEND)))
        .containsExactly("1a", "1Send>0", "0Recv 1b", "1c", "1Send>0", "0Recv");
  }

  @Test
  void foldedSyncsLineUpWithSingleOnes() {
    assertThat(rows(rank(0, "sync (2 times)", "b"), rank(1, "sync", "a", "sync", "c", "sync")))
        .containsExactly("meet", "1a", "meet", "0b 1c", "1sync");
  }

  @Test
  void rescueStandsBeforeTheMeetingThatItMadePossible() {
    RankTrace rescuer = rank(0, "sync (2 times)", Journal.GAVE_UP, "rescue", "sync", "after");
    assertThat(rows(rescuer, rank(1, "sync", "wait", "sync")))
        .containsExactly("meet", "0" + Journal.GAVE_UP + " 1wait", "0rescue", "meet", "0after");
  }

  @Test
  void syncsOfATraceThatLostItsStartAreNotLinedUp() {
    assertThat(rows(rank(0, "(9 earlier calls)", "sync"), rank(1, "sync"))).doesNotContain("meet");
  }

  @Test
  void arrowIsDrawnOnlyWhereTheDestinationIsCertain() {
    String send = "MPI_Isend(buf1, 4, MPI_BYTE, 0, 7, comm1) -> request1";
    String duplicate = "MPI_Comm_dup(MPI_COMM_WORLD) -> comm1";
    String split = "MPI_Comm_split(MPI_COMM_WORLD, 1, 0) -> comm1";
    assertThat(rows(rank(1, duplicate, send))).endsWith("1Isend>0");
    assertThat(rows(rank(1, duplicate, split, send))).endsWith("1Isend");
    assertThat(rows(rank(1, SEND + " -> MPI_ERR_TAG"))).containsExactly("1Send");
  }

  @Test
  void everyCallIsShownOnceAndInItsRanksOrder() {
    var random = new SplittableRandom(1);
    List<String> calls = List.of(SEND, RECEIVE, "sync", "other", "(3 earlier calls)");
    for (int trial = 0; trial < 300; trial++) {
      List<RankTrace> ranks =
          IntStream.range(0, random.nextInt(1, 5))
              .mapToObj(
                  r -> rank(r, random.ints(9, 0, 5).mapToObj(calls::get).toArray(String[]::new)))
              .toList();
      List<Step> steps = Timeline.of(ranks).stream().flatMap(row -> row.steps().stream()).toList();
      for (RankTrace rank : ranks) {
        assertThat(steps.stream().filter(step -> step.rank() == rank.rank()).map(Step::text))
            .isEqualTo(rank.calls());
      }
    }
  }
}
