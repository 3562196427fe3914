package io.github.mpitck.model.litmus.syntax;

import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Name.Kind;
import io.github.mpitck.model.litmus.syntax.Line.Token;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The names that a file has introduced so far. */
final class Names {
  /** Stands for the rank of a claim, which sees every rank's names. */
  static final int EVERY_RANK = -1;

  private static final Set<String> RESERVED =
      Set.of(
          "and",
          "or",
          "not",
          "deadlock",
          "unreceived",
          "any",
          "null",
          "nothing",
          "true",
          "false",
          "from",
          "to",
          "tag",
          "size");

  private final Map<String, Name> byText = new LinkedHashMap<>();

  List<Name> all() {
    return List.copyOf(byText.values());
  }

  /** Introduces a name, or uses it again for the same kind of thing. */
  Name define(Line line, Token token, Kind kind, int rank) {
    if (RESERVED.contains(token.keyword())) {
      throw line.mistake(token, "expected a name, not the keyword " + token);
    }
    Name known = byText.get(token.text());
    if (known == null) {
      var name = new Name(token.text(), kind, rank, byText.size());
      byText.put(token.text(), name);
      return name;
    }
    if (known.rank() != rank) {
      throw line.mistake(
          token, "rank " + known.rank() + " has " + token + " too; names are unique across ranks");
    }
    if (known.kind() != kind || kind == Kind.PERSISTENT) {
      throw line.mistake(token, token + " is already " + known.kind());
    }
    return known;
  }

  /** Reads a name that has to be known, and of a kind that fits. */
  Name use(Line line, int rank, String what, Predicate<Kind> fits) {
    Token token = line.word(what);
    Name name = byText.get(token.text());
    if (name == null) {
      throw line.mistake(
          token,
          RESERVED.contains(token.keyword())
              ? "expected " + what + ", not " + token
              : (rank == EVERY_RANK ? "no statement" : "no earlier statement")
                  + " defines "
                  + token);
    }
    if (rank != EVERY_RANK && name.rank() != rank) {
      throw line.mistake(token, token + " belongs to rank " + name.rank());
    }
    if (!fits.test(name.kind())) {
      throw line.mistake(token, "expected " + what + ", but " + token + " is " + name.kind());
    }
    return name;
  }
}
