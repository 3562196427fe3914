package io.github.mpitck.harness.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import io.github.mpitck.api.Mpi;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the questions that belong to a catalogue. */
public final class Questions {
  private Questions() {}

  /** Those of the files, and then one for each rule that raises a question of its own. */
  public static List<Question> of(Catalogue catalogue) {
    var questions = new ArrayList<Question>();
    for (String area : catalogue.areas()) {
      try (InputStream in = open(area + ".yaml")) {
        if (in != null) {
          questions.addAll(parse(area, in, catalogue));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    Set<String> covered =
        questions.stream().flatMap(question -> question.rules().stream()).collect(toSet());
    catalogue.rules().stream()
        .filter(rule -> !rule.question().isEmpty() && !covered.contains(rule.id()))
        .forEach(rule -> questions.add(raisedBy(rule)));
    return List.copyOf(questions);
  }

  /** The C program that comes with a question, where no trace of a test would make a true one. */
  public static Optional<String> program(Question question) {
    try (InputStream in = open(question.id() + ".c")) {
      return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable InputStream open(String name) {
    return Mpi.class.getResourceAsStream("/io/github/mpitck/questions/" + name);
  }

  /** Reads the file of one area. */
  static List<Question> parse(String area, InputStream yaml, Catalogue catalogue) {
    List<Question> questions = Catalogue.entries(area, yaml, Question[].class);
    for (Question question : questions) {
      String where = "questions/" + area + ".yaml: " + question.id() + ": ";
      if (!question.id().matches("[a-z0-9]+(-[a-z0-9]+)*")) {
        throw new IllegalArgumentException(where + "an id is words-with-hyphens");
      }
      if (question.rules().isEmpty() || question.readings().isEmpty()) {
        throw new IllegalArgumentException(where + "a question needs a rule and a reading");
      }
      for (String rule : question.rules()) {
        if (catalogue.find(rule).isEmpty()) {
          throw new IllegalArgumentException(where + "there is no rule " + rule);
        }
      }
      if (!question.readings().stream().allMatch(r -> question.rules().containsAll(r.rules()))) {
        throw new IllegalArgumentException(where + "a reading uses a rule that is not listed");
      }
    }
    return questions;
  }

  private static Question raisedBy(Rule rule) {
    String id = rule.id();
    String place = "In " + rule.section() + ", ";
    boolean required = rule.level() == Level.MUST;
    Reading strict =
        required
            ? new Reading(rule.statement(), "", List.of(id), Map.of(), false)
            : new Reading(
                rule.statement(), place + "say so.", List.of(), Map.of(id, rule.outcomes()), false);
    var loose =
        new Reading(
            "A library may do otherwise.",
            place + "say that a program cannot rely on it.",
            List.of(),
            Map.of(),
            false);
    return new Question(
        id,
        "Should this hold? " + rule.statement(),
        List.of(rule.section()),
        rule.question(),
        "",
        List.of(id),
        required ? "The kit reads section " + rule.section() + " as requiring it." : "",
        List.of(strict, loose),
        "Only the first reading lets a portable program rely on it.",
        List.of());
  }
}
