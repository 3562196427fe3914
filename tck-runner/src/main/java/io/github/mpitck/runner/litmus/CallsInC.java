package io.github.mpitck.runner.litmus;

import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Condition;
import io.github.mpitck.model.litmus.program.Content;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Statement;
import io.github.mpitck.model.litmus.program.Term;
import io.github.mpitck.model.litmus.program.Twist;
import java.util.List;

/** One rank's statements as calls in C, among the helpers of {@code reproducer.c}. */
final class CallsInC {
  private final Program program;
  private final List<Statement> statements;
  private final StringBuilder text = new StringBuilder();
  private String indent = "    ";

  CallsInC(Program program, int rank) {
    this.program = program;
    statements = program.ranks().get(rank);
  }

  /** The fuzzer's {@code if} governs one statement, and so does the one here. */
  String text() {
    for (int at = 0; at < statements.size(); at++) {
      if (statements.get(at).action() instanceof Action.Branch branch) {
        line("if (%s) {", condition(branch.condition()));
        indent += "  ";
        statement(statements.get(++at));
        indent = indent.substring(2);
        line("}");
      } else {
        statement(statements.get(at));
      }
    }
    return text.toString();
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void line(String format, Object... arguments) {
    text.append(indent).append(format.formatted(arguments)).append('\n');
  }

  private boolean has(Twist twist) {
    return program.twists().contains(twist);
  }

  private void statement(Statement statement) {
    line("/* %s */", statement.text());
    switch (statement.action()) {
      case Action.Transfer transfer -> transfer(transfer);
      case Action.SendReceive(var send, var receive) -> {
        make(send);
        make(receive);
        boolean needed = needsStatus(receive);
        line(
            "MPI_Sendrecv(%s, %s, comm, %s);",
            arguments(send, "last[-1]."), arguments(receive, "last->"), status(needed));
        line("ended(last - 1, NULL), ended(last, %s);", filled(needed, 0));
      }
      case Action.Probe probe -> probe(probe);
      case Action.Complete complete -> complete(complete);
      case Action.Start(var requests) -> {
        requests.forEach(name -> line("begin(of(%s));", name));
        onList(requests, requests.size() == 1 ? "MPI_Start(list);" : "MPI_Startall(2, list);");
      }
      case Action.Cancel(var name) ->
          line("dawdle(), of(%1$s)->marked = 1, MPI_Cancel(&of(%1$s)->request);", name);
      case Action.Free(var name) -> {
        line("MPI_Request_free(&of(%s)->request);", name);
        line("value[%1$s] |= of(%1$s)->active && of(%1$s)->marked, of(%1$s)->active = 0;", name);
      }
      case Action.Barrier _ -> line("MPI_Barrier(comm);");
      case Action.Branch _ -> throw new IllegalArgumentException("nested: " + statement.text());
    }
  }

  private void make(Action.Transfer transfer) {
    String request = transfer.request() == null ? "NAMES" : transfer.request().text();
    String format =
        "make(%s, %s, " + request + ", " + (transfer.isPersistent() ? 1 : 0) + ", %s, %s);";
    switch (transfer) {
      case Action.Send send ->
          line(format, send.message(), "NAMES", peer(send.dest()), message(send).size());
      case Action.Receive receive ->
          line(format, "NOTHING", receive.variable(), peer(receive.source()), "LARGEST");
      case Action.MatchedReceive(var _, var variable, var handle) ->
          line(format, "NOTHING", variable, "SOURCE_OF(" + handle + ")", "LARGEST");
    }
  }

  private String arguments(Action.Transfer transfer, String op) {
    return "%1$sbuffer, %1$sbytes / UNIT, TYPE, ".formatted(op)
        + switch (transfer) {
          case Action.Send send -> peer(send.dest()) + ", TAG(" + message(send).tag() + ")";
          case Action.Receive receive -> peer(receive.source()) + ", " + tag(receive.tag());
          case Action.MatchedReceive receive -> "&handle[" + receive.handle() + "]";
        };
  }

  private Content message(Action.Send send) {
    return program.messages().get(send.message());
  }

  private void transfer(Action.Transfer transfer) {
    make(transfer);
    String stem =
        switch (transfer) {
          case Action.Send send ->
              switch (send.mode()) {
                case STANDARD -> "send";
                case BUFFERED -> "bsend";
                case SYNCHRONOUS -> "ssend";
                case READY -> "rsend";
              };
          case Action.Receive _ -> "recv";
          case Action.MatchedReceive _ -> "mrecv";
        };
    boolean blocks = transfer.request() == null;
    boolean fills = blocks && !(transfer instanceof Action.Send);
    line(
        "%s%s(%s%s%s);",
        procedure(transfer.isPersistent() ? stem + "_init" : blocks ? stem : "i" + stem),
        has(Twist.LARGE_COUNTS) ? "_c" : "",
        arguments(transfer, "last->"),
        transfer instanceof Action.MatchedReceive ? "" : ", comm",
        fills ? ", " + status(needsStatus(transfer)) : blocks ? "" : ", &last->request");
    if (blocks) {
      line("ended(last, %s);", fills ? filled(needsStatus(transfer), 0) : "NULL");
    }
  }

  private static String procedure(String name) {
    return "MPI_" + Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** Whether the buffer alone may not show how it has ended. */
  private boolean needsStatus(Action.Transfer transfer) {
    return program.cancels(transfer)
        || (!(transfer instanceof Action.Send)
            && (program.source().contains("from null")
                || program.messages().stream().anyMatch(message -> message.size() == 0)));
  }

  private String status(boolean needed) {
    return needed || !has(Twist.NO_STATUSES) ? "fresh()" : "MPI_STATUS_IGNORE";
  }

  private String filled(boolean needed, int index) {
    return needed || !has(Twist.NO_STATUSES) ? "&status[" + index + "]" : "NULL";
  }

  private void probe(Action.Probe probe) {
    boolean waits = probe.blocks() && !has(Twist.POLLED_PROBES);
    boolean needed = !probe.source().equals(Term.Literal.PROC_NULL);
    String result = probe.result() == null ? "NAMES" : probe.result().text();
    String call =
        "%s(%s, %s, comm, %s%s%s);"
            .formatted(
                procedure((waits ? "" : "i") + (probe.claims() ? "mprobe" : "probe")),
                peer(probe.source()),
                tag(probe.tag()),
                waits ? "" : "&flag, ",
                probe.claims() ? "&handle[" + result + "], " : "",
                status(needed));
    line(probe.blocks() && !waits ? "do %s while (!flag);" : "%s", call);
    line(
        "%svalue[%s] = probed(%s);", probe.blocks() ? "" : "if (flag) ", result, filled(needed, 0));
    if (probe.claims() && !probe.blocks()) {
      line("else handle[%s] = MPI_MESSAGE_NULL;", result);
    } else if (probe.claims() && !needed) {
      line("EXPECT(handle[%s] == MPI_MESSAGE_NO_PROC, \"wrong message handle\");", result);
    }
  }

  private void complete(Action.Complete complete) {
    List<Name> names = complete.requests();
    boolean waits = complete.blocks() && !has(Twist.POLLED_WAITS);
    boolean needed =
        program
            .actions()
            .flatMap(action -> action.transfers().stream())
            .anyMatch(t -> t.request() != null && names.contains(t.request()) && needsStatus(t));
    String call = completion(complete, waits, status(needed));
    onList(names, complete.blocks() && !waits ? "do " + call + " while (!flag);" : call);
    String done = complete.blocks() ? "1" : "flag";
    for (int i = 0; i < names.size(); i++) {
      String when =
          complete.any() ? "if (which == " + i + ") " : complete.blocks() ? "" : "if (flag) ";
      line("%sended(of(%s), %s);", when, names.get(i), filled(needed, complete.any() ? 0 : i));
    }
    if (complete.result() != null) {
      line(
          "value[%s] = %s;",
          complete.result(),
          complete.any() ? "which == MPI_UNDEFINED ? NOTHING : which" : "!!" + done);
    }
  }

  private String completion(Action.Complete complete, boolean waits, String status) {
    int count = complete.requests().size();
    String verb = waits ? "MPI_Wait" : "MPI_Test";
    String flag = waits ? "" : "&flag, ";
    String statuses = status.replace("MPI_STATUS_", "MPI_STATUSES_");
    if (!complete.any() && (count > 1 || has(Twist.VIA_ALL))) {
      return "%sall(%d, list, %s%s);".formatted(verb, count, flag, statuses);
    } else if (complete.any() || has(Twist.VIA_ANY)) {
      return "%sany(%d, list, &which, %s%s);".formatted(verb, count, flag, status);
    } else if (has(Twist.VIA_SOME)) {
      return "%ssome(1, list, &flag, &which, %s);".formatted(verb, statuses);
    }
    return "%s(list, %s%s);".formatted(verb, flag, status);
  }

  /** Makes a call on {@code list}, which stands for the handles of one request or two. */
  private void onList(List<Name> names, String call) {
    if (names.size() == 1) {
      line("%s", call.replace("list", "&of(" + names.getFirst() + ")->request"));
      return;
    }
    line("{");
    line("  MPI_Request list[] = {of(%s)->request, of(%s)->request};", names.toArray());
    line("  %s", call);
    line("  of(%s)->request = list[0], of(%s)->request = list[1];", names.toArray());
    line("}");
  }

  private static String peer(Term term) {
    if (term instanceof Term.Literal(int rank)) {
      return IntKind.RANK.spell(rank);
    }
    return "SOURCE_OF(" + ((Term.Read) term).name() + ")";
  }

  private static String tag(Term term) {
    if (term instanceof Term.Literal(int tag)) {
      return tag < 0 ? "MPI_ANY_TAG" : "TAG(" + tag + ")";
    }
    return "TAG_OF(" + ((Term.Read) term).name() + ")";
  }

  private static String condition(Condition condition) {
    return switch (condition) {
      case Condition.Any(var parts) when parts.size() == 1 -> condition(parts.getFirst());
      case Condition.All(var parts) when parts.size() == 1 -> condition(parts.getFirst());
      case Condition.Not(var part) -> "!(" + condition(part) + ")";
      case Condition.Filled(var name) -> "value[" + name + "] != NOTHING";
      case Condition.Equal(Term.Read(var name, var _), Term.Literal(int number))
          when !name.kind().hasStatus() ->
          "value[" + name + "] == " + number;
      default -> throw new IllegalArgumentException("the fuzzer writes no " + condition);
    };
  }
}
