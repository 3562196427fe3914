package io.github.mpitck.harness.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CatalogueTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[{id: b.x, section: 1, statement: s}] | an id is a.words",
        "[{id: a.x, section: 1}] | needs a section and a statement",
        "[{id: a.x, section: 1, statement: s, level: allowed}] | list outcomes",
        "[{id: a.x, section: 1, statement: s, level: disputed}] | states its question",
        "[{id: a.x, section: 1, statement: s, levle: must}] | a.yaml: rule 1: Unrecognized property"
      })
  void aFaultyRuleIsRefused(String yaml, String message) {
    assertThatThrownBy(() -> Catalogue.parse("a", new ByteArrayInputStream(yaml.getBytes(UTF_8))))
        .hasMessageContaining(message);
  }
}
