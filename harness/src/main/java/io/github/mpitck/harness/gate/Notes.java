package io.github.mpitck.harness.gate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a person has written about an entry.
 *
 * @param comments lines that begin with {@code #}
 */
record Notes(String reason, String ticket, List<String> comments) {
  /** All that some notes say, with nothing twice. */
  static Notes of(List<Notes> several) {
    List<Notes> distinct = several.stream().distinct().toList();
    return new Notes(
        joined(distinct.stream().map(Notes::reason)),
        joined(distinct.stream().map(Notes::ticket)),
        distinct.stream().flatMap(notes -> notes.comments.stream()).toList());
  }

  Notes withComments(List<String> others) {
    return new Notes(reason, ticket, others);
  }

  private static String joined(Stream<String> texts) {
    return texts.filter(text -> !text.isEmpty()).distinct().collect(joining("; "));
  }
}
