package io.github.mpitck.runner;

import com.sun.security.auth.module.UnixSystem;
import io.github.mpitck.harness.job.Launcher;
import io.github.mpitck.harness.job.ProcessLauncher;
import io.github.mpitck.harness.job.ThreadJob;
import io.github.mpitck.harness.job.Understudied;
import io.github.mpitck.harness.loading.Adapters;
import io.github.mpitck.harness.loading.ClassPath;
import io.github.mpitck.nativempi.NativeAdapter;
import io.github.mpitck.nativempi.abi.Abi;
import io.github.mpitck.nativempi.abi.AbiProbe;
import io.github.mpitck.nativempi.install.Installation;
import io.github.mpitck.nativempi.install.LaunchEnvironment;
import io.github.mpitck.nativempi.install.LaunchEnvironment.Setting;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.runner.report.Text;
import io.github.mpitck.spi.AdapterException;
import io.github.mpitck.spi.ProcessAdapter;
import io.github.mpitck.spi.ThreadAdapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which implementation to judge. With none it is the reference. */
final class ImplementationOptions {
  @Option(
      names = "--mpi",
      paramLabel = "PREFIX_OR_MPIEXEC",
      description =
          "A native library, by its installation prefix or its launcher. The rest is found from"
              + " there.")
  private @Nullable Path mpi;

  @Option(
      names = "--launcher",
      paramLabel = "COMMAND",
      description = "How to start a job, in shell syntax, such as 'mpiexec -n {ranks}'.")
  private @Nullable String launcher;

  @Option(names = "--library", paramLabel = "SO", description = "The shared library to load.")
  private @Nullable Path library;

  @Option(
      names = "--abi",
      paramLabel = "FILE",
      description = "The library's constants, if the kit does not know them. See abi-probe.")
  private @Nullable Path abi;

  @Option(
      names = "--adapter",
      paramLabel = "JAR",
      description =
          "A Java implementation, by its adapter's jar. Name its dependencies too, as in"
              + " 'adapter.jar:lib/*'.")
  private @Nullable String adapter;

  @Option(
      names = "--adapter-class",
      paramLabel = "NAME",
      description = "Which adapter, if the jar has several.")
  private @Nullable String adapterClass;

  @Option(
      names = "--personality",
      paramLabel = "NAME",
      completionCandidates = PersonalityNames.class,
      description = "The choices that the reference makes: ${COMPLETION-CANDIDATES}.")
  private @Nullable String personality;

  /**
   * An implementation that is ready to be launched.
   *
   * @param remarks how it will be, for the results
   */
  record Target(Launcher launcher, List<String> remarks) {}

