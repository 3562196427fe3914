package io.github.mpitck.nativempi.abi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Comparison;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Group;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.Limit;
import io.github.mpitck.api.Message;
import io.github.mpitck.api.Named;
import io.github.mpitck.api.Op;
import io.github.mpitck.api.PredefinedCopyFunction;
import io.github.mpitck.api.PredefinedDeleteFunction;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Session;
import io.github.mpitck.api.SplitType;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.api.TopologyKind;
import io.github.mpitck.api.Weights;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.spi.AdapterException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The C program that prints an ABI file from a header. Its list of constants is the API's. */
public final class AbiProbe {
  private static final int COMPILE_SECONDS = 60;

  /** The constants that came after MPI 3.1, which a header or an ABI file may lack. */
  private static final Set<String> LATER =
      Set.of(
          "MPI_ERRORS_ABORT",
          "MPI_ERR_ABI",
          "MPI_ERR_ERRHANDLER",
          "MPI_ERR_PROC_ABORTED",
          "MPI_ERR_SESSION",
          "MPI_ERR_VALUE_TOO_LARGE",
          "MPI_MAX_PSET_NAME_LEN",
          "MPI_MAX_STRINGTAG_LEN",
          "MPI_SESSION_NULL");

  private AbiProbe() {}

  /** The names that every MPI library defines, and so every ABI file must. */
  static List<String> requiredNames() {
    var names = new ArrayList<>(integerNames());
    names.addAll(pointerNames());
    names.removeAll(LATER);
    names.addAll(symbolNames());
    return names;
  }

  private static List<String> integerNames() {
    var names = new LinkedHashSet<String>();
    for (IntKind kind : IntKind.values()) {
      names.addAll(new TreeSet<>(kind.constants().keySet()));
    }
    for (Named[] group :
        List.<Named[]>of(
            Limit.values(),
            ThreadLevel.values(),
            ErrorClass.values(),
            Combiner.values(),
            SplitType.values(),
            TopologyKind.values(),
            ArrayConstant.values(),
            Comparison.values())) {
      Arrays.stream(group).filter(Named::isStandard).map(Named::cName).forEach(names::add);
    }
    return List.copyOf(names);
  }

  private static List<String> pointerNames() {
    var names =
        new ArrayList<>(
            List.of("MPI_STATUS_IGNORE", "MPI_STATUSES_IGNORE", "MPI_BOTTOM", "MPI_IN_PLACE"));
    for (Handle type :
        List.of(
            Comm.NULL,
            Datatype.NULL,
            Errhandler.NULL,
            Group.NULL,
            Info.NULL,
            Message.NULL,
            Op.NULL,
            Request.NULL,
            Session.NULL)) {
      type.predefinedOfType().forEach(handle -> names.add(handle.toString()));
    }
    return names;
  }

  /** Pointers that a header may define as a function of the library, or keep in a variable. */
  private static List<String> symbolNames() {
    return Stream.concat(
            Stream.of(Weights.UNWEIGHTED, Weights.EMPTY).flatMap(w -> Weights.cName(w).stream()),
            Stream.<Named[]>of(PredefinedCopyFunction.values(), PredefinedDeleteFunction.values())
                .flatMap(Arrays::stream)
                .map(Named::cName))
        .toList();
  }

  /** The program's text. */
  public static String source() {
    try (InputStream in = requireNonNull(AbiProbe.class.getResourceAsStream("abi-probe.c"))) {
      var constants = new StringBuilder();
      integerNames().forEach(name -> constants.append(line("INTEGER", name)));
      pointerNames().forEach(name -> constants.append(line("HANDLE", name)));
      symbolNames().forEach(name -> constants.append(line("SYMBOL", name)));
      return new String(in.readAllBytes(), UTF_8).replace("  /* constants */\n", constants);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Compiles and runs the program in a directory.
   *
   * @return the ABI file that it wrote, or nothing if there is no compiler or it failed
   */
  public static Optional<Path> ask(Path includeDirectory, Path library, Path scratch)
      throws InterruptedException {
    try {
      Path source = Files.writeString(scratch.resolve("abi-probe.c"), source());
      Path program = scratch.resolve("abi-probe");
      Path output = scratch.resolve("header.abi");
      String directory = requireNonNull(library.toAbsolutePath().getParent()).toString();
      boolean worked =
          succeeds(
                  output,
                  "cc",
                  "-I",
                  includeDirectory.toString(),
                  "-o",
                  program.toString(),
                  source.toString(),
                  library.toString(),
                  "-Xlinker",
                  "-rpath",
                  "-Xlinker",
                  directory)
              && succeeds(output, program.toString());
      if (!worked) {
        return Optional.empty();
      }
      Abi.read(output);
      return Optional.of(output);
    } catch (IOException | AdapterException _) {
      return Optional.empty();
    }
  }

  private static boolean succeeds(Path output, String... command)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(output.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      return process.waitFor(COMPILE_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0;
    } finally {
      process.destroyForcibly();
    }
  }

  /** The header of the standard ABI has every constant, though not as a macro. */
  private static String line(String macro, String name) {
    String line = "  %s(%s);\n".formatted(macro, name);
    return LATER.contains(name)
        ? "#if defined(%s) || defined(MPI_ABI_VERSION)\n%s#endif\n".formatted(name, line)
        : line;
  }
}
