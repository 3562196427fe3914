package io.github.mpitck.harness.catalogue;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to answer a question, and what it would ask of a library.
 *
 * @param change what it would do to the text, or empty if the text could stay
 * @param holds the rules that a library must not violate
 * @param sees by rule, the only outcomes that a library may show
 * @param addition whether it brings procedures that the standard does not have
 */
public record Reading(
    String says,
    String change,
    List<String> holds,
    Map<String, List<String>> sees,
    boolean addition) {

  @JsonCreator
  static Reading spelled(
      @JsonProperty(value = "says", required = true) String says,
      @JsonProperty("change") @Nullable String change,
      @JsonProperty("holds") @Nullable List<String> holds,
      @JsonProperty("sees") @Nullable Map<String, List<String>> sees,
      @JsonProperty("addition") @Nullable Boolean addition) {
    return new Reading(
        says,
        requireNonNullElse(change, ""),
        requireNonNullElse(holds, List.of()),
        requireNonNullElse(sees, Map.of()),
        Boolean.TRUE.equals(addition));
  }

  /** The rules by which a library is seen to follow it. */
  public List<String> rules() {
    return Stream.concat(holds.stream(), sees.keySet().stream()).toList();
  }
}
