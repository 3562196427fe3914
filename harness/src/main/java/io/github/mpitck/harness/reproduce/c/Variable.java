package io.github.mpitck.harness.reproduce.c;

import io.github.mpitck.harness.reproduce.script.Atom;
import org.jspecify.annotations.Nullable;

/** A C variable. Its name is chosen last, so until then text refers to it by a token. */
final class Variable {
  static final int SCALAR = -1;

  final int serial;
  final String type;
  final String stem;
  final int length;

  /** The array that it is an element of, if it has been put in one. */
  @Nullable Variable home;

  int index;

  /** What it holds, as far as the program has been written. */
  @Nullable Atom content;

  /** Counts the calls that have written it. */
  int writes;

  Variable(int serial, String type, String stem, int length) {
    this.serial = serial;
    this.type = type;
    this.stem = stem;
    this.length = length;
  }

  /** The token. */
  @Override
  public String toString() {
    return "\1" + serial + "\2";
  }
}
