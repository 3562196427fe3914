package io.github.mpitck.model.litmus.syntax;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Action.Mode;
import io.github.mpitck.model.litmus.program.Content;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Name.Kind;
import io.github.mpitck.model.litmus.program.Term;
import io.github.mpitck.model.litmus.program.Term.Field;
import io.github.mpitck.model.litmus.syntax.Line.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads one call, with the name that it may give its result. */
final class CallParser {
  private static final String CALLS =
      "send, ssend, bsend, rsend, recv, mrecv, probe and mprobe, each also with an i before it;"
          + " send_init, ssend_init, bsend_init, recv_init, start, startall; sendrecv; wait,"
          + " waitall, waitany, test, testall, testany; cancel, free and barrier";

  private final Line line;
  private final Names names;
  private final List<Content> messages;
  private final int rank;
  private final int ranks;
  private final @Nullable Token result;
  private final Token call;

  CallParser(Line line, Names names, List<Content> messages, int rank, int ranks) {
    this.line = line;
    this.names = names;
    this.messages = messages;
    this.rank = rank;
    this.ranks = ranks;
    result = line.has(1, "=") ? line.word("a name") : null;
    line.accept(result == null ? "" : "=");
    call = line.word("a call, such as send or recv");
  }

  Action action() {
    return switch (call.keyword()) {
      case "send" -> send(noResult(), Mode.STANDARD);
      case "ssend" -> send(noResult(), Mode.SYNCHRONOUS);
      case "bsend" -> send(noResult(), Mode.BUFFERED);
      case "rsend" -> send(noResult(), Mode.READY);
      case "isend" -> send(result(Kind.REQUEST), Mode.STANDARD);
      case "issend" -> send(result(Kind.REQUEST), Mode.SYNCHRONOUS);
      case "ibsend" -> send(result(Kind.REQUEST), Mode.BUFFERED);
      case "irsend" -> send(result(Kind.REQUEST), Mode.READY);
      case "send_init" -> send(result(Kind.PERSISTENT), Mode.STANDARD);
      case "ssend_init" -> send(result(Kind.PERSISTENT), Mode.SYNCHRONOUS);
      case "bsend_init" -> send(result(Kind.PERSISTENT), Mode.BUFFERED);
      case "recv" -> receive(noResult());
      case "irecv" -> receive(result(Kind.REQUEST));
      case "recv_init" -> receive(result(Kind.PERSISTENT));
      case "sendrecv" -> sendReceive();
      case "mrecv" -> matchedReceive(noResult());
      case "imrecv" -> matchedReceive(result(Kind.REQUEST));
      case "probe" -> probe(optionalResult(Kind.PROBE), true);
      case "iprobe" -> probe(optionalResult(Kind.PROBE), false);
      case "mprobe" -> probe(result(Kind.MESSAGE), true);
      case "improbe" -> probe(result(Kind.MESSAGE), false);
      case "wait", "waitall" -> new Action.Complete(noResult(), true, false, requests());
      case "test", "testall" ->
          new Action.Complete(optionalResult(Kind.FLAG), false, false, requests());
      case "waitany" -> new Action.Complete(optionalResult(Kind.INDEX), true, true, requests());
      case "testany" -> new Action.Complete(optionalResult(Kind.INDEX), false, true, requests());
      case "start", "startall" -> withoutResult(start());
      case "cancel" -> withoutResult(new Action.Cancel(request()));
      case "free" -> withoutResult(new Action.Free(request()));
      case "barrier" -> withoutResult(new Action.Barrier());
      default -> throw line.mistake(call, call + " is not a call. The calls are " + CALLS);
    };
  }

  private Action.Send send(@Nullable Name request, Mode mode) {
    int value = line.number("a number to send", Integer.MIN_VALUE, Integer.MAX_VALUE);
    line.expect("to");
    Term dest = peer(request, "a rank");
    int tag = line.accept("tag") ? line.number("a tag", 0, Limits.TAG) : 0;
    int size =
        line.accept("size")
            ? line.number("a number of bytes", 0, Limits.MESSAGE_BYTES)
            : Content.ANY_SIZE;
    var message =
        new Content(rank, tag, size == 0 ? OptionalInt.empty() : OptionalInt.of(value), size);
    if (!messages.contains(message)) {
      messages.add(message);
    }
    if (messages.size() > Limits.MESSAGES) {
      throw line.mistake(call, "a program may have at most " + Limits.MESSAGES + " messages");
    }
    return new Action.Send(request, mode, messages.indexOf(message), dest);
  }

