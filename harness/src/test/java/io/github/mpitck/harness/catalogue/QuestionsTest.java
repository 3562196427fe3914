package io.github.mpitck.harness.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class QuestionsTest {
  private static final Catalogue CATALOGUE = Catalogue.standard();

  @Test
  void everyRuleThatAsksSomethingBelongsToAQuestion() {
    List<Question> questions = Questions.of(CATALOGUE);
    assertThat(questions).extracting(Question::id).doesNotHaveDuplicates();
    assertThat(questions.stream().flatMap(question -> question.rules().stream()))
        .containsAll(
            CATALOGUE.rules().stream().filter(r -> !r.question().isEmpty()).map(Rule::id).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id: ../x, rules: [cancel.is-local], readings: [{says: s}] | words-with-hyphens",
        "id: x, rules: [cancel.is-lokal], readings: [{says: s}] | there is no rule cancel.is-lokal",
        "id: x, rules: [cancel.is-local], readings: [] | needs a rule and a reading",
        "id: x, rules: [cancel.is-local] | 'readings'",
        "id: x, rules: [cancel.is-local], readings: [{says: s, holds: [a.b]}] | is not listed"
      })
  void aFaultyQuestionIsRefused(String fields, String message) {
    String yaml = "[{title: t, sections: [], problem: p, experiment: e, users: u, " + fields + "}]";
    assertThatThrownBy(
            () -> Questions.parse("a", new ByteArrayInputStream(yaml.getBytes(UTF_8)), CATALOGUE))
        .hasMessageContaining("a.yaml")
        .hasMessageContaining(message);
  }
}
