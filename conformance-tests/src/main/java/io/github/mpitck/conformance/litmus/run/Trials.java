package io.github.mpitck.conformance.litmus.run;

import io.github.mpitck.conformance.litmus.run.Trial.Waiting;
import io.github.mpitck.harness.test.Conversation;
import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.LitmusException;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Statement;
import io.github.mpitck.model.litmus.semantics.Answer;
import io.github.mpitck.model.litmus.semantics.FinalState;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs one program again and again, and tells how it has ended each time. */
public final class Trials {
  /** What fits in the buffer that the harness attaches. */
  private static final long BUFFERED_BYTES = 32 << 20;

  private final Answer answer;
  private final Set<List<Integer>> deadlocks = new HashSet<>();

  /**
   * Prepares to run a program whose final states are known.
   *
   * @throws LitmusException if it cannot be run
   */
  public Trials(Answer answer) {
    this.answer = answer;
    for (Statement statement : answer.unobservable()) {
      throw statement.mistake(
          "this cannot be run: its request may be freed before anyone knows what became of it");
    }
    requireRoom(answer.program());
    answer.endings().keySet().stream()
        .filter(FinalState::isDeadlock)
        .forEach(state -> deadlocks.add(state.stuckAt()));
  }

  private static void requireRoom(Program program) {
    for (List<Statement> rank : program.ranks()) {
      long bytes = 0;
      for (Statement statement : rank) {
        for (Action.Transfer transfer : program.startedBy(statement.action())) {
          if (transfer instanceof Action.Send send && send.mode() == Action.Mode.BUFFERED) {
            bytes +=
                Math.max(Dialect.LARGEST_CHOSEN, program.messages().get(send.message()).size());
          }
        }
        if (bytes > BUFFERED_BYTES) {
          throw statement.mistake("this cannot be run: a rank's buffered sends may total 32 MiB");
        }
      }
    }
  }

  /**
   * Runs it once on the job of a conversation, with its own blocking calls if it cannot deadlock.
   */
  public FinalState run(Conversation ranks, long seed) throws InterruptedException {
    Trial trial = trial(seed, deadlocks.isEmpty() ? Waiting.BLOCKING : Waiting.BRIEF);
    FinalState state = ask(ranks, trial);
    return isDoubtful(trial, state) ? ask(ranks, trial(seed, Waiting.PATIENT)) : state;
  }

  /**
   * Runs it once from within a test. Every rank calls it.
   *
   * @param polling whether to poll even if it cannot deadlock, which spares the job if it does
   */
  public FinalState run(Venue venue, long seed, boolean polling) {
    Trial trial = trial(seed, deadlocks.isEmpty() && !polling ? Waiting.BLOCKING : Waiting.BRIEF);
    FinalState state = perform(venue, trial);
    return isDoubtful(trial, state) ? perform(venue, trial(seed, Waiting.PATIENT)) : state;
  }

  private Trial trial(long seed, Waiting waiting) {
    return new Trial(answer.program(), seed, waiting, deadlocks);
  }

  /** Ranks that gave up soon may only have been slow, and then their clean-up completed a call. */
  private boolean isDoubtful(Trial trial, FinalState state) {
    return trial.waiting() == Waiting.BRIEF
        && deadlocks.contains(state.stuckAt())
        && !answer.allows(state);
  }

  private FinalState ask(Conversation ranks, Trial trial) throws InterruptedException {
    return Report.merge(answer.program(), ranks.ask(answer.program().size(), trial.encode()));
  }

  private FinalState perform(Venue venue, Trial trial) {
    return Report.merge(answer.program(), venue.me.exchange(venue.perform(trial)));
  }
}