  private Action.Receive receive(@Nullable Name request) {
    Name variable = variable();
    var receive = new Action.Receive(request, variable, source(request), tag(request));
    if (line.has(0, "size")) {
      throw line.mistake("only a send has a size; a receive has room for any message");
    }
    return receive;
  }

  private Action sendReceive() {
    Action.Send send = send(noResult(), Mode.STANDARD);
    line.expect(",");
    return new Action.SendReceive(send, receive(null));
  }

  private Action matchedReceive(@Nullable Name request) {
    Name variable = variable();
    line.expect("from");
    Name handle = names.use(line, rank, Kind.MESSAGE.toString(), Kind.MESSAGE::equals);
    return new Action.MatchedReceive(request, variable, handle);
  }

  private Action probe(@Nullable Name found, boolean blocks) {
    return new Action.Probe(found, blocks, source(null), tag(null));
  }

  private Action start() {
    List<Name> requests = list(Kind.PERSISTENT.toString(), Kind.PERSISTENT::equals);
    if (requests.size() > Limits.STARTED_TOGETHER) {
      throw line.mistake(
          call, "at most " + Limits.STARTED_TOGETHER + " requests may be started together");
    }
    return new Action.Start(requests);
  }

  private Name variable() {
    return names.define(line, line.word("a variable to receive into"), Kind.VARIABLE, rank);
  }

  private Term source(@Nullable Name request) {
    line.expect("from");
    return line.accept("any") ? Term.Literal.ANY_SOURCE : peer(request, "a rank or 'any'");
  }

  private Term peer(@Nullable Name request, String what) {
    if (line.accept("null")) {
      return Term.Literal.PROC_NULL;
    }
    return line.has(1, ".") && !line.hasNumber()
        ? field(request, Field.SOURCE)
        : new Term.Literal(line.number(line.hasNumber() ? "a rank" : what, 0, ranks - 1));
  }

  private Term tag(@Nullable Name request) {
    if (!line.accept("tag")) {
      return new Term.Literal(0);
    } else if (line.accept("any")) {
      return Term.Literal.ANY_TAG;
    }
    return line.has(1, ".") && !line.hasNumber()
        ? field(request, Field.TAG)
        : new Term.Literal(line.number("a tag", 0, Limits.TAG));
  }

  private Term field(@Nullable Name request, Field field) {
    if (request != null && request.kind() == Kind.PERSISTENT) {
      throw line.mistake("the arguments of a persistent request have to be written out");
    }
    Name name = names.use(line, rank, "a variable or the result of a probe", Kind::hasStatus);
    line.expect(".");
    line.expect(field.name().toLowerCase(Locale.ROOT));
    return new Term.Read(name, field);
  }

  private Name request() {
    return names.use(line, rank, "a request", Kind::isRequest);
  }

  private List<Name> requests() {
    return list("a request", Kind::isRequest);
  }

  private List<Name> list(String what, Predicate<Kind> fits) {
    var list = new ArrayList<Name>();
    do {
      Name name = names.use(line, rank, what, fits);
      if (list.contains(name)) {
        throw line.mistake(call, "'" + name + "' is in the list twice");
      }
      list.add(name);
    } while (line.accept(",") || !line.atEnd());
    return list;
  }

  private Name result(Kind kind) {
    if (result == null) {
      throw line.mistake(
          call, call + " needs a name for its result, as in 'r = " + call.keyword() + " ...'");
    }
    return requireNonNull(optionalResult(kind));
  }

  private @Nullable Name optionalResult(Kind kind) {
    return result == null ? null : names.define(line, result, kind, rank);
  }

  private @Nullable Name noResult() {
    if (result != null) {
      throw line.mistake(result, call + " has no result to name");
    }
    return null;
  }

  private Action withoutResult(Action action) {
    noResult();
    return action;
  }
}
