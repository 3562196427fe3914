package io.github.mpitck.harness.reproduce.script;

import io.github.mpitck.api.Named;
import io.github.mpitck.api.Predefined;
import org.jspecify.annotations.Nullable;

/** One value that goes into a call or comes out of it. */
public sealed interface Atom {
  /** An integer or a flag. */
  record Num(long value) implements Atom {}

  /** A constant, or a string literal, as C spells it. */
  record Spelled(String text) implements Atom {}

  /** A place in one of the test's buffers, which are numbered as they are allocated. */
  record Address(int buffer, long offset) implements Atom {}

  /** A pointer to no buffer. */
  record Wild(long address) implements Atom {}

  /** What a handle variable holds. */
  record Held(@Nullable Object value) implements Atom {
    /** Whether it is a handle that a call has made. */
    public boolean isLive() {
      return value != null && !(value instanceof Predefined);
    }
  }

  /** One of the test's statuses. */
  record StatusAt(int id) implements Atom {}

  /** One of the test's callbacks. */
  record Callback(int id) implements Atom {}

  /** A constant of the API. */
  static Atom of(Named constant) {
    return new Spelled(constant.cName());
  }

  /** A flag. */
  static Atom of(boolean flag) {
    return new Num(flag ? 1 : 0);
  }
}
