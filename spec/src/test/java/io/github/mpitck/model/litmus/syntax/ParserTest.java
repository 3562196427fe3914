package io.github.mpitck.model.litmus.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.mpitck.model.litmus.program.LitmusException;
import io.github.mpitck.model.litmus.random.RandomPrograms;
import io.github.mpitck.model.litmus.semantics.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ParserTest {
  private static final String SAMPLE =
      """
      rank 0:
        r = irecv a from any tag any  # a comment
        cancel r
        wait r
      rank 1:
        send -5 to 0 tag 3 size 8
      allowed not r.cancelled and (a = -5 or deadlock)
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          "# nothing"                                   | 1:1: there is no program
          send 1 to 0                                   | 1:1: expected 'rank 0:'
          rank 0                                        | 1:7: expected ':' here
          rank 1:                                       | 1:1: rank 0 is missing
          rank 0:;rank 0:                               | 2:1: rank 0 has already begun in line 1
          rank 16:                                      | 1:6: '16' is not a rank from 0 to 15
          rank 0:; sned 1 to 0                          | 2:2: 'sned' is not a call
          rank 0:; send 1 to 1                          | 2:12: '1' is not a rank from 0 to 0
          rank 0:; send 1 to any                        | 2:12: expected a rank, not 'any'
          rank 0:; send 1 to 0 tag any                  | 2:18: expected a tag, not 'any'
          rank 0:; send 1 to 0 tag -1                   | 2:18: '-1' is not a tag
          rank 0:; send 99999999999 to 0                | 2:7: '99999999999' is not a number
          rank 0:; send 1 to 0 now                      | 2:14: expected the end of the line, not 'now'
          rank 0:; send 1 to 0 $                        | 2:14: '$' has no meaning here
          rank 0:; isend 1 to 0                         | 2:2: 'isend' needs a name
          rank 0:; r = send 1 to 0                      | 2:2: 'send' has no result
          rank 0:; recv from 0                          | 2:7: expected a name, not the keyword 'from'
          rank 0:; wait r                               | 2:7: no earlier statement defines 'r'
          rank 0:; recv a from 0; wait a                | 3:7: expected a request, but 'a' is a variable
          rank 0:; recv a from 1;rank 1:; recv a from 0 | 4:7: rank 0 has 'a' too
          rank 0:; r = isend 1 to 1;rank 1:; wait r     | 4:7: 'r' belongs to rank 0
          rank 0:; recv a from 0; if a:; barrier        | 3:2: this 'if' has no 'end'
          rank 0:; end                                  | 2:2: this belongs to no 'if'
          rank 0:; rsend 1 to 0                         | 2:2: a ready send needs an irecv
          rank 0:;allowed b = 1                         | 2:9: no statement defines 'b'
          rank 0:;allowed (deadlock                     | 2:18: expected ')' here
          rank 0:; recv a from 0;allowed a.cancelled    | 3:11: expected 'source', 'tag' or 'size'
          with sugar;rank 0:                            | 1:6: 'sugar' is not one of
          """)
  void namesLineColumnAndCause(String lines, String message) {
    assertThatThrownBy(() -> Parser.parse(lines.replace(';', '\n')))
        .isInstanceOf(LitmusException.class)
        .hasMessageStartingWith(message);
  }

  @Test
  void readsAFileHoweverItWasSaved() {
    String saved =
        "\uFEFF"
            + SAMPLE.toUpperCase(Locale.ROOT).replace(" ", "\t\u00A0").replace("\n", " \r\n\r\n");
    var answer = Model.check(Parser.parse(saved));
    assertThat(answer.endings().keySet())
        .isEqualTo(Model.check(Parser.parse(SAMPLE)).endings().keySet());
    assertThat(answer.program().claims()).singleElement().matches(answer::agreesWith);
  }

  @Test
  void refusesWhatIsPastItsLimits() {
    for (String huge :
        List.of(
            "barrier\n".repeat(Limits.CALLS + 1),
            "allowed " + "(".repeat(50_000),
            "allowed " + "not ".repeat(50_000),
            "recv a from 0\n" + "if a:\n".repeat(20_000))) {
      assertThatThrownBy(() -> Parser.parse("rank 0:\n" + huge))
          .isInstanceOf(LitmusException.class)
          .hasMessageContaining("at most");
    }
  }

  @Test
  void damagedFilesAreAnsweredOrRefusedWithAPlace() {
    var random = new SplittableRandom(3);
    int refused = 0;
    int files = Integer.getInteger("programs", 1_000);
    for (int i = 0; i < files; i++) {
      String text = RandomPrograms.draft(random, 2, Set.of(), Set.of()).text();
      var words = new ArrayList<>(List.of((i % 2 == 0 ? SAMPLE : text).split("\\b", -1)));
      for (int harm = random.nextInt(3); harm >= 0; harm--) {
        int at = random.nextInt(words.size());
        switch (random.nextInt(3)) {
          case 0 -> words.remove(at);
          case 1 -> words.set(at, words.get(random.nextInt(words.size())));
          default -> words.add(at, Character.toString(random.nextInt(0x180)));
        }
      }
      try {
        assertThat(Model.check(Parser.parse(String.join("", words))).endings()).isNotEmpty();
      } catch (LitmusException e) {
        assertThat(e).hasMessageMatching("[1-9]\\d*:[1-9]\\d*: \\S.*");
        refused++;
      }
    }
    assertThat(refused).isBetween(files / 2, files - 1);
  }
}
