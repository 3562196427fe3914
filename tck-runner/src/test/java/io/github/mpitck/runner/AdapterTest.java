package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.ResultsFile;
import io.github.mpitck.harness.results.TestResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --adapter}, on the example adapter and on what its author could get wrong. */
@Tag("thorough")
final class AdapterTest {
  private static final String ONE_TEST = "matching/blocking-messages-go-back-and-forth";
  private static final String IN_SEND = "if (dest != PROC_NULL) {";
  private static final String SERVICE = "org.example.mpi.mailbox.MailboxAdapter\n";

  @TempDir Path directory;
  private final Terminal terminal = new Terminal();

  private ExampleProject example() throws IOException {
    return new ExampleProject("adapter", directory);
  }

  private int run(String jar, String only) {
    return terminal.run(directory, "--adapter", jar, "--only", only);
  }

  private List<TestResult> tests() throws IOException {
    return ResultsFile.read(directory).tests();
  }

  @Test
  void fiveProceduresEarnVerdictsAndAListOfWhatToAdd() throws IOException {
    assertThat(
            run(example().jar(), "matching/blocking-messages-*,cancel/peer-is-proc-null/end=send"))
        .isOne();

    assertThat(tests())
        .allMatch(
            test ->
                test.outcome()
                    == (test.area().equals("cancel") ? Outcome.UNSUPPORTED : Outcome.PASS));
    assertThat(terminal.output())
        .contains("MailboxAdapter, which claims no version", "would unlock most tests")
        .containsPattern(
            "\\+1 +MPI_Cancel, MPI_Isend, .*MPI_Wait\\s+\\+1 +MPI_Send_init, MPI_Start\\s");
    assertThat(directory.resolve("report.html")).content().contains("MPI_Send_init, MPI_Start");
  }

  @Test
  void aFaultInSoSmallAnAdapterIsCaught() throws IOException {
    String jar = example().edit("source == l.source()", "true").jar();

    assertThat(run(jar, "matching/blocking-receive-names-its-source")).isOne();
    assertThat(terminal.output()).contains("VIOLATED matching.source-selects");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "System.exit(0);                     | CRASH | the job died: rank 1 in MPI_Send",
        "throw new StackOverflowError();     | FAIL  | StackOverflowError from MailboxMpi.java",
        "for (;;) { Thread.onSpinWait(); }   | HANG  | rank 1 in MPI_Send"
      })
  void anAdapterThatMisbehavesYieldsAResultAndTheRunGoesOn(
      String misdeed, Outcome outcome, String message) throws IOException {
    String jar = example().edit(IN_SEND, "if (count == 0) { " + misdeed + " }" + IN_SEND).jar();
    String sweep = "matching/blocking-receive-has-room-to-spare";

    assertThat(terminal.run(directory, "--adapter", jar, "--only", sweep, "--timeout", "0.5"))
        .isOne();
    assertThat(tests())
        .extracting(TestResult::outcome)
        .containsExactly(outcome, Outcome.PASS, Outcome.PASS);
    assertThat(tests().getFirst().message()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Adapter.API_VERSION                      | 99             | 2 | built for API version 99",
        "@Adapter(apiVersion = Adapter.API_VERSION) | ''           | 2 | Annotate it with @Adapter",
        ".limit(ranks)                            | .limit(1)      | 3 | MPI_COMM_WORLD has 1",
        "range(0, ranks)                          | range(0, 1)    | 3 | asked for 2 ranks, and"
            + " made 1",
        "return ThreadLevel.MULTIPLE;             | 'return picocli.CommandLine.class == null ?"
            + " null : required;' | 3 | needs the class picocli.CommandLine"
      })
  void anAdapterThatCannotStartIsToldWhy(
      String text, String replacement, int status, String message) throws IOException {
    assertThat(run(example().edit(text, replacement).jar(), ONE_TEST)).isEqualTo(status);
    assertThat(terminal.output()).contains(message).doesNotContain("\tat ");
  }

  @Test
  void aJarWithNoProviderIsToldWhichFileItLacks() throws IOException {
    assertThat(run(example().edit(SERVICE, "").jar(), ONE_TEST)).isEqualTo(2);
    assertThat(terminal.output()).contains("META-INF/services/io.github.mpitck.spi.ThreadAdapter");
  }

  @Test
  void oneOfSeveralProvidersCanBeChosen() throws IOException {
    String second = "org.example.mpi.mailbox.MailboxAdapter$Second";
    String jar =
        example()
            .edit(
                "public final class MailboxAdapter implements ThreadAdapter {",
                "public class MailboxAdapter implements ThreadAdapter { @Adapter(apiVersion = 1)"
                    + " public static class Second extends MailboxAdapter {}")
            .edit(SERVICE, SERVICE + second)
            .jar();

    assertThat(run(jar, ONE_TEST)).isEqualTo(2);
    assertThat(terminal.output()).contains("several adapters", second);
    assertThat(
            terminal.run(
                directory, "--adapter", jar, "--adapter-class", second, "--only", ONE_TEST))
        .isZero();
  }

  @Test
  void aProcessAdapterIsStartedByTheLauncher() throws IOException {
    String type = "org.example.mpi.mailbox.MailboxAdapter";
    String jar =
        example()
            .edit(
                "implements ThreadAdapter {\n  @Override",
                """
                implements io.github.mpitck.spi.ProcessAdapter {
                  public Mpi load(List<String> arguments, java.util.function.Consumer<String> remarks) {
                    remarks.accept("rank " + System.getenv("RANK") + " was loaded");
                    return newWorld(2, 0).get(Integer.parseInt(System.getenv("RANK")));
                  }
                """)
            .edit(SERVICE, "")
            .jar();
    String launcher = "both() { RANK=0 \"$@\" & RANK=1 \"$@\"; wait; }; : {ranks}; both";
    String unsupported = "cancel/peer-is-proc-null";

    assertThat(terminal.run(directory, "--adapter", jar, "--adapter-class", type)).isEqualTo(2);
    assertThat(terminal.output()).contains("needs --launcher");
    assertThat(
            terminal.run(
                directory,
                "--adapter",
                jar,
                "--adapter-class",
                type,
                "--launcher",
                launcher,
                "--only",
                unsupported))
        .isOne();
    assertThat(ResultsFile.read(directory).remarks()).contains("rank 0 was loaded");
  }

  @ParameterizedTest
  @CsvSource({"absent.jar, no such file", "pom.xml, not a jar", "absent/*, not a directory"})
  void aBadPathIsNamed(String path, String message) {
    assertThat(run(path, ONE_TEST)).isEqualTo(2);
    assertThat(terminal.output()).contains(message);
  }

  @Test
  void mpjExpressBreaksCancelAndLacksGeneralizedRequests() throws IOException {
    Invocation.installed("/usr/bin/mpjrun");
    String only =
        ONE_TEST
            + ",cancel/cancelled-receive-completes-without-a-send/call=wait/form=nonblocking/wildcards=none,grequest/cancelled-after-declared/inspected=false";

    assertThat(
            terminal.run(
                directory,
                "--adapter",
                "../adapters/mpj-express/target/classes",
                "--timeout",
                "0.5",
                "--only",
                only))
        .isOne();
    assertThat(tests())
        .extracting(test -> test.area() + " " + test.outcome())
        .containsOnly("cancel hang", "matching pass", "grequest unsupported");
    assertThat(terminal.output()).contains("MPJ Express 0.44", "VIOLATED cancel.recv-wait-returns");
  }
}
