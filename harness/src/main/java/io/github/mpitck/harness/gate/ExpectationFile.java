package io.github.mpitck.harness.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.harness.results.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.dataformat.yaml.YAMLMapper;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;

/**
 * What a file of known violations holds.
 *
 * @param header the comments at its top
 */
record ExpectationFile(List<String> header, List<Entry> entries) {
  static final ExpectationFile EMPTY =
      new ExpectationFile(
          List.of(
              "# Known violations, for 'mpi-tck run --expect'. An entry may have a reason and a"
                  + " ticket."),
          List.of());

  /** Text that YAML takes as it stands. */
  private static final Pattern PLAIN = Pattern.compile("(?!.*:( |$))\\w[\\w ./=*?,;:()'+-]*");

  /** Replaces a file in one step, or the one that it links to. */
  void write(Path file) throws IOException {
    YAMLMapper yaml =
        YAMLMapper.builder()
            .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER, YAMLWriteFeature.SPLIT_LINES)
            .build();
    UnaryOperator<String> scalar =
        value -> PLAIN.matcher(value).matches() ? value : yaml.writeValueAsString(value).strip();
    var text = new StringJoiner("\n");
    if (!header.isEmpty()) {
      text.add(lines(header));
    }
    entries.forEach(entry -> text.add(lines(spelled(entry, scalar))));
    if (entries.isEmpty()) {
      text.add("[]\n");
    }
    AtomicFile.write(
        Files.exists(file) ? file.toRealPath() : file, text.toString().getBytes(UTF_8));
  }

  private static List<String> spelled(Entry entry, UnaryOperator<String> scalar) {
    var lines = new ArrayList<>(entry.notes().comments());
    if (entry.patterns().size() == 1) {
      lines.add("- test: " + scalar.apply(entry.patterns().getFirst()));
    } else {
      lines.add("- test:");
      entry.patterns().forEach(pattern -> lines.add("    - " + scalar.apply(pattern)));
    }
    BiConsumer<String, String> field =
        (name, value) -> {
          if (!value.isEmpty()) {
            lines.add("  " + name + ": " + scalar.apply(value));
          }
        };
    field.accept("rule", entry.fault().rule());
    field.accept("outcome", entry.fault().outcome().toString());
    field.accept("intermittent", entry.intermittent() ? "true" : "");
    field.accept("reason", entry.notes().reason());
    field.accept("ticket", entry.notes().ticket());
    return lines;
  }

  private static String lines(List<String> lines) {
    return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
  }
}
