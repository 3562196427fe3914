package io.github.mpitck.conformance.completion;

import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;

/** What stands at one position of a list of requests. */
enum Kind {
  RECEIVE(Start.HELD, false, Form.NONBLOCKING),
  PERSISTENT_RECEIVE(Start.HELD, false, Form.PERSISTENT),
  SSEND(Start.HELD, true, Form.NONBLOCKING),
  PERSISTENT_SSEND(Start.HELD, true, Form.PERSISTENT),
  SEND(Start.PROMPT, true, Form.NONBLOCKING),
  PERSISTENT_SEND(Start.PROMPT, true, Form.PERSISTENT),
  BSEND(Start.PROMPT, true, Form.NONBLOCKING),
  PERSISTENT_BSEND(Start.PROMPT, true, Form.PERSISTENT),
  RSEND(Start.PROMPT, true, Form.NONBLOCKING),
  MATCHED_RECEIVE(Start.PROMPT, false, Form.NONBLOCKING),
  SEND_TO_NOBODY(Start.PROMPT, true, Form.NONBLOCKING),
  RECEIVE_FROM_NOBODY(Start.PROMPT, false, Form.NONBLOCKING),
  RECEIVE_ON_WORLD(Start.HELD, false, Form.NONBLOCKING),
  /** A receive that fails, because its message does not fit. */
  OVERFLOW(Start.HELD, false, Form.NONBLOCKING),
  PERSISTENT_OVERFLOW(Start.HELD, false, Form.PERSISTENT),
  NULL(Start.NEVER, false, Form.NONBLOCKING),
  UNSTARTED_RECEIVE(Start.NEVER, false, Form.PERSISTENT),
  UNSTARTED_SEND(Start.NEVER, true, Form.PERSISTENT),
  FINISHED_RECEIVE(Start.EARLIER, false, Form.PERSISTENT),
  FINISHED_SEND(Start.EARLIER, true, Form.PERSISTENT);

  /** When the operation's counterpart starts. */
  enum Start {
    /** When the test says so. Until then the operation cannot complete. */
    HELD,
    /** Before the operation does. */
    PROMPT,
    /** Before the test, which finds the request inactive again. */
    EARLIER,
    NEVER
  }

  final Start start;
  final boolean sends;
  final Form form;

  Kind(Start start, boolean sends, Form form) {
    this.start = start;
    this.sends = sends;
    this.form = form;
  }

  /** Whether the handle is null or inactive from the beginning. */
  boolean isIdle() {
    return start == Start.EARLIER || start == Start.NEVER;
  }

  boolean isPersistent() {
    return form == Form.PERSISTENT;
  }

  boolean fails() {
    return this == OVERFLOW || this == PERSISTENT_OVERFLOW;
  }

  boolean hasPeer() {
    return start != Start.NEVER && this != SEND_TO_NOBODY && this != RECEIVE_FROM_NOBODY;
  }

  Mode mode() {
    return switch (this) {
      case SSEND, PERSISTENT_SSEND -> Mode.SYNCHRONOUS;
      case BSEND, PERSISTENT_BSEND -> Mode.BUFFERED;
      case RSEND -> Mode.READY;
      default -> Mode.STANDARD;
    };
  }
}
