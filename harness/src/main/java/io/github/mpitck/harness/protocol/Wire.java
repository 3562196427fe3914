package io.github.mpitck.harness.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.test.Measurement;
import io.github.mpitck.harness.test.Measurement.Figure;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Commands and events on a socket. Each is a list of strings, led by its kind. A JSON mapper would
 * double the time that a rank takes to start, and ranks start again after every crash.
 */
public final class Wire implements AutoCloseable {
  private static final int MAX_FRAME_BYTES = 1 << 22;

  private final SocketChannel channel;
  private ByteBuffer input = ByteBuffer.allocate(1 << 14).flip();

  /** Speaks over a blocking channel. One thread may read while others write. */
  public Wire(SocketChannel channel) {
    this.channel = channel;
  }

  public void write(Command command) throws IOException {
    switch (command) {
      case Command.Run c ->
          writeFields(
              c.overdue(),
              "run",
              c.testClass(),
              c.sweep(),
              c.index(),
              c.seed(),
              c.patience().toNanos(),
              c.brief().toNanos());
      case Command.Release c -> writeFields(c.texts(), "release");
      case Command.JudgeBy c -> writeFields(List.of(), "judge-by", c.standard());
      case Command.LookUp c -> writeFields(c.names(), "look-up");
      case Command.ListLacking _ -> writeFields(List.of(), "list-lacking");
      case Command.ListCalled _ -> writeFields(List.of(), "list-called");
      case Command.Stop _ -> writeFields(List.of(), "stop");
      case Command.Abandon _ -> writeFields(List.of(), "abandon");
    }
  }

  public void write(Event event) throws IOException {
    switch (event) {
      case Event.Ready e ->
          writeFields(
              e.remarks(),
              "ready",
              e.rank(),
              e.size(),
              e.library(),
              e.version(),
              e.provided(),
              e.proposals(),
              e.thread());
      case Event.CannotStart e -> writeFields(List.of(), "cannot-start", e.why());
      case Event.Arrived e -> writeFields(List.of(), "arrived", e.last(), e.text());
      case Event.Violated e ->
          writeFields(
              e.calls(), "violated", e.rule(), e.expected(), e.seen(), e.where(), e.overdue());
      case Event.Observed e -> writeFields(List.of(), "observed", e.rule(), e.outcome());
      case Event.Measured(String rule, Measurement(String method, List<Figure> figures)) ->
          writeFields(figures.stream().flatMap(Wire::fields).toList(), "measured", rule, method);
      case Event.Done e -> writeFields(e.checked(), "done", e.ending(), e.message());
      case Event.LookedUp e -> writeFields(e.absent(), "looked-up", e.standardAbi());
      case Event.Procedures e -> writeFields(e.names(), "procedures");
      case Event.Finalized e -> writeFields(List.of(), "finalized", e.problem());
      case Event.Lost _ -> close();
    }
  }

  public Command readCommand() throws IOException {
    Fields f = readFields();
    return switch (f.text()) {
      case "run" ->
          new Command.Run(
              f.text(),
              f.text(),
              (int) f.number(),
              f.number(),
              Duration.ofNanos(f.number()),
              Duration.ofNanos(f.number()),
              f.rest());
      case "release" -> new Command.Release(f.rest());
      case "judge-by" -> new Command.JudgeBy(MpiVersion.parse(f.text()));
      case "look-up" -> new Command.LookUp(f.rest());
      case "abandon" -> new Command.Abandon();
      case "list-lacking" -> new Command.ListLacking();
      case "list-called" -> new Command.ListCalled();
      case "stop" -> new Command.Stop();
      default -> throw new IOException("not a command");
    };
  }

