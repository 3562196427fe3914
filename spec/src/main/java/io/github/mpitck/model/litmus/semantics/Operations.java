package io.github.mpitck.model.litmus.semantics;

import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Statement;
import java.util.ArrayList;
import java.util.List;

/** Every operation that a program can start. */
final class Operations {
  final Program program;
  private final List<Operation> all = new ArrayList<>();
  private final List<List<List<Operation>>> byStatement = new ArrayList<>();

  Operations(Program program) {
    this.program = program;
    for (int rank = 0; rank < program.size(); rank++) {
      var ofRank = new ArrayList<List<Operation>>();
      for (Statement statement : program.ranks().get(rank)) {
        var started = new ArrayList<Operation>();
        for (Action.Transfer transfer : program.startedBy(statement.action())) {
          started.add(
              new Operation(all.size(), rank, statement, transfer, program.cancels(transfer)));
          all.add(started.getLast());
        }
        ofRank.add(started);
      }
      byStatement.add(ofRank);
    }
  }

  List<Operation> all() {
    return all;
  }

  /** Those that the statement at a position starts. */
  List<Operation> at(int rank, int position) {
    return byStatement.get(rank).get(position);
  }
}
