package io.github.mpitck.reference.policy;

import java.util.List;

/**
 * One set of answers to the choices that the standard leaves open. Every personality conforms, so a
 * test that fails on one demands more than the text does.
 *
 * @param eagerLimit the size in bytes of the largest standard send that is buffered, or -1
 * @param strongProgress whether a thread makes progress while the rank is outside MPI
 * @param maxDelay for how many polls, at most, a packet is held back
 */
public record Personality(
    String name,
    long eagerLimit,
    boolean strongProgress,
    Cancellation cancellation,
    int maxDelay,
    Wildcard wildcard,
    CountStorage countStorage,
    CompletionPolicy completion,
    CollectivePolicy collectives) {

  /** How hard a cancel tries to win its race with the match. */
  public enum Cancellation {
    /** It loses whenever it may: buffered messages stay sent, and arrivals are matched first. */
    RELUCTANT,
    /** It wins while there is no match, and fetches back a message that was sent eagerly. */
    FAIR,
    /** It also wins against a message that was waiting, since receives are posted lazily. */
    KEEN
  }

  /** Whose message {@code MPI_ANY_SOURCE} takes when several senders have one waiting. */
  public enum Wildcard {
    EARLIEST,
    HIGHEST_RANK
  }

  /** In what unit a status stores its count. */
  public enum CountStorage {
    BYTES,
    ELEMENTS
  }

  private static final long THRESHOLD = 16 * 1024;

  public static final Personality DEFAULT =
      new Personality(
          "default",
          THRESHOLD,
          false,
          Cancellation.FAIR,
          0,
          Wildcard.EARLIEST,
          CountStorage.BYTES,
          CompletionPolicy.PLAIN,
          CollectivePolicy.CHECKING);

  /**
   * Whether it reverses ranks wherever their order is open: in a topology, in a merge of equals,
   * and in a duplicate of a thread communicator. It then also has two domains of shared memory, and
   * ignores {@code MPI_Comm_set_info}.
   */
  public boolean reorders() {
    return wildcard == Wildcard.HIGHEST_RANK;
  }

  /** The personalities that have a name. */
  public static List<Personality> all() {
    return List.of(
        DEFAULT,
        new Personality(
            "unbuffered",
            -1,
            false,
            Cancellation.RELUCTANT,
            0,
            Wildcard.EARLIEST,
            CountStorage.ELEMENTS,
            CompletionPolicy.WARY,
            CollectivePolicy.CHECKING),
        new Personality(
            "buffered",
            Long.MAX_VALUE,
            false,
            Cancellation.RELUCTANT,
            0,
            Wildcard.HIGHEST_RANK,
            CountStorage.BYTES,
            CompletionPolicy.BACKWARD,
            CollectivePolicy.HASTY),
        new Personality(
            "strong",
            THRESHOLD,
            true,
            Cancellation.FAIR,
            0,
            Wildcard.EARLIEST,
            CountStorage.BYTES,
            CompletionPolicy.FRUGAL,
            CollectivePolicy.HASTY),
        new Personality(
            "keen",
            THRESHOLD,
            false,
            Cancellation.KEEN,
            0,
            Wildcard.HIGHEST_RANK,
            CountStorage.ELEMENTS,
            CompletionPolicy.PLAIN,
            CollectivePolicy.PIECEMEAL),
        new Personality(
            "delayed",
            100,
            false,
            Cancellation.KEEN,
            6,
            Wildcard.EARLIEST,
            CountStorage.BYTES,
            CompletionPolicy.BACKWARD,
            CollectivePolicy.PIECEMEAL));
  }
}
