package io.github.mpitck.conformance.fuzz;

import io.github.mpitck.conformance.datatype.TypeSpecimen;
import io.github.mpitck.conformance.litmus.run.Trials;
import io.github.mpitck.harness.test.Conversation;
import io.github.mpitck.model.litmus.program.LitmusException;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.random.Draft;
import io.github.mpitck.model.litmus.random.Simplifications;
import io.github.mpitck.model.litmus.semantics.Answer;
import io.github.mpitck.model.litmus.semantics.FinalState;
import io.github.mpitck.model.litmus.semantics.Model;
import io.github.mpitck.model.litmus.semantics.TooManyStatesException;
import io.github.mpitck.model.litmus.semantics.Wording;
import io.github.mpitck.model.litmus.syntax.Parser;
import java.util.Optional;
import java.util.stream.Stream;

/** Something that the fuzzer has made up, and can try on a library. */
public sealed interface Specimen {
  /**
   * Tries it once, and says what was wrong if anything was.
   *
   * @throws Conversation.Breakdown if the ranks gave no reply
   */
  Optional<String> tryOn(Conversation ranks, long seed) throws InterruptedException;

  /** Those that are one step simpler. */
  Stream<Specimen> simpler();

  /** A litmus program, and its final states. */
  record OfProgram(Draft draft, Answer answer) implements Specimen {
    /** A program with more states takes the time of several others, and is no likelier to fail. */
    private static final int STATE_LIMIT = 500;

    /** The specimen of a draft, if that is a correct program that can be run. */
    static Optional<OfProgram> of(Draft draft, boolean mayDeadlock) {
      try {
        Program program = Parser.parse(draft.text());
        Optional<Answer> answer =
            mayDeadlock
                ? Optional.of(Model.check(program, STATE_LIMIT))
                : Model.checkIfSafe(program, STATE_LIMIT);
        return answer
            .filter(found -> found.unobservable().isEmpty())
            .map(found -> new OfProgram(draft, found));
      } catch (LitmusException | TooManyStatesException _) {
        return Optional.empty();
      }
    }

    @Override
    public Optional<String> tryOn(Conversation ranks, long seed) throws InterruptedException {
      FinalState state = new Trials(answer).run(ranks, seed);
      return answer.allows(state)
          ? Optional.empty()
          : Optional.of(
              "the standard forbids this outcome: " + new Wording(answer.program()).line(state));
    }

    @Override
    public Stream<Specimen> simpler() {
      boolean mayDeadlock = answer.canDeadlock();
      return Simplifications.of(draft).flatMap(simpler -> of(simpler, mayDeadlock).stream());
    }
  }

  /** A datatype. */
  record OfType(TypeSpecimen type) implements Specimen {
    @Override
    public Optional<String> tryOn(Conversation ranks, long seed) throws InterruptedException {
      return Optional.of(String.join("", ranks.ask(2, Servant.TYPE + type.encode())))
          .filter(reply -> !reply.isEmpty());
    }

    @Override
    public Stream<Specimen> simpler() {
      return type.smaller().map(OfType::new);
    }
  }
}
