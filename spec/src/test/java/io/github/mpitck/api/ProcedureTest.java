package io.github.mpitck.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Procedure;
import java.lang.reflect.Modifier;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class ProcedureTest {
  private static Procedure named(String name) {
    return Procedure.all().stream().filter(p -> p.name().equals(name)).findFirst().orElseThrow();
  }

  @Test
  void theResultTakesItsPlaceAmongTheCParameters() {
    assertThat(named("MPI_Iprobe").arguments())
        .extracting(Argument::name)
        .containsExactly("source", "tag", "comm", "result", "status");
    assertThat(named("MPI_Isend").arguments().getLast().javaIndex()).isEqualTo(Argument.RESULT);
  }

  @Test
  void parametersThatAreAlwaysNullComeFirst() {
    assertThat(named("MPI_Init_thread").arguments())
        .extracting(Argument::javaIndex)
        .containsExactly(Argument.ALWAYS_NULL, Argument.ALWAYS_NULL, 0, Argument.RESULT);
  }

  @Test
  void everyMethodIsNamedAfterItsProcedure() {
    Map<String, String> takenByObject = Map.of("MPI_Wait", "await", "MPI_Finalize", "finalizeMpi");
    assertThat(Procedure.all())
        .allSatisfy(
            p ->
                assertThat(p.method().getName())
                    .isEqualToIgnoringCase(
                        takenByObject.getOrDefault(p.name(), p.name().replaceAll("^MPIX?_|_", ""))))
        .extracting(Procedure::name)
        .doesNotHaveDuplicates();
  }

  @Test
  void anAdapterSupportsWhatItOverrides() {
    Mpi minimal =
        new Mpi() {
          @Override
          public int commRank(Comm comm) {
            return 0;
          }
        };
    assertThat(Procedure.all())
        .filteredOn(minimal::supports)
        .extracting(Procedure::name)
        .containsExactly("MPI_Comm_rank");
    assertThatThrownBy(() -> minimal.commSize(Comm.WORLD)).isInstanceOf(UnsupportedException.class);
  }

  @Test
  void noMethodIsAbstractSoAnAdapterSurvivesNewProcedures() {
    assertThat(Mpi.class.getMethods())
        .noneMatch(method -> Modifier.isAbstract(method.getModifiers()));
  }

  @Test
  void aPredefinedHandleCannotBeOverwritten() {
    assertThatThrownBy(() -> Comm.WORLD.assign(Comm.NULL))
        .hasMessageContaining("MPI_COMM_WORLD is a constant");
  }
}
