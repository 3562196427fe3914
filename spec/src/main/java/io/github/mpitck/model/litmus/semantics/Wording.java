package io.github.mpitck.model.litmus.semantics;

import io.github.mpitck.model.litmus.program.Content;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the final states of a program into words. */
public final class Wording {
  private final Program program;
  private final List<Name> shown;

  /** A request that is never cancelled is left out, since it has nothing to tell. */
  public Wording(Program program) {
    this.program = program;
    shown =
        program.names().stream()
            .filter(name -> !name.kind().isRequest() || program.cancelled().contains(name))
            .toList();
  }

  /** What the names hold, as a condition that a claim could have. */
  public String values(FinalState state) {
    return shown.isEmpty()
        ? "(no values)"
        : shown.stream()
            .map(name -> value(name, state.values().get(name.index())))
            .collect(Collectors.joining(" and "));
  }

  private String value(Name name, int held) {
    if (name.kind().isRequest()) {
      return (held == 1 ? "" : "not ") + name + ".cancelled";
    } else if (name.kind() == Name.Kind.FLAG) {
      return held == Values.NOTHING ? name + " = nothing" : (held == 1 ? "" : "not ") + name;
    } else if (held == Values.NOTHING) {
      return name.kind() == Name.Kind.VARIABLE ? name + " = nothing" : "not " + name;
    } else if (name.kind() == Name.Kind.INDEX) {
      return name + " = " + held;
    } else if (held == Values.FROM_NOBODY) {
      return name + ".source = null";
    }
    Content message = program.messages().get(held);
    boolean hasValue = name.kind() == Name.Kind.VARIABLE && message.value().isPresent();
    List<Content> rivals =
        program.messages().stream()
            .filter(other -> !hasValue || other.value().equals(message.value()))
            .toList();
    var parts = new StringJoiner(" and ");
    if (hasValue) {
      parts.add(name + " = " + message);
    }
    if (!hasValue || rivals.stream().anyMatch(other -> other.source() != message.source())) {
      parts.add(name + ".source = " + message.source());
    }
    if (rivals.stream().anyMatch(other -> other.tag() != message.tag())) {
      parts.add(name + ".tag = " + message.tag());
    }
    if (message.size() != Content.ANY_SIZE
        && rivals.stream().anyMatch(other -> other.size() != message.size())) {
      parts.add(name + ".size = " + message.size());
    }
    return parts.toString();
  }

  /** A line for each rank that is stuck, and for each message that is left. */
  public List<String> remarks(FinalState state, @Nullable Execution execution) {
    var lines = new ArrayList<String>();
    for (int rank = 0; rank < program.size(); rank++) {
      int position = state.stuckAt().get(rank);
      if (position != FinalState.FINISHED) {
        var statement = program.ranks().get(rank).get(position);
        lines.add(
            "rank %d waits in '%s' (line %d)".formatted(rank, statement.text(), statement.line())
                + (execution == null ? "" : " for " + execution.awaitedBy(rank)));
      }
    }
    for (FinalState.Leftover leftover : state.unreceived()) {
      Content message = program.messages().get(leftover.message());
      lines.add(
          "unreceived: %s from rank %d to rank %d, tag %d"
              .formatted(message, message.source(), leftover.dest(), message.tag()));
    }
    return lines;
  }

  /** All of it on one line. */
  public String line(FinalState state) {
    return Stream.concat(Stream.of(values(state)), remarks(state, null).stream())
        .collect(Collectors.joining("; "));
  }
}