  public Event readEvent() throws IOException {
    Fields f = readFields();
    try {
      return switch (f.text()) {
        case "ready" ->
            new Event.Ready(
                (int) f.number(),
                (int) f.number(),
                f.text(),
                MpiVersion.parse(f.text()),
                ThreadLevel.valueOf(f.text()),
                f.text(),
                f.text(),
                f.rest());
        case "cannot-start" -> new Event.CannotStart(f.text());
        case "arrived" -> new Event.Arrived(f.flag(), f.text());
        case "violated" ->
            new Event.Violated(f.text(), f.text(), f.text(), f.text(), f.flag(), f.rest());
        case "observed" -> new Event.Observed(f.text(), f.text());
        case "measured" -> new Event.Measured(f.text(), new Measurement(f.text(), f.figures()));
        case "done" -> new Event.Done(Event.Ending.valueOf(f.text()), f.text(), f.rest());
        case "looked-up" -> new Event.LookedUp(f.flag(), f.rest());
        case "procedures" -> new Event.Procedures(f.rest());
        case "finalized" -> new Event.Finalized(f.text());
        default -> throw new IOException("not an event");
      };
    } catch (IllegalArgumentException e) {
      throw new IOException("a malformed event", e);
    }
  }

  /** Who is at the other end: a process, and one of the ranks in it. */
  public record Caller(long pid, int seat) {}

  /** Opens a connection: the job's secret, and who knows it. */
  public void writeGreeting(String secret, Caller caller) throws IOException {
    writeFields(List.of(), secret, caller.pid(), caller.seat());
  }

  /** Who sent the greeting. A wrong secret is an error. */
  public Caller readGreeting(String secret) throws IOException {
    Fields f = readFields();
    if (!MessageDigest.isEqual(f.text().getBytes(UTF_8), secret.getBytes(UTF_8))) {
      throw new IOException("a wrong secret");
    }
    return new Caller(f.number(), (int) f.number());
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException _) {
      // Nothing is buffered here, so nothing is lost.
    }
  }

  private static Stream<String> fields(Figure figure) {
    return Stream.of(figure.subject(), figure.step(), figure.nanos(), figure.noiseNanos())
        .map(String::valueOf);
  }

  private synchronized void writeFields(List<String> tail, Object... head) throws IOException {
    var fields = new ArrayList<byte[]>();
    for (Object field : head) {
      fields.add(field.toString().getBytes(UTF_8));
    }
    for (String field : tail) {
      fields.add(field.getBytes(UTF_8));
    }
    int length = 0;
    for (byte[] field : fields) {
      length += Integer.BYTES + field.length;
    }
    ByteBuffer frame = ByteBuffer.allocate(Integer.BYTES + length).putInt(length);
    for (byte[] field : fields) {
      frame.putInt(field.length).put(field);
    }
    channel.write(frame.flip());
  }

  private Fields readFields() throws IOException {
    int length = take(Integer.BYTES).getInt();
    if (length < 0 || length > MAX_FRAME_BYTES) {
      throw new IOException("a frame of " + length + " bytes");
    }
    return new Fields(take(length));
  }

  private ByteBuffer take(int bytes) throws IOException {
    if (input.capacity() < bytes) {
      input = ByteBuffer.allocate(bytes).put(input).flip();
    }
    while (input.remaining() < bytes) {
      if (channel.read(input.compact()) < 0) {
        throw new EOFException();
      }
      input.flip();
    }
    ByteBuffer taken = input.slice(input.position(), bytes);
    input.position(input.position() + bytes);
    return taken;
  }

  private record Fields(ByteBuffer frame) {
    String text() throws IOException {
      int length = frame.remaining() < Integer.BYTES ? -1 : frame.getInt();
      if (length < 0 || length > frame.remaining()) {
        throw new IOException("a frame that ends too soon");
      }
      byte[] bytes = new byte[length];
      frame.get(bytes);
      return new String(bytes, UTF_8);
    }

    long number() throws IOException {
      try {
        return Long.parseLong(text());
      } catch (NumberFormatException e) {
        throw new IOException("a malformed number", e);
      }
    }

    boolean flag() throws IOException {
      return Boolean.parseBoolean(text());
    }

    List<Figure> figures() throws IOException {
      var figures = new ArrayList<Figure>();
      while (frame.hasRemaining()) {
        figures.add(new Figure(text(), text(), number(), number()));
      }
      return figures;
    }

    List<String> rest() throws IOException {
      var rest = new ArrayList<String>();
      while (frame.hasRemaining()) {
        rest.add(text());
      }
      return rest;
    }
  }
}
