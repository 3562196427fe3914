package io.github.mpitck.conformance.litmus.run;

import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.semantics.FinalState;
import io.github.mpitck.model.litmus.semantics.FinalState.Leftover;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How one rank has ended a run.
 *
 * @param values what every name holds; only the rank's own count
 * @param leftovers the messages to it that the program did not receive
 */
record Report(int rank, int stuckAt, List<Integer> values, List<Integer> leftovers) {
  String encode() {
    var numbers = new ArrayList<>(List.of(rank, stuckAt));
    numbers.addAll(values);
    numbers.addAll(leftovers);
    return Numbers.encode(numbers);
  }

  private static Report decode(String text, int names) {
    List<Integer> numbers = Numbers.decode(text);
    return new Report(
        numbers.get(0),
        numbers.get(1),
        numbers.subList(2, 2 + names),
        numbers.subList(2 + names, numbers.size()));
  }

  /** The final state that the reports of all ranks describe. */
  static FinalState merge(Program program, List<String> texts) {
    var reports = new ArrayList<Report>();
    texts.forEach(text -> reports.add(decode(text, program.names().size())));
    reports.sort(Comparator.comparingInt(Report::rank));
    var values = new ArrayList<Integer>();
    for (Name name : program.names()) {
      values.add(reports.get(name.rank()).values.get(name.index()));
    }
    var unreceived = new ArrayList<Leftover>();
    var stuckAt = new ArrayList<Integer>();
    for (Report report : reports) {
      report.leftovers.forEach(message -> unreceived.add(new Leftover(report.rank, message)));
      stuckAt.add(report.stuckAt);
    }
    return new FinalState(values, unreceived, stuckAt);
  }
}
