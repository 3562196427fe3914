package io.github.mpitck.model.litmus.syntax;

import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Content;
import io.github.mpitck.model.litmus.program.Statement;
import io.github.mpitck.model.litmus.program.Term;
import java.util.List;
import java.util.stream.Stream;

/**
 * A ready send is erroneous unless its receive has been started, and otherwise means what a
 * standard send does (§3.4). This accepts those for which a barrier makes that plain.
 */
final class ReadySends {
  private ReadySends() {}

  static void check(List<List<Statement>> ranks, List<Content> messages) {
    for (List<Statement> rank : ranks) {
      for (Statement statement : rank) {
        if (statement.action() instanceof Action.Send send
            && send.mode() == Action.Mode.READY
            && !isAwaited(send, statement, ranks, messages)) {
          throw statement.mistake(
              "a ready send needs an irecv that names its source and tag, is never cancelled and"
                  + " can get no other message, and a barrier between the two, all before any"
                  + " 'if'");
        }
      }
    }
  }

  private static boolean isAwaited(
      Action.Send send, Statement statement, List<List<Statement>> ranks, List<Content> messages) {
    Content message = messages.get(send.message());
    if (!(send.dest() instanceof Term.Literal(int dest)) || dest < 0) {
      return send.dest().equals(Term.Literal.PROC_NULL);
    }
    List<Statement> sender = ranks.get(message.source());
    long rivals =
        sender.stream()
            .flatMap(other -> other.action().transfers().stream())
            .filter(
                transfer ->
                    transfer instanceof Action.Send other
                        && other.dest().mayBe(dest)
                        && messages.get(other.message()).tag() == message.tag())
            .count();
    List<Statement> receiver = ranks.get(dest);
    long barriers = barriersBefore(statement, sender);
    return rivals == 1
        && unconditional(receiver)
            .filter(other -> barriersBefore(other, receiver) < barriers)
            .anyMatch(other -> awaits(other.action(), message, receiver));
  }

  private static boolean awaits(Action action, Content message, List<Statement> rank) {
    return action instanceof Action.Receive(var request, var _, var source, var tag)
        && request != null
        && !((Action.Receive) action).isPersistent()
        && source.equals(new Term.Literal(message.source()))
        && tag.equals(new Term.Literal(message.tag()))
        && rank.stream().map(Statement::action).noneMatch(new Action.Cancel(request)::equals);
  }

  private static long barriersBefore(Statement statement, List<Statement> rank) {
    return unconditional(rank)
        .filter(other -> other.line() < statement.line())
        .filter(other -> other.action() instanceof Action.Barrier)
        .count();
  }

  private static Stream<Statement> unconditional(List<Statement> rank) {
    return rank.stream().takeWhile(other -> !(other.action() instanceof Action.Branch));
  }
}
