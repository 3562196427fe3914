package io.github.mpitck.harness.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ImplementationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'MPICH Version:\t4.0.2\nMPICH Release date: 2022' | MPICH | 4.0.2",
        "MVAPICH Version:      4.1 | MVAPICH | 4.1",
        "Open MPI v4.1.4, package: Debian OpenMPI | Open MPI | 4.1.4",
        "Intel(R) MPI Library 2021.17 for Linux* OS | Intel(R) MPI Library | 2021.17",
        "Homemade | Homemade | ''"
      })
  void nameAndVersionComeFromTheFirstLine(String description, String name, String version) {
    var implementation = Implementation.of(description, MpiVersion.LATEST, ThreadLevel.SINGLE);
    assertThat(List.of(implementation.name(), implementation.version()))
        .containsExactly(name, version);
  }
}