  static final class PersonalityNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Personality.all().stream().map(Personality::name).iterator();
    }
  }

  boolean isReference() {
    return mpi == null && launcher == null && library == null && adapter == null;
  }

  /** The options again, as words of a command line that works from any directory. */
  List<String> words() {
    var words = new ArrayList<String>();
    BiConsumer<String, @Nullable Object> add =
        (option, value) -> {
          if (value != null) {
            words.add(option);
            words.add(
                (value instanceof Path path && Files.exists(path) ? path.toAbsolutePath() : value)
                    .toString());
          }
        };
    add.accept("--mpi", mpi);
    add.accept("--launcher", launcher);
    add.accept("--library", library);
    add.accept("--abi", abi);
    add.accept("--adapter", adapter == null ? null : adapterPath(adapter));
    add.accept("--adapter-class", adapterClass);
    add.accept("--personality", personality);
    return words;
  }

  /**
   * Finds the implementation.
   *
   * @param ranks the size of the largest job
   * @param jobs how many run side by side
   */
  Target resolve(int ranks, int jobs) throws InterruptedException, IOException {
    if (adapterClass != null && adapter == null) {
      throw new BadInputException("--adapter-class needs --adapter, the jar that it is in");
    }
    if (isReference()) {
      return reference();
    }
    if (personality != null) {
      throw new BadInputException(
          "--personality is for the reference, not for "
              + (adapter == null ? "a native library" : "an adapter"));
    }
    if (adapter != null) {
      return javaAdapter(adapter, ranks, jobs);
    }
    try {
      return nativeLibrary(ranks, jobs);
    } catch (AdapterException e) {
      throw new BadInputException(e.getMessage());
    }
  }

  private Target reference() {
    if (abi != null) {
      throw new BadInputException(
          "--abi needs a native library: give --mpi, or --launcher and --library");
    }
    String name = Objects.requireNonNullElse(personality, Personality.DEFAULT.name());
    Personality chosen =
        Personality.all().stream()
            .filter(candidate -> candidate.name().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "there is no personality '%s'; choose from %s"
                            .formatted(name, String.join(", ", new PersonalityNames()))));
    return new Target(
        ThreadJob.launcher(new ReferenceAdapter(chosen)),
        List.of("ranks are threads; personality " + chosen.name()));
  }

  private Target javaAdapter(String given, int ranks, int jobs) {
    if (mpi != null || library != null || abi != null) {
      throw new BadInputException(
          "--mpi, --library and --abi are for a native library, not for --adapter");
    }
    ClassPath path = adapterPath(given);
    Class<?> type;
    try {
      type = Adapters.find(path, adapterClass);
    } catch (AdapterException e) {
      throw new BadInputException("--adapter " + given + ": " + e.getMessage());
    }
    if (!(launcher == null ? ThreadAdapter.class : ProcessAdapter.class).isAssignableFrom(type)) {
      throw new BadInputException(
          type.getName()
              + (launcher == null
                  ? " is a ProcessAdapter, so it needs --launcher to start its ranks"
                  : " is a ThreadAdapter, whose ranks are threads, so it takes no --launcher"));
    }
    var remarks = new ArrayList<>(List.of("adapter: " + type.getName()));
    Launcher judged =
        launcher == null
            ? ProcessLauncher.ofThreads(type)
            : processes(type, List.of(), ranks, jobs, remarks);
    return new Target(
        new Understudied(judged, ThreadJob.launcher(new ReferenceAdapter(Personality.DEFAULT))),
        remarks);
  }

  private static ClassPath adapterPath(String given) {
    try {
      return ClassPath.parse(given);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--adapter " + e.getMessage());
    }
  }

  private Target nativeLibrary(int ranks, int jobs) throws InterruptedException, IOException {
    var remarks = new ArrayList<String>();
    // A bad launcher is reported before the slower search for the library.
    template();
    return new Target(
        processes(NativeAdapter.class, adapterArguments(remarks), ranks, jobs, remarks), remarks);
  }

  /** Starts a JVM for each rank of a {@link ProcessAdapter}, and adds to the remarks how. */
  private Launcher processes(
      Class<?> type, List<String> arguments, int ranks, int jobs, List<String> remarks) {
    String template = template();
    remarks.addFirst("launcher: " + template);
    var environment = new HashMap<String, String>();
    boolean root = new UnixSystem().getUid() == 0;
    for (Setting setting :
        LaunchEnvironment.additions(
            System.getenv(), root, Runtime.getRuntime().availableProcessors(), ranks, jobs)) {
      environment.put(setting.name(), setting.value());
      remarks.add("the kit set " + setting);
    }
    return new ProcessLauncher(template, environment, type, arguments);
  }

  private String template() {
    if (launcher != null) {
      if (!launcher.contains(ProcessLauncher.RANKS)) {
        throw new BadInputException(
            "--launcher needs {ranks} where the number of ranks goes, as in 'mpiexec -n {ranks}'");
      }
      return launcher.strip();
    }
    if (mpi == null) {
      throw new BadInputException("--library needs --launcher or --mpi, to start the ranks");
    }
    return Text.shellWord(Installation.launcher(mpi).toString()) + " -n " + ProcessLauncher.RANKS;
  }

  private List<String> adapterArguments(List<String> remarks)
      throws InterruptedException, IOException {
    Path file;
    Optional<Path> include = Optional.empty();
    if (library != null) {
      if (!Files.isRegularFile(library)) {
        throw new BadInputException(
            "--library " + library + (Files.exists(library) ? ": not a file" : ": no such file"));
      }
      file = library.toAbsolutePath();
    } else if (mpi != null) {
      Installation installation = Installation.find(mpi);
      file = installation.library();
      include = installation.includeDirectory();
    } else {
      throw new BadInputException(
          "--launcher needs --library or --mpi; the reference runs only as threads, with neither");
    }
    remarks.add("library: " + file);
    var arguments = new ArrayList<>(List.of(file.toString()));
    if (abi != null) {
      arguments.add(Abi.read(abi).text());
      remarks.add("constants are from " + abi.toAbsolutePath());
    } else if (include.isPresent()) {
      try (var scratch = new ScratchDirectory()) {
        Optional<Path> answer = AbiProbe.ask(include.get(), file, scratch.path());
        if (answer.isPresent()) {
          arguments.add(Abi.read(answer.get()).text());
          remarks.add("constants are from " + include.get().resolve("mpi.h"));
        }
      }
    }
    return arguments;
  }
}
