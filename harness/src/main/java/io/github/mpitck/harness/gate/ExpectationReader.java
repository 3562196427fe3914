package io.github.mpitck.harness.gate;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.harness.results.Fault;
import io.github.mpitck.harness.results.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;

/** Reads a file that people edit. It takes the parser's events, which know their lines. */
final class ExpectationReader {
  private static final int MAX_MEBIBYTES = 2;

  /** Each such pattern is tried on every test. */
  private static final int MAX_BROAD_PATTERNS = 1000;

  private static final List<String> FIELDS =
      List.of("test", "rule", "outcome", "intermittent", "reason", "ticket");
  private static final List<Outcome> OUTCOMES =
      List.of(Outcome.FAIL, Outcome.HANG, Outcome.CRASH, Outcome.UNSUPPORTED, Outcome.SKIPPED);

  private final Path file;
  private final Iterator<Event> events;
  private int broadPatterns;

  private ExpectationReader(Path file, String text) {
    this.file = file;
    events = new Parse(LoadSettings.builder().build()).parseString(text).iterator();
  }

  /** Reads a file. One that is about to be rewritten may be missing or blank. */
  static ExpectationFile read(Path file, boolean mayBeNew) throws BadExpectationsException {
    String text = mayBeNew && Files.notExists(file) ? "" : text(file);
    if (mayBeNew && text.isBlank()) {
      return ExpectationFile.EMPTY;
    }
    try {
      return Comments.attach(text, new ExpectationReader(file, text).entries(mayBeNew));
    } catch (MarkedYamlEngineException e) {
      String context = Objects.toString(e.getContext(), "");
      int opened = line(e.getContextMark());
      throw new BadExpectationsException(
          file,
          line(e.getProblemMark()),
          "it is not valid YAML: "
              + e.getProblem()
              + (e.getContextMark().isEmpty()
                  ? ""
                  : " (" + context + " from line " + opened + ")"));
    } catch (ReaderException e) {
      long before = text.codePoints().limit(e.getPosition()).filter(c -> c == '\n').count();
      throw new BadExpectationsException(
          file,
          (int) before + 1,
          "YAML does not allow the character U+%04X".formatted(e.getCodePoint()));
    }
  }

