package io.github.mpitck.runner.litmus;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.model.litmus.program.Content;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Twist;
import io.github.mpitck.model.litmus.semantics.Answer;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes one of the fuzzer's programs in C. It has many right outcomes, which a trace of one run
 * could not show, so the C program carries the model's list and looks each run up in it.
 */
final class ProgramInC {
  private static final int ROOM = 64;

  private ProgramInC() {}

  static String of(Answer answer, String comment) throws IOException {
    Program program = answer.program();
    String header =
        "ranks: %d\n\n%s\n\n%s\nIt runs this many times, and exits 0 if each run ends as MPI allows."
                .formatted(program.size(), comment, program.source())
            + (answer.canDeadlock()
                ? "\nOne such ending is a deadlock, which trips the alarm."
                : "");
    var body = new StringBuilder();
    for (int rank = 0; rank < program.size(); rank++) {
      body.append(
          "  if (rank == %d) {\n%s  }\n".formatted(rank, new CallsInC(program, rank).text()));
    }
    try (InputStream template = ProgramInC.class.getResourceAsStream("reproducer.c")) {
      return new String(Objects.requireNonNull(template).readAllBytes(), UTF_8)
          .replace("@DECLARATIONS@", declarations(answer))
          .replace("@PROGRAM@", body)
          .replace("@HEADER@", commented(header));
    }
  }

  /** A library's words must neither end the comment nor continue a line of it. */
  private static String commented(String text) {
    return text.replace("*/", "* /")
        .replace("/*", "/ *")
        .replace("??", "? ?")
        .replace('\\', '|')
        .replace("\n", "\n * ")
        .replace(" * \n", " *\n");
  }

  private static String declarations(Answer answer) {
    Program program = answer.program();
    var lines = new ArrayList<String>();
    boolean bytes = program.elementType().sameAs(Datatype.BYTE);
    lines.add("#define TYPE " + program.elementType());
    lines.add(
        "enum { RANKS = %d, MESSAGES = %d, OPS = %d, LARGEST = %d, UNIT = %d };"
            .formatted(
                program.size(),
                program.messages().size(),
                4 * program.actions().count() + 1,
                largest(program),
                bytes ? 1 : Integer.BYTES));
    lines.add(
        Stream.of(Twist.HIGH_TAGS, Twist.REVERSED_RANKS, Twist.DECOYS, Twist.STALE_STATUSES)
            .map(twist -> twist.name() + " = " + (program.twists().contains(twist) ? 1 : 0))
            .collect(Collectors.joining(", ", "enum { ", " };")));
    lines.add("enum { " + join(program.names(), name -> name + ", ") + "NAMES };");
    lines.add("static const struct { const char *text; int rank, initial; } names[] = {");
    lines.add("    " + join(program.names(), ProgramInC::describe) + "{\"unreceived\", 0, 0}};");
    lines.add("static const struct { int source, tag, bytes; } messages[] = {");
    lines.add("    " + join(program.messages(), ProgramInC::describe) + "{0, 0, 0}};");
    lines.add("/* Each name's message (its index above), flag or index, and the leftovers. */");
    lines.add("static const int allowed[][NAMES + 1] = {");
    answer.endings().keySet().stream()
        .filter(state -> !state.isDeadlock())
        .map(
            state ->
                "    {" + join(state.values(), n -> n + ", ") + state.unreceived().size() + "},")
        .distinct()
        .forEach(lines::add);
    lines.add("    {-9}};");
    return String.join("\n", lines);
  }

  /** Room for any message. */
  static int largest(Program program) {
    return program.messages().stream().mapToInt(Content::size).max().orElse(0)
        + (program.twists().contains(Twist.ROOMY_BUFFERS) ? ROOM : 0);
  }

  private static String describe(Name name) {
    return "{\"%s\", %d, %d}, ".formatted(name, name.rank(), name.kind().isRequest() ? 0 : -1);
  }

  private static String describe(Content message) {
    return "{%d, %d, %d}, ".formatted(message.source(), message.tag(), message.size());
  }

  private static <T> String join(List<T> items, Function<T, String> text) {
    return items.stream().map(text).collect(Collectors.joining());
  }
}
