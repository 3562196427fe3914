package io.github.mpitck.runner;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.runner.report.Text;
import io.github.mpitck.spi.Adapter;
import io.github.mpitck.spi.AdapterException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code mpi-tck} command. */
@Command(
    name = "mpi-tck",
    description = "Judges an MPI implementation by the text of the standard.",
    subcommands = {
      RunCommand.class,
      ListCommand.class,
      ExplainCommand.class,
      LitmusCommand.class,
      FuzzCommand.class,
      ReportCommand.class,
      CompareCommand.class,
      CoverageCommand.class,
      ReproduceCommand.class,
      AbiProbeCommand.class,
      ClarifyCommand.class,
      CompletionCommand.class,
      FindingsCommand.class
    },
    footerHeading = Main.EXAMPLES,
    footer = {
      "  mpi-tck run",
      "  mpi-tck run --mpi /usr/bin/mpiexec.mpich --only cancel",
      "  mpi-tck run --adapter my-adapter.jar",
      "  mpi-tck explain cancel.send-goes-to-next-recv",
      "",
      "'mpi-tck COMMAND --help' has each command's options."
    },
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpAutoWidth = true)
public final class Main {
  static final String EXAMPLES = "%nExamples:%n";

  private Main() {}

  /** Runs a command and exits with its status. */
  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return configured(new CommandLine(new Main()))
        .setParameterExceptionHandler((e, _) -> misused(e))
        .setExecutionExceptionHandler((e, command, _) -> failed(e, command.getErr()));
  }

  /** How arguments are read, wherever they come from. */
  static CommandLine configured(CommandLine parser) {
    return parser.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
  }

  private static int misused(ParameterException e) {
    PrintWriter err = e.getCommandLine().getErr();
    err.println("mpi-tck: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, err);
    err.println("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitStatus.BAD_INPUT;
  }

  private static int failed(Exception e, PrintWriter err) {
    if (e instanceof BadInputException || e instanceof AdapterException) {
      err.println("mpi-tck: " + Text.printable(String.valueOf(e.getMessage())));
    } else if (e instanceof InterruptedException) {
      err.println("mpi-tck: interrupted before any test had run");
    } else if (e instanceof IOException) {
      err.println("mpi-tck: a file could not be written: " + e.getMessage());
    } else {
      err.println("mpi-tck: a fault in the kit itself; please report it");
      e.printStackTrace(err);
    }
    return e instanceof BadInputException ? ExitStatus.BAD_INPUT : ExitStatus.COULD_NOT_RUN;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {
        "mpi-tck " + Objects.requireNonNullElse(version, "(not packaged)"),
        "Follows MPI " + MpiVersion.LATEST + "; adapter API version " + Adapter.API_VERSION
      };
    }
  }
}
