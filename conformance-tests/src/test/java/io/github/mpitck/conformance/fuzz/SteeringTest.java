package io.github.mpitck.conformance.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A known fault costs the feature that has it, and no other. */
final class SteeringTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cancel.send-wait-returns            | cancel/x/mode=buffered                   | cancelled sends
          cancel.accepts-active-request       | cancel/many-queued-sends                 | cancelled sends
          cancel.send-goes-to-next-recv       | cancel/x/mode=standard                   | cancelled receives
          litmus.send-cancel-in-model         | litmus/cancelled-sends/file=x            | cancelled sends
          litmus.receive-cancel-in-model      | litmus/cancelled-receives/file=x-ssend   | cancelled receives
          status.proc-null-status             | status/x/form=persistent                 | null peer requests
          matching.probe-status-not-cancelled | matching/x/call=iprobe                   | stale-statuses
          matching.data-intact                | matching/x/mode=buffered/form=persistent | persistent buffered sends
          matching.data-intact                | matching/x/bytes=65536                   | large messages
          matching.mrecv-nulls-handle         | matching/x/bytes=0                       | matching probes
          datatype.constructors-nest          | datatype/random-trees                    | datatypes
          completion.error-invokes-handler    | completion/x/call=testsome               | ''
          grequest.free-error-returned        | grequest/x/call=waitall                  | ''
          """)
  void avoids(String rule, String test, String omitted) {
    var steering = new Steering();
    steering.avoidFault(rule, test);
    assertThat(String.join(", ", steering.omissions())).isEqualTo(omitted);
  }

  @ParameterizedTest
  @CsvSource({
    "MPI_Isend_c came with MPI 4.0, large-counts",
    "MPI_Improbe, matching probes",
    "MPI_Buffer_attach, buffered sends",
    "MPI_Type_create_hvector, datatypes",
    "MPI_Send, ''"
  })
  void doesWithoutAProcedure(String complaint, String omitted) {
    var steering = new Steering();
    assertThat(steering.avoidProcedure(complaint)).isEqualTo(!omitted.isEmpty());
    assertThat(String.join(", ", steering.omissions())).isEqualTo(omitted);
    assertThat(steering.avoidProcedure(complaint)).isFalse();
  }
}
