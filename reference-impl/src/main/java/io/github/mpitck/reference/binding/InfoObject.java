package io.github.mpitck.reference.binding;

import static io.github.mpitck.reference.binding.Strings.bytes;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.error.MpiError;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What an info handle stands for: keys with their values, in the order in which they came. */
final class InfoObject {
  /** With the null character, so that the longest key is one shorter. */
  static final int MAX_KEY = 64;

  /** Without the null character. */
  static final int MAX_VALUE = 1024;

  private final Map<String, String> pairs = new LinkedHashMap<>();

  /** A new object with the same pairs in the same order. */
  InfoObject copy() {
    var copy = new InfoObject();
    copy.pairs.putAll(pairs);
    return copy;
  }

  Optional<String> get(String key) {
    return Optional.ofNullable(pairs.get(checked(key)));
  }

  /** Gives a key a value, and returns this object. */
  InfoObject set(String key, String value) {
    if (bytes(value) > MAX_VALUE) {
      throw new MpiError(ErrorClass.ERR_INFO_VALUE, "the value is longer than MPI_MAX_INFO_VAL");
    }
    pairs.put(checked(key), value);
    return this;
  }

  void delete(String key) {
    if (pairs.remove(checked(key)) == null) {
      throw new MpiError(ErrorClass.ERR_INFO_NOKEY, "there is no key '" + key + "' to delete");
    }
  }

  List<String> keys() {
    return List.copyOf(pairs.keySet());
  }

  private static String checked(String key) {
    if (bytes(key) >= MAX_KEY) {
      throw new MpiError(ErrorClass.ERR_INFO_KEY, "the key does not fit in MPI_MAX_INFO_KEY");
    }
    return key;
  }
}
