package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.conformance.datatype.TypeSpecimen;
import io.github.mpitck.conformance.fuzz.Finding;
import io.github.mpitck.conformance.fuzz.Specimen;
import io.github.mpitck.model.litmus.program.Twist;
import io.github.mpitck.model.litmus.random.Draft;
import io.github.mpitck.model.litmus.random.Feature;
import io.github.mpitck.model.litmus.random.RandomPrograms;
import io.github.mpitck.model.litmus.semantics.Model;
import io.github.mpitck.model.litmus.syntax.Parser;
import io.github.mpitck.runner.litmus.FindingFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the fuzzer saves in C passes on MPICH, and fails under a profiling layer with a fault. */
@Tag("thorough")
final class FuzzReproducerTest {
  private static final String MPICH = "/usr/bin/mpiexec.mpich";

  private static final String DENIES_CANCELS =
      """
      #include <mpi.h>
      int MPI_Test_cancelled(const MPI_Status *status, int *flag) { *flag = 0; return 0; }
      """;

  private static final String MISCOUNTS =
      """
      #include <mpi.h>
      int MPI_Type_size(MPI_Datatype type, int *size) { *size = 1 << 20; return 0; }
      """;

  @TempDir Path directory;

  private int exitStatus(String... command) throws IOException, InterruptedException {
    var builder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(directory.resolve("output").toFile());
    builder.environment().putAll(Invocation.LOCAL_ONLY);
    return builder.start().waitFor();
  }

  private int runInC(Specimen specimen, int ranks, String layer)
      throws IOException, InterruptedException {
    String source =
        new FindingFiles(directory, 1, Reproducers.onTheReference())
            .save(new Finding(specimen, "words from a library */ with \\", 1))
            .getLast()
            .toString();
    String extra = Files.writeString(directory.resolve("layer.c"), layer).toString();
    String program = directory.resolve("program").toString();
    String compiler = Invocation.installed("/usr/bin/mpicc.mpich");
    assertThat(exitStatus(compiler, "-Wall", "-Werror", "-o", program, source, extra))
        .as(Files.readString(directory.resolve("output")))
        .isZero();
    return exitStatus(Invocation.installed(MPICH), "-n", "" + ranks, program);
  }

  private static Optional<Specimen> specimen(Draft draft) {
    return Model.checkIfSafe(Parser.parse(draft.text()), Model.DEFAULT_STATE_LIMIT)
        .filter(answer -> answer.unobservable().isEmpty())
        .map(answer -> new Specimen.OfProgram(draft, answer));
  }

  @Test
  void aProgramFailsOnlyWhereTheFaultIs() throws IOException, InterruptedException {
    List<String> cancels = List.of("r1 = irecv a2 from 1 tag 0", "cancel r1", "wait r1");
    Specimen specimen = specimen(new Draft(List.of(cancels, List.of()), Set.of())).orElseThrow();
    assertThat(runInC(specimen, 2, "")).isZero();
    assertThat(runInC(specimen, 2, DENIES_CANCELS)).isNotZero();
  }

  @Test
  void aTypeFailsOnlyWhereTheFaultIs() throws IOException, InterruptedException {
    var specimen = new Specimen.OfType(new TypeSpecimen(1, TypeSpecimen.Scope.ORDINARY, List.of()));
    assertThat(runInC(specimen, 1, "")).isZero();
    assertThat(runInC(specimen, 1, MISCOUNTS)).isNotZero();
  }

  @Test
  void randomProgramsPass() throws IOException, InterruptedException {
    var random = new SplittableRandom(Long.getLong("seed", 1));
    Set<Feature> faulty = Set.of(Feature.CANCELLED_SENDS, Feature.NULL_PEER_REQUESTS);
    List<Specimen> specimens =
        Stream.generate(() -> RandomPrograms.draft(random, 2, faulty, Set.of(Twist.STALE_STATUSES)))
            .flatMap(draft -> specimen(draft).stream())
            .limit(Integer.getInteger("programs", 2))
            .toList();
    for (Specimen specimen : specimens) {
      assertThat(runInC(specimen, 2, ""))
          .as(
              ((Specimen.OfProgram) specimen).draft().text()
                  + Files.readString(directory.resolve("output")))
          .isZero();
    }
  }
}
