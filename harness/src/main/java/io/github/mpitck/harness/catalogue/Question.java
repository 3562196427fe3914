package io.github.mpitck.harness.catalogue;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the standard leaves unclear, or has been asked.
 *
 * @param id words with hyphens, or the id of the rule that asks it
 * @param title the question itself
 * @param experiment what its tests do, or empty if the rule says it all
 * @param rules those whose tests are the experiment, the most telling first
 * @param answer what the text says, or empty if it gives no answer
 * @param users what is at stake for programs
 * @param references addresses of related discussions
 */
public record Question(
    String id,
    String title,
    List<String> sections,
    String problem,
    String experiment,
    List<String> rules,
    String answer,
    List<Reading> readings,
    String users,
    List<String> references) {

  @JsonCreator
  static Question spelled(
      @JsonProperty(value = "id", required = true) String id,
      @JsonProperty(value = "title", required = true) String title,
      @JsonProperty(value = "sections", required = true) List<String> sections,
      @JsonProperty(value = "problem", required = true) String problem,
      @JsonProperty(value = "experiment", required = true) String experiment,
      @JsonProperty(value = "rules", required = true) List<String> rules,
      @JsonProperty("answer") @Nullable String answer,
      @JsonProperty(value = "readings", required = true) List<Reading> readings,
      @JsonProperty(value = "users", required = true) String users,
      @JsonProperty("references") @Nullable List<String> references) {
    return new Question(
        id,
        title,
        sections,
        problem,
        experiment,
        rules,
        requireNonNullElse(answer, ""),
        readings,
        users,
        requireNonNullElse(references, List.of()));
  }

  /** Whether the text answers it, and can stay as it is. */
  public boolean isSettled() {
    return !answer.isEmpty() && readings.stream().anyMatch(reading -> reading.change().isEmpty());
  }
}
