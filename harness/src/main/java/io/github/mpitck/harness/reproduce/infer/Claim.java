package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.harness.reproduce.play.Effect;

/**
 * What a program has to do before a step if the library's answers are not as recorded.
 *
 * @param position the index of that step
 * @param trigger when it has to act
 * @param rule the rule that is then broken, or empty
 * @param expected what the test expects, in words, or empty
 */
public record Claim(Action action, int position, Condition trigger, String rule, String expected) {
  /** In the order in which they are decided at one position. */
  public enum Action {
    /** Take another turn of the polling loop. */
    REPEAT,
    /** End without a verdict: the test would go another way from here. */
    GIVE_UP,
    ACCUSE
  }

  static Claim repeat(int position, Condition trigger) {
    return new Claim(Action.REPEAT, position, trigger, "", "");
  }

  static Claim giveUp(int position, Condition trigger) {
    return new Claim(Action.GIVE_UP, position, trigger, "", "");
  }

  static Claim accuse(int position, Condition trigger, Effect.Failure failure) {
    return new Claim(Action.ACCUSE, position, trigger, failure.rule(), failure.expected());
  }
}
