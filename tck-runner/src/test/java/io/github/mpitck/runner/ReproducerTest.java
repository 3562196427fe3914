package io.github.mpitck.runner;

import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Limit;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.conformance.ConformanceSuite;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.reproduce.Accusation;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Subject;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.Violation;
import io.github.mpitck.harness.test.Expect;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.variant.Completion;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** C programs made from tests. */
@Tag("thorough")
final class ReproducerTest {
  private static final String MPICH = "/usr/bin/mpiexec.mpich";
  private static final String RULE = "completion.any-index";
  private static final Suite SUITE = ConformanceSuite.load();

  @TempDir Path directory;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int execute(String... arguments) {
    out.getBuffer().setLength(0);
    return Main.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(arguments);
  }

  private int launch(Map<String, String> environment, String... command) throws Exception {
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.redirectOutput(directory.resolve("log").toFile());
    builder.environment().putAll(Invocation.LOCAL_ONLY);
    builder.environment().putAll(environment);
    return builder.start().waitFor();
  }

  private String compile(String source, String name, String... options) throws Exception {
    String binary = directory.resolve(name).toString();
    var command =
        new ArrayList<>(
            List.of(Invocation.installed("/usr/bin/mpicc.mpich"), "-o", binary, source));
    command.addAll(List.of("-Wall", "-Wextra", "-Werror"));
    command.addAll(List.of(options));
    assertThat(launch(Map.of(), command.toArray(String[]::new))).as(log()).isZero();
    return binary;
  }

  private String log() throws IOException {
    return Files.readString(directory.resolve("log"));
  }

  private static String program(int ranks, Accusation accusation, Subject.Body body)
      throws InterruptedException {
    return Reproducers.onTheReference()
        .program(
            Subject.of("example", ranks, List.of(SUITE.catalogue().get(RULE)), body), accusation);
  }

  private static String program(Subject.Body body) throws InterruptedException {
    return program(1, Accusation.NONE, body);
  }

  @Test
  void aProgramFailsOnTheAccusedLibraryAlone() throws Exception {
    var wrong = Map.of("LD_PRELOAD", compile("src/test/c/wrong.c", "wrong.so", "-shared", "-fPIC"));
    String tests =
        "cancel/cancelled-receive-completes-without-a-send/call=test/form=persistent/wildcards=none,"
            + "datatype/subarray-in-column-major-order/binding=plain,"
            + "grequest/each-has-its-own-state/call=wait";
    var run =
        new Invocation(
            directory, wrong, "run", "--mpi", Invocation.installed(MPICH), "--only", tests);
    assertThat(run.exitStatus()).as(run.output()).isEqualTo(ExitStatus.FAILED);

    for (TestResult test : run.results().tests()) {
      assertThat(run.output()).contains("mpi-tck reproduce mpi-tck-results " + test.id());
      assertThat(execute("reproduce", directory.resolve("mpi-tck-results").toString(), test.id()))
          .isZero();
      String rule = test.violations().getFirst().rule();
      assertThat(out.toString().substring(0, out.toString().indexOf("*/")))
          .contains("rule: " + rule, "\n * ranks: 2\n");
      String binary =
          compile(Files.writeString(directory.resolve("a.c"), out.toString()).toString(), "a");

      assertThat(launch(wrong, MPICH, "-n", "2", binary)).as(test.id()).isNotZero();
      assertThat(log()).contains("breaks " + rule);
      assertThat(launch(Map.of(), MPICH, "-n", "2", binary)).as(test.id()).isZero();
      assertThat(log()).doesNotContain("no verdict");
    }
  }

  @Test
  void aChoiceOfTheLibraryIsNoAccusation() throws InterruptedException {
    String text =
        program(
            me -> {
              Request[] both = {
                me.send(1, 4, Mpi.PROC_NULL, 0).start().request(),
                me.send(2, 4, Mpi.PROC_NULL, 0).start().request()
              };
              var index = new IntRef();
              me.mpi().waitany(2, both, index, Status.IGNORE);
              me.check(RULE, both[index.get()]::isNull, yes("a null handle", "a live one"));
              me.mpi().waitall(2, both, Status.ALL_IGNORED);
            });
    assertThat(text)
        .containsSubsequence(
            "ONLY_IF(the_index == 0);", "EXPECT(", "requests[0] == MPI_REQUEST_NULL");
  }

