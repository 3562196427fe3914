package io.github.mpitck.nativempi.abi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

final class AbiTest {
  private static String shipped() throws IOException {
    try (InputStream in = Family.class.getResourceAsStream("mpich.abi")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyShippedFileHasAllOfTheApisConstants(Family family) {
    assertThat(family.abi().family()).isEqualTo(family.label());
  }

  @Test
  void theWayAFileWasSavedMakesNoDifference() throws IOException {
    String saved =
        "\uFEFF"
            + shipped().toUpperCase(Locale.ROOT).replace(" = ", "\t=\t").replace("\n", " \r\n\r\n");
    Abi abi = Abi.parse("my.abi", saved);
    assertThat(abi.family()).isEqualTo("mpich");
    assertThat(abi.statusBytes()).isEqualTo(20);
    assertThat(abi.find("MPI_COMM_WORLD")).contains(new Abi.Value.Literal(0x44000000));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "handle.bytes = 4 | handle.bytes = 3 | my.abi:3: handle.bytes must be 4 or 8",
        "handle.bytes = 4 | handle.bytes 4 | my.abi:3: expected 'name = value'",
        "handle.bytes = 4 | handle.bytes = four | my.abi:3: 'four' is neither",
        "handle.bytes = 4 | family = other | my.abi:3: family was already given on line 2",
        "family = mpich | family = mpich. | my.abi:2: family must be one of mpich, open-mpi",
        "status.tag = 12 | status.tag = 20 | my.abi:6: status.tag must be the offset",
        "MPI_COMM_WORLD = | MPI_COMM_WOLRD = | my.abi: MPI_COMM_WORLD is missing"
      })
  void mistakesNameTheFileLineAndCause(String good, String bad, String message) throws IOException {
    String text = shipped().replace(good, bad);
    assertThatThrownBy(() -> Abi.parse("my.abi", text)).hasMessageStartingWith(message);
  }
}
