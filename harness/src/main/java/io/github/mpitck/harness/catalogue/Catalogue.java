package io.github.mpitck.harness.catalogue;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** All the rules, in the order of their files. */
public final class Catalogue {
  /** The areas whose files ship in {@code spec}. */
  public static final List<String> AREAS =
      List.of(
          "cancel",
          "matching",
          "status",
          "completion",
          "persistent",
          "buffered",
          "sendrecv",
          "datatype",
          "grequest",
          "litmus",
          "endpoints",
          "xrequest");

  private static final YAMLMapper YAML =
      YAMLMapper.builder().enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES).build();

  /** A rule as its file spells it, with whatever may be left out. */
  private record Entry(
      @Nullable String id,
      @Nullable String section,
      @Nullable Level level,
      @Nullable String statement,
      @Nullable String since,
      @Nullable String deprecated,
      @Nullable List<String> outcomes,
      @Nullable String question,
      @Nullable String untestable,
      @Nullable Boolean own) {}

  private final SequencedMap<String, Rule> rules = new LinkedHashMap<>();

  /** A catalogue of the given rules. */
  public Catalogue(List<Rule> rules) {
    for (Rule rule : rules) {
      if (this.rules.put(rule.id(), rule) != null) {
        throw new IllegalArgumentException("the rule " + rule.id() + " is defined twice");
      }
    }
  }

  /** The kit's own rules. */
  public static Catalogue standard() {
    var rules = new ArrayList<Rule>();
    for (String area : AREAS) {
      String name = "/io/github/mpitck/rules/" + area + ".yaml";
      try (InputStream in = requireNonNull(Mpi.class.getResourceAsStream(name), name)) {
        rules.addAll(parse(area, in));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return new Catalogue(rules);
  }

  /** Reads the file of one area. */
  public static List<Rule> parse(String area, InputStream yaml) {
    return entries(area, yaml, Entry[].class).stream().map(e -> rule(area, e)).toList();
  }

  /** The list in a file of rules or questions. */
  static <T> List<T> entries(String area, InputStream yaml, Class<T[]> type) {
    try {
      T[] entries = YAML.readValue(yaml, type);
      if (entries == null || Arrays.stream(entries).anyMatch(Objects::isNull)) {
        throw new IllegalArgumentException(area + ".yaml: the list or one of its entries is empty");
      }
      return List.of(entries);
    } catch (JacksonException e) {
      int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
      // Jackson knows no line for a field that it had to buffer, only the place in the list.
      String place =
          e.getPath().isEmpty() ? "" : ": rule " + (e.getPath().getFirst().getIndex() + 1);
      String where = line > 0 ? ":" + line : place;
      throw new IllegalArgumentException(area + ".yaml" + where + ": " + e.getOriginalMessage(), e);
    }
  }

  public List<Rule> rules() {
    return List.copyOf(rules.values());
  }

  public List<String> areas() {
    return rules.values().stream().map(Rule::area).distinct().toList();
  }

  public Optional<Rule> find(String id) {
    return Optional.ofNullable(rules.get(id));
  }

  /** The rule with an id that is known to exist. */
  public Rule get(String id) {
    return find(id).orElseThrow(() -> new IllegalArgumentException("there is no rule " + id));
  }

  private static MpiVersion since(String where, Entry entry) {
    try {
      return MpiVersion.parse(Objects.requireNonNullElse(entry.since(), "1.0"));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(where + e.getMessage(), e);
    }
  }

  private static Rule rule(String area, Entry entry) {
    String where = area + ".yaml: " + entry.id() + ": ";
    if (entry.id() == null || !entry.id().matches(area + "\\.[a-z0-9]+(-[a-z0-9]+)*")) {
      throw new IllegalArgumentException(where + "an id is " + area + ".words-with-hyphens");
    }
    if (entry.section() == null || entry.statement() == null) {
      throw new IllegalArgumentException(where + "a rule needs a section and a statement");
    }
    Level level = Objects.requireNonNullElse(entry.level(), Level.MUST);
    if (level != Level.DISPUTED && (level == Level.ALLOWED) != (entry.outcomes() != null)) {
      throw new IllegalArgumentException(
          where + "allowed rules list outcomes, disputed ones may, and no others do");
    }
    if (level == Level.DISPUTED && entry.question() == null) {
      throw new IllegalArgumentException(where + "a disputed rule states its question");
    }
    boolean own = Boolean.TRUE.equals(entry.own());
    if ((level == Level.EXTENSION) != entry.section().matches("[A-Z][0-9]*")
        || (own && level != Level.EXTENSION)) {
      throw new IllegalArgumentException(
          where + "extensions, and only they, have a section such as A7 and may be our own");
    }
    return new Rule(
        entry.id(),
        entry.section(),
        level,
        entry.statement(),
        since(where, entry),
        Objects.requireNonNullElse(entry.deprecated(), ""),
        Objects.requireNonNullElse(entry.outcomes(), List.of()),
        Objects.requireNonNullElse(entry.question(), ""),
        Objects.requireNonNullElse(entry.untestable(), ""),
        own);
  }
}