  private static String text(Path file) throws BadExpectationsException {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes((MAX_MEBIBYTES << 20) + 1);
    } catch (NoSuchFileException _) {
      throw new BadExpectationsException(file, "no such file; --update-expect creates it");
    } catch (AccessDeniedException _) {
      throw new BadExpectationsException(file, "permission denied");
    } catch (IOException e) {
      throw new BadExpectationsException(file, "it cannot be read (" + e.getMessage() + ")");
    }
    if (bytes.length > MAX_MEBIBYTES << 20) {
      throw new BadExpectationsException(file, "it is over the limit of " + MAX_MEBIBYTES + " MiB");
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException _) {
      throw new BadExpectationsException(file, "it is not UTF-8 text; save it as that");
    }
  }

  private List<Comments.Placed> entries(boolean mayBeNew) throws BadExpectationsException {
    var entries = new ArrayList<Comments.Placed>();
    events.next();
    if (is(events.next(), Event.ID.StreamEnd)) {
      if (mayBeNew) {
        return entries;
      }
      throw new BadExpectationsException(file, 1, "it is empty; write [] if no violation is known");
    }
    require(
        events.next(),
        Event.ID.SequenceStart,
        "it must be a list, with '- test: ...' to begin each entry");
    for (Event event = events.next(); !is(event, Event.ID.SequenceEnd); event = events.next()) {
      require(event, Event.ID.MappingStart, "an entry must have fields, such as 'test: ...'");
      entries.add(entry(event));
    }
    events.next();
    require(events.next(), Event.ID.StreamEnd, "a second document begins; there must be one list");
    return entries;
  }

  private Comments.Placed entry(Event start) throws BadExpectationsException {
    var fields = new HashMap<String, ScalarEvent>();
    var patterns = new ArrayList<String>();
    Event last = start;
    for (Event event = events.next(); !is(event, Event.ID.MappingEnd); event = events.next()) {
      ScalarEvent key = scalar(event, "the name of a field");
      String name = lowered(key);
      if (!FIELDS.contains(name)) {
        throw bad(
            key,
            "'%s' is not one of the fields %s"
                .formatted(key.getValue(), String.join(", ", FIELDS)));
      } else if (fields.containsKey(name)) {
        throw bad(key, "the entry has '" + name + "' twice; is a '-' missing?");
      }
      last = events.next();
      if (name.equals("test")) {
        fields.put(name, key);
        last = readPatterns(last, patterns);
      } else {
        fields.put(name, scalar(last, name));
      }
    }
    if (patterns.isEmpty()) {
      throw bad(start, "the entry names no test");
    }
    var notes = new Notes(plain(fields.get("reason")), plain(fields.get("ticket")), List.of());
    var entry = new Entry(patterns, fault(start, fields), flag(fields.get("intermittent")), notes);
    return new Comments.Placed(entry, line(start.getStartMark()), line(last.getStartMark()));
  }

  /** Returns the event of the last pattern. */
  private Event readPatterns(Event first, List<String> patterns) throws BadExpectationsException {
    if (!is(first, Event.ID.SequenceStart)) {
      patterns.add(pattern(first));
      return first;
    }
    Event last = first;
    for (Event event = events.next(); !is(event, Event.ID.SequenceEnd); event = events.next()) {
      patterns.add(pattern(event));
      last = event;
    }
    return last;
  }

  private String pattern(Event event) throws BadExpectationsException {
    String pattern = lowered(scalar(event, "a test"));
    if (pattern.isEmpty()) {
      throw bad(event, "the test is empty");
    } else if (TestIndex.spansSweeps(pattern) && ++broadPatterns > MAX_BROAD_PATTERNS) {
      throw bad(
          event, "it is over the limit of " + MAX_BROAD_PATTERNS + " patterns that span sweeps");
    }
    return pattern;
  }

  private Fault fault(Event start, Map<String, ScalarEvent> fields)
      throws BadExpectationsException {
    ScalarEvent given = fields.get("outcome");
    if (given == null) {
      throw bad(start, "the entry has no outcome, which is one of " + OUTCOMES);
    }
    Outcome outcome =
        OUTCOMES.stream()
            .filter(candidate -> candidate.toString().equals(lowered(given)))
            .findFirst()
            .orElseThrow(
                () ->
                    bad(given, "the outcome '" + given.getValue() + "' is not one of " + OUTCOMES));
    String rule = plain(fields.get("rule")).toLowerCase(Locale.ROOT);
    if (!rule.isEmpty() && !outcome.isFailure()) {
      throw bad(given, "a test that is " + outcome + " violates no rule, so leave the rule out");
    }
    return new Fault(rule, outcome);
  }

  private boolean flag(@Nullable ScalarEvent value) throws BadExpectationsException {
    if (value == null) {
      return false;
    }
    return switch (lowered(value)) {
      case "true", "yes" -> true;
      case "false", "no" -> false;
      default ->
          throw bad(value, "intermittent is '" + value.getValue() + "', and not true or false");
    };
  }

  private ScalarEvent scalar(Event event, String what) throws BadExpectationsException {
    if (event instanceof ScalarEvent scalar) {
      return scalar;
    }
    throw bad(event, what + " must be plain text; put it in quotes if it begins with *, [ or {");
  }

  private void require(Event event, Event.ID kind, String otherwise)
      throws BadExpectationsException {
    if (!is(event, kind)) {
      throw bad(event, otherwise);
    }
  }

  private BadExpectationsException bad(Event event, String cause) {
    return new BadExpectationsException(file, line(event.getStartMark()), cause);
  }

  private static boolean is(Event event, Event.ID kind) {
    return event.getEventId() == kind;
  }

  private static String plain(@Nullable ScalarEvent value) {
    return value == null ? "" : value.getValue().strip();
  }

  private static String lowered(ScalarEvent value) {
    return plain(value).toLowerCase(Locale.ROOT);
  }

  static int line(Optional<Mark> mark) {
    return mark.map(Mark::getLine).orElse(0) + 1;
  }
}