  @Test
  void aCheckOfTwoAnswersComparesThem() throws InterruptedException {
    String text =
        program(
            me -> {
              MemorySegment memory = me.poisoned(16);
              long start = me.mpi().getAddress(memory);
              me.check(
                  RULE,
                  () -> me.mpi().getAddress(memory.asSlice(8)) - start,
                  value("distance", 8L));
            });
    assertThat(text).contains("the_address_a2 == the_address_a1 + 8");
  }

  @Test
  void aBoundStaysABound() throws InterruptedException {
    String text =
        program(
            me ->
                me.check(
                    RULE,
                    () -> me.mpi().packSize(25, Datatype.INT, me.comm()) >= 60,
                    yes("room", "none")));
    assertThat(text).contains("the_size >= 60");
  }

  @Test
  void aNumberThatFollowsAnAnswerIsComputed() throws InterruptedException {
    assertThat(program(me -> me.poisoned(2L * me.mpi().valueOf(Limit.BSEND_OVERHEAD) + 5)))
        .contains("buffer(2 * MPI_BSEND_OVERHEAD + 5)");
  }

  @Test
  void repetitionBecomesLoops() throws InterruptedException {
    String text =
        program(
            2,
            Accusation.NONE,
            me -> {
              for (int tag = 0; tag < 20; tag++) {
                Receive receive = me.receive(4, 1 - me.rank(), tag).start();
                me.send(1, 4, 1 - me.rank(), tag).run();
                receive.complete(Completion.TEST);
              }
            });
    assertThat(text).contains("i < 20", "MPI_BYTE, 1 - rank, i, comm", "} while (!flag_[i]);");
  }

  @Test
  void anErrorEndsItsLoopAndNotTheProgram() throws InterruptedException {
    String text =
        program(
            me -> {
              Receive tooSmall = me.receive(4, 0, 0).start();
              me.send(1, 8, 0, 0).run();
              Expect.errorOf(() -> tooSmall.complete(Completion.TEST));
              me.mpi().typeSize(Datatype.INT);
            });
    assertThat(text).containsSubsequence("do {", "MPI_Test(", "} while (", "MPI_Type_size(");
  }

  @Test
  void textFromALibraryStaysAComment() throws InterruptedException {
    var violation = new Violation(RULE, 0, "no error", "*/ int evil;\n#error \\", "");
    String text =
        program(1, new Accusation("MPI */ x", "", List.of(violation), List.of()), Rank::sync);
    assertThat(text.substring(text.indexOf("*/"))).doesNotContain("evil", "#error", "MPI * / x");
  }

  @Test
  void aTestThatDoesNotRepeatItselfGetsNoProgram() {
    var runs = new AtomicInteger();
    assertThatThrownBy(() -> program(me -> me.poisoned(runs.incrementAndGet())))
        .isInstanceOf(NoProgramException.class)
        .hasMessageContaining("does not repeat itself");
  }

  @Test
  void theCommandPrintsAnObservationOrSaysWhyNot() {
    String results = directory.toString();
    String observes = "cancel/receive-is-marked-twice";
    String threaded = "grequest/another-thread-declares-freed-request";
    assertThat(execute("run", "--only", observes + "," + threaded, "--out", results)).isZero();

    assertThat(execute("reproduce", results, observes)).isZero();
    assertThat(out.toString()).contains("printf(\"cancel.marked-twice: not cancelled\\n\")");

    assertThat(execute("reproduce", results, threaded)).isEqualTo(ExitStatus.COULD_NOT_RUN);
    assertThat(out.toString()).isEmpty();
    assertThat(execute("reproduce", results, "status")).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(execute("reproduce", results, "no/such")).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(err.toString())
        .contains("a second thread", "has no result for status", "'no/such' matches no");
  }
}
