package io.github.mpitck.harness.reproduce.c;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.reproduce.c.Variables.Declaration;
import io.github.mpitck.harness.reproduce.infer.Condition;
import io.github.mpitck.harness.reproduce.infer.Plan;
import io.github.mpitck.harness.reproduce.script.CText;
import io.github.mpitck.harness.reproduce.script.Step;
import io.github.mpitck.harness.reproduce.script.Step.Kind;
import io.github.mpitck.harness.reproduce.script.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Puts the ranks of a program together. */
public final class ProgramText {
  private static final int WIDTH = 96;
  private static final int ALARM_SECONDS = 15;

  private static final String INCLUDES =
      """
      #define _POSIX_C_SOURCE 200809L
      #include <mpi.h>
      #include <poll.h>
      #include <signal.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <string.h>
      #include <unistd.h>

      """;

  private ProgramText() {}

  /**
   * The source.
   *
   * @param header the paragraphs of its first comment
   * @param watchingGuards whether it also looks for writes outside its buffers
   * @param gates for a rule that does not bind every library, the first version that it binds
   */
  public static String of(
      Subject subject,
      List<String> header,
      List<Plan> plans,
      boolean watchingGuards,
      Map<String, MpiVersion> gates) {
    boolean split = has(plans, step -> step.kind() == Kind.ARRIVE);
    boolean meets = split || has(plans, step -> step.kind() == Kind.SYNC);
    boolean reads =
        plans.stream()
            .flatMap(Plan::conditions)
            .flatMap(Condition::leaves)
            .anyMatch(Condition.Contents.class::isInstance);
    var style = new RankText.Style(split, reads, watchingGuards, gates);
    List<RankText.Result> ranks = plans.stream().map(plan -> RankText.of(plan, style)).toList();
    var main = new ArrayList<>(setUp(subject, meets));
    String functions = bodies(ranks, main);
    if (!has(plans, step -> step.name().equals("MPI_Finalize"))) {
      // Open MPI's launcher may crash if one rank aborts while another is finalizing.
      main.add(new Line("MPI_Barrier(MPI_COMM_WORLD);"));
      main.add(new Line("MPI_Finalize();"));
    }
    main.add(new Line("return 0;"));
    String code =
        declarations(ranks)
            + functions
            + "\nint main(int argc, char **argv) {\n"
            + Line.text(main)
            + "}\n";
    return comment(header)
        + INCLUDES
        + "static int rank;\n"
        + (meets ? "static MPI_Comm meeting;\n" : "")
        + "\n"
        + Helpers.neededBy(code)
        + "\n"
        + code;
  }

  private static boolean has(List<Plan> plans, Predicate<Step> wanted) {
    return plans.stream().flatMap(plan -> plan.script().steps().stream()).anyMatch(wanted);
  }

  private static List<Line> setUp(Subject subject, boolean meets) {
    ThreadLevel level = Collections.max(List.of(subject.threads(), ThreadLevel.FUNNELED));
    var code = new ArrayList<String>();
    code.add("int provided;");
    code.add("MPI_Init_thread(&argc, &argv, " + level.cName() + ", &provided);");
    code.add("signal(SIGALRM, on_alarm);");
    code.add("alarm(" + ALARM_SECONDS + ");");
    code.add("MPI_Comm_rank(MPI_COMM_WORLD, &rank);");
    code.add("MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);");
    code.add("MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);");
    if (subject.threads() != ThreadLevel.SINGLE) {
      code.add("ONLY_IF(provided >= " + subject.threads().cName() + ");");
    }
    if (meets) {
      code.add(
          subject.traits().contains(Subject.Trait.PRISTINE)
              ? "meeting = MPI_COMM_WORLD;"
              : "MPI_Comm_dup(MPI_COMM_WORLD, &meeting);");
    }
    return code.stream().map(Line::new).toList();
  }

  /** The callbacks and a function for each rank, or one for all. Their calls are added to main. */
  private static String bodies(List<RankText.Result> ranks, List<Line> main) {
    RankText.Result first = ranks.getFirst();
    Optional<List<Line>> shared =
        Folding.shared(ranks.stream().map(RankText.Result::body).toList())
            .filter(
                _ -> ranks.stream().allMatch(rank -> rank.functions().equals(first.functions())));
    if (shared.isPresent()) {
      main.add(new Line("every_rank();"));
      return first.functions() + function("every_rank", shared.get());
    }
    var text = new StringBuilder();
    var written = new HashSet<String>();
    for (int r = 0; r < ranks.size(); r++) {
      RankText.Result rank = ranks.get(r);
      String own = rank.functions() + function("rank" + r, rank.body());
      boolean taken = !Collections.disjoint(written, rank.names());
      written.addAll(rank.names());
      text.append(
          taken
              ? own.replaceAll("\\b(" + String.join("|", rank.names()) + ")\\b(?=[(,)])", "$1_" + r)
              : own);
      main.add(new Line("if (rank == %d) rank%1$d();".formatted(r)));
    }
    return text.toString();
  }

  private static String function(String name, List<Line> body) {
    return "\nstatic void " + name + "(void) {\n" + Line.text(Folding.rolled(body)) + "}\n";
  }

  private static String declarations(List<RankText.Result> ranks) {
    var byName = new LinkedHashMap<String, Declaration>();
    ranks.stream()
        .flatMap(rank -> rank.variables().stream())
        .forEach(
            d ->
                byName.merge(
                    d.name(), d, (one, other) -> one.length() >= other.length() ? one : other));
    var byType = new TreeMap<String, List<String>>();
    for (Declaration declaration : byName.values()) {
      String type = declaration.type();
      boolean number = List.of("int", "MPI_Aint", "MPI_Count").contains(type);
      String rest =
          declaration.length() != Variable.SCALAR
              ? "[" + declaration.length() + "]"
              : number ? " = JUNK" : "";
      byType
          .computeIfAbsent(type.replace(" *", ""), _ -> new ArrayList<>())
          .add((type.endsWith("*") ? "*" : "") + declaration.name() + rest);
    }
    var text = new StringBuilder();
    byType.forEach(
        (type, names) ->
            text.append(
                    wrap(
                        "static " + type + " " + String.join(", ", names) + ";",
                        "(?<=,) ",
                        "\n    "))
                .append('\n'));
    return text.toString();
  }

  private static String comment(List<String> paragraphs) {
    return paragraphs.stream()
        .map(text -> (" * " + wrap(CText.inComment(text), " ", "\n *   ")).stripTrailing() + "\n")
        .collect(Collectors.joining("", "/*\n", " */\n"));
  }

  private static String wrap(String text, String space, String lineBreak) {
    var lines = new ArrayList<>(List.of(""));
    for (String word : text.split(space, -1)) {
      String line = lines.removeLast();
      if (!line.isEmpty() && line.length() + word.length() >= WIDTH) {
        lines.addAll(List.of(line, word));
      } else {
        lines.add(line.isEmpty() ? word : line + " " + word);
      }
    }
    return String.join(lineBreak, lines);
  }
}
