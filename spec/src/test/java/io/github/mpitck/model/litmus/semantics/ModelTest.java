package io.github.mpitck.model.litmus.semantics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.mpitck.model.litmus.program.LitmusException;
import io.github.mpitck.model.litmus.syntax.Parser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the shipped files cannot show, since every one of their outcomes has to be run. */
final class ModelTest {
  private static Answer check(String program) {
    return Model.check(Parser.parse(program.replace(';', '\n')));
  }

  private static List<String> endings(String program) {
    Answer answer = check(program);
    return answer.endings().keySet().stream().map(new Wording(answer.program())::line).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rank 0:; r = irecv a from 1; cancel r; barrier; wait r; rank 1:; barrier; bsend 1 to 0 \
            | allowed a = 1; allowed r.cancelled and unreceived; forbidden r.cancelled and a = 1
          rank 0:; s = issend 1 to 1; cancel s; barrier; wait s; rank 1:; barrier; recv a from 0 \
            | allowed a = 1; allowed s.cancelled and deadlock; forbidden s.cancelled and a = 1
          rank 0:; m = mprobe from 1; r = imrecv a from m; cancel r; wait r; \
            if r.cancelled: recv b from 1; rank 1:; ssend 1 to 0 \
            | allowed a = 1; allowed b = 1; forbidden deadlock or unreceived
          rank 0:; r = irecv a from any tag 1; recv b from 1 tag 2; send 0 to 2; wait r; \
            rank 1:; bsend 1 to 0 tag 1; send 2 to 0 tag 2; rank 2:; recv c from 0; bsend 3 to 0 tag 1 \
            | allowed a = 1; allowed a = 3; forbidden deadlock
          rank 0:; r = irecv a from any; recv b from 1; send 0 to 2; wait r; \
            rank 1:; send 1 to 0; send 2 to 0; rank 2:; recv c from 0; bsend 3 to 0 \
            | allowed a = 1 and b = 2; forbidden a = 3
          rank 0:; p = send_init 1 to 1; q = send_init 2 to 1; startall p q; waitall p q; \
            rank 1:; recv a from 0; recv b from 0 | allowed a = 1; allowed a = 2; forbidden a = b
          rank 0:; r = irecv a from 1; barrier; f = test r; wait r; g = test r; \
            rank 1:; ssend 1 to 0; barrier | allowed f; allowed not f; forbidden not g
          rank 0:; s = isend 1 to 1; recv go from 1; cancel s; wait s; bsend 2 to 1; \
            rank 1:; m = mprobe from 0; bsend 0 to 0; recv a from 0; mrecv b from m \
            | allowed b = 1; allowed deadlock; forbidden s.cancelled
          rank 0:; barrier; rank 1: | forbidden not deadlock
          rank 0:; recv a from null; m = mprobe from null; mrecv b from m; send 1 to null \
            | forbidden deadlock or unreceived or a.source != null or b.size != 0
          rank 0:; send 7 to 1 size 0; rank 1:; recv a from 0 | allowed a and a.size = 0; forbidden a = 7
          rank 0:; f = iprobe from 1; if f:; recv a from 1; else:; recv b from 1; end; \
            rank 1:; send 1 to 0 | allowed a = 1; allowed b = 1; forbidden a and b or deadlock
          """)
  void agreesWith(String program, String claims) {
    Answer answer = check(program + ";" + claims);
    assertThat(answer.program().claims()).isNotEmpty().allMatch(answer::agreesWith);
  }

  @Test
  void aStandardSendMayOrMayNotWait() {
    assertThat(endings("rank 0:; send 1 to 1; rank 1:"))
        .containsExactly(
            "(no values); unreceived: 1 from rank 0 to rank 1, tag 0",
            "(no values); rank 0 waits in 'send 1 to 1' (line 2);"
                + " unreceived: 1 from rank 0 to rank 1, tag 0");
  }

  @Test
  void threeSendersOfTwoMessagesInterleaveInNinetyWays() {
    String receives = "recv %s from any;".repeat(6).formatted("a", "b", "c", "d", "e", "f");
    String senders = "rank %d:; send %d to 0; send %d to 0;".repeat(3);
    assertThat(endings("rank 0:;" + receives + senders.formatted(1, 1, 2, 2, 3, 4, 3, 5, 6)))
        .hasSize(90);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          r = isend 1 to 0; f = test r; cancel r     | 4:2: | cancelled while it is inactive
          r = irecv a from 0; if a = 1: barrier      | 3:2: | 'a' is used before the receive of line 2
          r = irecv a from 0; recv a from 0          | 3:2: | 'a' is used before
          r = isend 1 to 0; r = isend 2 to 0         | 3:2: | overwritten
          p = recv_init a from 0; start p; start p   | 4:2: | started while it is active
          p = recv_init a from 0; free p; free p     | 4:2: | freed while it is null
          m = improbe from 0; mrecv a from m         | 3:2: | MPI_MESSAGE_NULL
          p = iprobe from 0; recv a from p.source    | 3:2: | 'p' holds nothing
          """)
  void namesWhatIsErroneous(String statements, String place, String cause) {
    assertThatThrownBy(() -> check("rank 0:; " + statements))
        .isInstanceOf(LitmusException.class)
        .hasMessageStartingWith(place)
        .hasMessageContaining(cause);
  }

  @Test
  void givesNoAnswerPastTheLimit() {
    var program = Parser.parse("rank 0:\n" + "bsend 1 to 0\n".repeat(6));
    assertThat(Model.check(program, 13).endings()).hasSize(1);
    assertThatThrownBy(() -> Model.check(program, 12)).isInstanceOf(TooManyStatesException.class);
  }
}
