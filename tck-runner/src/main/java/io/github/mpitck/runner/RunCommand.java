package io.github.mpitck.runner;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.gate.Gate;
import io.github.mpitck.harness.plan.TestPlan;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.Shard;
import io.github.mpitck.harness.run.Provenance;
import io.github.mpitck.harness.run.RunOptions;
import io.github.mpitck.harness.run.TestExecutor;
import io.github.mpitck.runner.report.Text;
import io.github.mpitck.spi.Extensions;
import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mpi-tck run}. */
@Command(
    name = "run",
    description = "Runs the tests on the reference, a native library or a Java adapter.",
    footerHeading = Main.EXAMPLES,
    footer = {
      "  mpi-tck run",
      "  mpi-tck run --mpi /usr/bin/mpiexec.mpich --only cancel",
      "  mpi-tck run --mpi /opt/mpi --expect known.yaml",
      "  mpi-tck run --launcher 'mpiexec -n {ranks}' --library /opt/lib/libmpi.so",
      "  mpi-tck run --adapter my-adapter.jar --suite my-tests.jar",
      "",
      "Exit status: 0 nothing failed or was unsupported beyond what was expected;",
      "1 something was; 2 bad command line or input file; 3 could not run."
    })
final class RunCommand implements Callable<Integer> {
  static final String DEFAULT_OUT = "mpi-tck-results";
  private static final double MAX_TIMEOUT_SECONDS = 86_400;
  private static final RunOptions DEFAULTS = RunOptions.withSeed(1);

  @Spec private CommandSpec spec;
  @Mixin private ImplementationOptions implementation = new ImplementationOptions();
  @Mixin private SelectionOption selection = new SelectionOption();
  @Mixin private SuiteOption own = new SuiteOption();

  @Mixin private GateOptions gating = new GateOptions();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where results.json goes. Default: ${DEFAULT-VALUE}.")
  private Path out;

  @Option(names = "--fail-fast", description = "Stop at the first failure that is not expected.")
  private boolean failFast;

  @Option(
      names = "--standard",
      paramLabel = "VERSION",
      converter = Converters.Standard.class,
      description =
          "Judge by this version of MPI, whichever the library claims, and look for every C"
              + " procedure of it.")
  private @Nullable MpiVersion standard;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      converter = Converters.ShardOfRun.class,
      description = "Run the Ith of N even parts of the selected tests.")
  private @Nullable Shard shard;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Run up to N jobs side by side, given two cores for each. Default: 1.")
  private int jobs = 1;

  @Option(
      names = "--extensions",
      description = "On a native library, also run the tests of what is not in the standard.")
  private boolean extensions;

  @Option(
      names = "--thread-level",
      paramLabel = "LEVEL",
      converter = Converters.ThreadLevelName.class,
      description =
          "What to ask of MPI_Init_thread: single, funneled (default), serialized or multiple.")
  private ThreadLevel threadLevel = DEFAULTS.threadLevel();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For the tests' random choices. Default: ${DEFAULT-VALUE}.")
  private long seed = DEFAULTS.seed();

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description =
          "How long no call may return before a test has hung. Default: "
              + RunOptions.DEFAULT_TIMEOUT_SECONDS
              + ".")
  private double timeout = RunOptions.DEFAULT_TIMEOUT_SECONDS;

  RunCommand() {
    this(Path.of(DEFAULT_OUT));
  }

  RunCommand(Path defaultOut) {
    out = defaultOut;
  }

  @Override
  public Integer call() throws InterruptedException, IOException {
    PrintWriter terminal = spec.commandLine().getOut();
    try (var _ = new Interruption()) {
      PreparedRun run = prepare();
      if (run.options().jobs() < jobs) {
        terminal.println(
            "--jobs %d: there are cores for only %d".formatted(jobs, run.options().jobs()));
      }
      boolean interactive =
          Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent();
      return exitStatus(run.execute(run.plan(), terminal, interactive));
    }
  }

  /** Checks the options, and finds the tests and the implementation. */
  PreparedRun prepare() throws InterruptedException, IOException {
    RunOptions options = options();
    SuiteOption.Loaded tests = own.load();
    int ranks = plan(tests.suite(), true).ranks();
    Optional<Gate> gate = gating.open(tests.suite(), failFast);
    ImplementationOptions.Target target = implementation.resolve(ranks, options.jobs());
    TestPlan plan =
        plan(tests.suite(), extensions || target.launcher().extensions() != Extensions.UNDECLARED);
    OutDirectory.prepare(out);
    return new PreparedRun(
        tests,
        plan,
        target.launcher(),
        options,
        gate,
        new Provenance(rerunCommand(), target.remarks()),
        out);
  }

  private RunOptions options() {
    if (!(timeout > 0 && timeout <= MAX_TIMEOUT_SECONDS)) {
      throw new BadInputException("--timeout must be above 0 seconds, and at most a day");
    } else if (jobs < 1) {
      throw new BadInputException("--jobs must be 1 or more");
    }
    // Most libraries spin while they wait, so ranks that share a core are far slower.
    int room = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
    return new RunOptions(
        seed,
        Duration.ofNanos((long) (timeout * 1e9)),
        threadLevel,
        failFast,
        standard,
        Math.min(jobs, room));
  }

  private TestPlan plan(Suite suite, boolean withExtensions) {
    TestPlan plan = selection.plan(suite, withExtensions, standard != null);
    return shard == null ? plan : plan.part(shard);
  }

  /** The command that repeats this run, less its selection. */
  private String rerunCommand() {
    var words = new ArrayList<>(List.of(Text.COMMAND, "run"));
    words.addAll(implementation.words());
    words.addAll(own.words());
    for (String option : List.of("--standard", "--thread-level", "--seed", "--timeout")) {
      var given = spec.commandLine().getParseResult().matchedOption(option);
      if (given != null) {
        words.addAll(List.of(option, given.originalStringValues().getFirst()));
      }
    }
    return words.stream().map(Text::shellWord).collect(joining(" "));
  }

  private static int exitStatus(Results results) {
    boolean ranAny = results.tests().stream().anyMatch(test -> test.outcome().hasRun());
    if (!ranAny
        || !(results.stopped().isEmpty() || results.stopped().equals(TestExecutor.FAILED_FAST))) {
      return ExitStatus.COULD_NOT_RUN;
    }
    return results.anyUnexpected() ? ExitStatus.FAILED : ExitStatus.OK;
  }
}
