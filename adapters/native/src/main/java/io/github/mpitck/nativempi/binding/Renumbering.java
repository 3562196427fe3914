package io.github.mpitck.nativempi.binding;

/**
 * Translates one kind of integer between the API's constants and a library's. It is one-to-one, so
 * a wrong value from the library never comes out as a right one: a plain number that collides with
 * a constant takes a number that the translation has left free.
 */
final class Renumbering {
  private final int[] portable;
  private final int[] own;

  /** The two arrays hold the same constants, in the same order. */
  Renumbering(int[] portable, int[] own) {
    this.portable = portable.clone();
    this.own = own.clone();
  }

  int toLibrary(int value) {
    return translate(value, portable, own);
  }

  long toLibrary(long value) {
    return value == (int) value ? toLibrary((int) value) : value;
  }

  int fromLibrary(int value) {
    return translate(value, own, portable);
  }

  long fromLibrary(long value) {
    return value == (int) value ? fromLibrary((int) value) : value;
  }

  private static int translate(int value, int[] from, int[] to) {
    int constant = indexOf(from, value);
    if (constant >= 0) {
      return to[constant];
    }
    int free = value;
    for (int taken = indexOf(to, free); taken >= 0; taken = indexOf(to, free)) {
      free = from[taken];
    }
    return free;
  }

  private static int indexOf(int[] values, int value) {
    for (int i = 0; i < values.length; i++) {
      if (values[i] == value) {
        return i;
      }
    }
    return -1;
  }
}
