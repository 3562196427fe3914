package io.github.mpitck.harness.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.results.TestResult;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which absent symbols count against a library. */
final class InventoryTestsTest {
  private static final Map<String, CProcedure> ALL =
      CProcedure.all().stream().collect(Collectors.toMap(CProcedure::name, procedure -> procedure));

  @ParameterizedTest
  @CsvSource({
    "MPI_Send, '', 3.1, false, pass",
    "MPI_Send, MPI_Send, 3.1, false, fail inventory.procedure-exported",
    "MPI_Send, PMPI_Send, 3.1, false, fail inventory.profiling-twin-exported",
    "MPI_Send_c, MPI_Send_c, 3.1, false, not-applicable",
    "MPI_Type_lb, MPI_Type_lb, 3.0, false, not-applicable",
    "MPI_Aint_add, MPI_Aint_add, 5.0, false, not-applicable",
    "MPI_Comm_c2f, MPI_Comm_c2f, 4.0, false, not-applicable",
    "MPI_Comm_c2f, MPI_Comm_c2f, 4.1, false, fail inventory.procedure-exported",
    "MPI_Comm_c2f, MPI_Comm_c2f, 5.0, true, not-applicable"
  })
  void verdicts(
      String procedure, String absent, String version, boolean standardAbi, String expected) {
    TestResult result =
        new InventoryTests(MpiVersion.parse(version), standardAbi, Set.of(absent))
            .judge(ALL.get(procedure));
    assertThat((result.outcome() + " " + String.join(" ", result.violatedRules())).strip())
        .isEqualTo(expected);
  }

  @Test
  void theListAgreesWithTheApi() {
    assertThat(
            Arrays.stream(Mpi.class.getMethods()).flatMap(method -> Procedure.of(method).stream()))
        .filteredOn(declared -> !declared.isExtension())
        .filteredOn(
            declared ->
                !ALL.containsKey(declared.name())
                    || !ALL.get(declared.name()).since().equals(declared.since()))
        .extracting(declared -> declared.name() + " " + declared.since())
        .isEmpty();
  }
}
