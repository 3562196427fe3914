package io.github.mpitck.harness.test;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Lets the runner make up work as it goes. It puts requests to ranks that are running a test which
 * calls {@link #serve}, and so knows which request was at fault when they hang or crash.
 */
public interface Conversation {
  /** Starts the text with which a rank arrives at the sync that the runner answers itself. */
  String REPLY = "reply:";

  /**
   * Has a job of some size run a request, and gives each rank's reply.
   *
   * @throws Breakdown if a rank met an error, hung or crashed; the next request gets a new job
   * @throws NotApplicable if a rank needed a procedure that the library does not have
   */
  List<String> ask(int ranks, String request) throws InterruptedException;

  /** Ends every job, so that nothing of earlier requests can affect the next. */
  void startAfresh();

  /** Chooses between the full time-out and a brief one, whose hangs are only suspicions. */
  void setHasty(boolean hasty);

  /** Answers requests until the runner has no more. Every rank calls it. */
  static void serve(Rank me, UnaryOperator<String> replier) {
    String request = me.exchange(REPLY).getFirst();
    while (!request.isEmpty()) {
      request = me.exchange(REPLY + replier.apply(request)).getFirst();
    }
  }

  /** A request got no reply. The message says why. */
  final class Breakdown extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** With what happened. */
    public Breakdown(String what) {
      super(what);
    }
  }
}
