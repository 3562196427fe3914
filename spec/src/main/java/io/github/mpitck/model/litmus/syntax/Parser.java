package io.github.mpitck.model.litmus.syntax;

import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Claim;
import io.github.mpitck.model.litmus.program.Condition;
import io.github.mpitck.model.litmus.program.Content;
import io.github.mpitck.model.litmus.program.LitmusException;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Statement;
import io.github.mpitck.model.litmus.program.Twist;
import io.github.mpitck.model.litmus.syntax.Line.Token;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a litmus file. Indentation means nothing. */
public final class Parser {
  private final Names names = new Names();
  private final List<Content> messages = new ArrayList<>();
  private final Set<Twist> twists = EnumSet.noneOf(Twist.class);
  private final Map<Integer, List<Line>> bodies = new TreeMap<>();
  private final List<Line> claims = new ArrayList<>();
  private final Set<Name> cancelled = new HashSet<>();
  private int calls;

  private Parser() {}

  /**
   * The program in a text.
   *
   * @throws LitmusException at the first mistake
   */
  public static Program parse(String source) {
    return new Parser().program(source.startsWith("\uFEFF") ? source.substring(1) : source);
  }

  private Program program(String source) {
    sortLines(source);
    var ranks = new ArrayList<List<Statement>>();
    bodies.forEach((rank, lines) -> ranks.add(new Body(rank, lines.iterator()).read()));
    ReadySends.check(ranks, messages);
    return new Program(
        source,
        List.copyOf(ranks),
        names.all(),
        List.copyOf(messages),
        cancelled,
        claims.stream().map(this::claim).toList(),
        twists);
  }

  /** A statement may name any rank, and a claim any name, so the lines are sorted out first. */
  private void sortLines(String source) {
    var headers = new TreeMap<Integer, Line>();
    List<Line> body = null;
    int number = 0;
    for (String text : source.lines().toList()) {
      var line = new Line(++number, text);
      boolean assigns = line.has(1, "=");
      if (line.atEnd()) {
        continue;
      }
      if (!assigns && (line.has(0, "allowed") || line.has(0, "forbidden"))) {
        claims.add(line);
      } else if (!assigns && line.accept("with")) {
        readTwists(line);
      } else if (!assigns && line.accept("rank")) {
        int rank = line.number("a rank", 0, Limits.RANKS - 1);
        line.expect(":");
        line.expectEnd();
        Line earlier = headers.put(rank, line);
        if (earlier != null) {
          throw new LitmusException(
              number, 1, "rank " + rank + " has already begun in line " + earlier.number);
        }
        body = new ArrayList<>();
        bodies.put(rank, body);
      } else if (body == null) {
        throw line.expected("'rank 0:', or # before a comment");
      } else {
        body.add(line);
      }
    }
    if (headers.isEmpty()) {
      throw new LitmusException(1, 1, "there is no program; it starts with 'rank 0:'");
    }
    for (int rank = 0; rank < headers.lastKey(); rank++) {
      if (!headers.containsKey(rank)) {
        throw new LitmusException(
            headers.higherEntry(rank).getValue().number, 1, "rank " + rank + " is missing");
      }
    }
  }

  private void readTwists(Line line) {
    do {
      Token word = line.word("a way to run the program");
      twists.add(
          Stream.of(Twist.values())
              .filter(twist -> twist.toString().equals(word.keyword()))
              .findFirst()
              .orElseThrow(
                  () -> line.mistake(word, word + " is not one of " + List.of(Twist.values()))));
    } while (line.accept(",") || !line.atEnd());
  }

  private Claim claim(Line line) {
    int column = line.column();
    boolean allowed = line.accept("allowed") || !line.accept("forbidden");
    Condition condition = new ConditionParser(line, names, Names.EVERY_RANK).condition();
    line.expectEnd();
    return new Claim(line.number, line.textFrom(column), allowed, condition);
  }

  /** The statements of one rank. */
  private final class Body {
    private final int rank;
    private final Iterator<Line> lines;
    private final List<Statement> statements = new ArrayList<>();

    Body(int rank, Iterator<Line> lines) {
      this.rank = rank;
      this.lines = lines;
    }

    List<Statement> read() {
      Line closing = block(0);
      if (closing != null) {
        throw closing.mistake("this belongs to no 'if'");
      }
      return List.copyOf(statements);
    }

    /** Reads up to an {@code else} or {@code end}, and returns that line if there is one. */
    private @Nullable Line block(int depth) {
      while (lines.hasNext()) {
        Line line = lines.next();
        boolean assigns = line.has(1, "=");
        if (!assigns && (line.has(0, "else") || line.has(0, "end"))) {
          return line;
        } else if (!assigns && line.has(0, "if")) {
          conditional(line, depth + 1);
        } else {
          call(line);
        }
      }
      return null;
    }

    private void call(Line line) {
      int column = line.column();
      Action action = new CallParser(line, names, messages, rank, bodies.size()).action();
      line.expectEnd();
      add(line, column, action);
      if (action instanceof Action.Cancel(var request)) {
        cancelled.add(request);
      }
    }

    private void conditional(Line line, int depth) {
      if (depth > Limits.NESTING) {
        throw line.mistake("'if' may be nested at most " + Limits.NESTING + " deep");
      }
      int column = line.column();
      line.expect("if");
      Condition condition = new ConditionParser(line, names, rank).condition();
      int branch = add(line, column, new Action.Branch(condition, 0));
      line.expect(":");
      if (!line.atEnd()) {
        call(line);
        land(branch, condition);
        return;
      }
      Line closing = block(depth);
      if (closing != null && closing.has(0, "else")) {
        int elseColumn = closing.column();
        closing.expect("else");
        int jump = add(closing, elseColumn, new Action.Branch(Condition.NEVER, 0));
        closing.accept(":");
        closing.expectEnd();
        land(branch, condition);
        closing = block(depth);
        land(jump, Condition.NEVER);
      } else {
        land(branch, condition);
      }
      if (closing == null) {
        throw statements.get(branch).mistake("this 'if' has no 'end'");
      }
      closing.expect("end");
      closing.expectEnd();
    }

    /** Makes a branch jump to the statement that is read next. */
    private void land(int branch, Condition condition) {
      Statement old = statements.get(branch);
      var action = new Action.Branch(condition, statements.size());
      statements.set(branch, new Statement(old.line(), old.column(), old.text(), action));
    }

    private int add(Line line, int column, Action action) {
      var statement = new Statement(line.number, column, line.textFrom(column), action);
      calls +=
          action instanceof Action.Start(var requests)
              ? requests.size()
              : Math.max(1, action.transfers().size());
      if (calls > Limits.CALLS) {
        throw statement.mistake("a program may have at most " + Limits.CALLS + " calls");
      }
      statements.add(statement);
      return statements.size() - 1;
    }
  }
}
