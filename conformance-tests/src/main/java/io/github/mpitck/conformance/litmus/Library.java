package io.github.mpitck.conformance.litmus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** The litmus files that ship with the kit. Each constant names a file beside this class. */
public final class Library {
  /** On two ranks, with no cancel. */
  enum Matching {
    SAME_ENVELOPE_IN_ORDER,
    SMALL_AFTER_LARGE,
    TAGS_SELECT,
    TAGS_REVERSED_NEEDS_BUFFERING,
    WILDCARD_POSTED_FIRST,
    ORDER_OF_STARTING,
    HEAD_TO_HEAD,
    HEAD_TO_HEAD_SYNCHRONOUS,
    HEAD_TO_HEAD_BUFFERED,
    SENDRECV_EXCHANGE,
    SEND_TO_SELF,
    PROGRESS_WITHOUT_WAIT,
    NOBODY_RECEIVES,
    EMPTY_MESSAGE,
    TEST_BEFORE_SEND,
    SYNCHRONOUS_TEST,
    WAITANY_EITHER,
    PROBE_SKIPS_POSTED,
    PROBE_AGAIN,
    MPROBE_CLAIMS,
    MPROBE_IS_NO_RECEIVE,
    PERSISTENT_ORDER,
    FREED_SEND
  }

  /** On three ranks, where senders race. */
  enum Wildcard {
    ANY_SOURCE_RACE,
    WILDCARD_STEALS,
    NO_CAUSAL_ORDER,
    SYNCHRONOUS_CAUSAL_ORDER,
    PROBE_THEN_NAMED,
    REPLY_TO_WHOEVER
  }

  /** On three ranks, with a barrier. */
  enum Barrier {
    BARRIER_DOES_NOT_FLUSH,
    BARRIER_HIDES_LATER_SEND,
    SEND_ACROSS_BARRIER,
    READY_AFTER_BARRIER
  }

  /** On two ranks, with a receive that is cancelled. */
  enum ReceiveCancel {
    CANCEL_THEN_RECEIVE,
    CANCEL_UNMATCHED_RECEIVE,
    CANCEL_AFTER_SSEND,
    CANCEL_FIRST_OF_TWO,
    CANCEL_AND_RESTART
  }

  /** On two ranks, with a send that is cancelled. */
  enum SendCancel {
    CANCEL_UNMATCHED_SSEND,
    CANCEL_STANDARD_SEND,
    CANCEL_AFTER_PROBE,
    CANCEL_AFTER_MPROBE
  }

  private Library() {}

  /** The names of all files. */
  public static List<String> names() {
    return Stream.<Enum<?>[]>of(
            Matching.values(),
            Wildcard.values(),
            Barrier.values(),
            ReceiveCancel.values(),
            SendCancel.values())
        .flatMap(Stream::of)
        .map(Library::nameOf)
        .toList();
  }

  static String nameOf(Enum<?> file) {
    return file.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The text of a file with one of those names. */
  public static String text(String name) {
    try (InputStream file = Library.class.getResourceAsStream(name + ".litmus")) {
      return new String(Objects.requireNonNull(file, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
