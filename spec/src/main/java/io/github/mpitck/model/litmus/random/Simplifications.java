package io.github.mpitck.model.litmus.random;

import io.github.mpitck.model.litmus.program.Twist;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The drafts that are one step simpler than a given one, the boldest steps first. */
public final class Simplifications {
  private static final Pattern NAME = Pattern.compile("\\b[a-z][0-9]+\\b");
  private static final Pattern PEER = Pattern.compile("\\b(to|from) ([0-9]+)");
  private static final Pattern SIZE = Pattern.compile("size ([0-9]+)");

  private final Draft draft;

  private record Place(int rank, int index) {}

  private Simplifications(Draft draft) {
    this.draft = draft;
  }

  /** Many of them are not valid programs. */
  public static Stream<Draft> of(Draft draft) {
    var steps = new Simplifications(draft);
    return Stream.<Supplier<Stream<Draft>>>of(
            steps::withFewerStatements,
            steps::withoutABarrier,
            steps::withoutARank,
            steps::withoutATwist,
            steps::withASimplerStatement)
        .flatMap(Supplier::get)
        .filter(simpler -> !simpler.equals(draft))
        .distinct();
  }

  private List<Place> places() {
    return IntStream.range(0, draft.ranks().size())
        .boxed()
        .flatMap(
            rank ->
                IntStream.range(0, draft.ranks().get(rank).size())
                    .mapToObj(index -> new Place(rank, index)))
        .toList();
  }

  private String line(Place place) {
    return draft.ranks().get(place.rank()).get(place.index());
  }

  /** A send and its receive can often go only together. */
  private Stream<Draft> withFewerStatements() {
    List<Set<Place>> units = places().stream().map(this::withDependents).toList();
    List<Set<Place>> sends = units.stream().filter(unit -> mentions(unit, " to ")).toList();
    List<Set<Place>> receives = units.stream().filter(unit -> mentions(unit, " from ")).toList();
    Stream<Set<Place>> pairs =
        sends.stream()
            .flatMap(
                send ->
                    receives.stream()
                        .map(
                            receive ->
                                Stream.concat(send.stream(), receive.stream())
                                    .collect(Collectors.toSet())));
    return Stream.concat(pairs, units.stream()).map(this::without);
  }

  private boolean mentions(Set<Place> unit, String text) {
    return unit.stream().anyMatch(place -> line(place).contains(text));
  }

  /** A statement, and those that use a name which it or they introduce. */
  private Set<Place> withDependents(Place first) {
    var unit = new HashSet<Place>();
    var known = new HashSet<String>();
    var lost = new HashSet<String>();
    for (Place place : places()) {
      List<String> names = NAME.matcher(line(place)).results().map(r -> r.group()).toList();
      if (place.equals(first) || names.stream().anyMatch(lost::contains)) {
        unit.add(place);
        names.stream().filter(name -> !known.contains(name)).forEach(lost::add);
      }
      known.addAll(names);
    }
    return unit;
  }

  private Stream<Draft> withoutABarrier() {
    List<Place> barriers = places().stream().filter(p -> line(p).equals("barrier")).toList();
    int each = barriers.size() / draft.ranks().size();
    return IntStream.range(0, each)
        .mapToObj(
            which ->
                IntStream.range(0, barriers.size())
                    .filter(i -> i % each == which)
                    .mapToObj(barriers::get)
                    .collect(Collectors.toSet()))
        .map(this::without);
  }

  private Stream<Draft> withoutARank() {
    return IntStream.range(0, draft.ranks().size())
        .filter(rank -> draft.ranks().size() > 2)
        .mapToObj(this::withoutRank);
  }

  private Draft withoutRank(int gone) {
    var ranks = new ArrayList<>(edited(place -> Stream.of(renumbered(line(place), gone))).ranks());
    ranks.remove(gone);
    return new Draft(ranks, draft.twists());
  }

  private static String renumbered(String line, int gone) {
    return PEER.matcher(line)
        .replaceAll(
            peer -> {
              int rank = Integer.parseInt(peer.group(2));
              return peer.group(1) + " " + (rank >= gone ? Math.max(0, rank - 1) : rank);
            });
  }

  private Stream<Draft> withoutATwist() {
    return draft.twists().stream()
        .sorted()
        .map(
            twist -> {
              Set<Twist> fewer = EnumSet.copyOf(draft.twists());
              fewer.remove(twist);
              return new Draft(draft.ranks(), fewer);
            });
  }

  private Stream<Draft> withASimplerStatement() {
    return places().stream()
        .flatMap(
            place ->
                simpler(line(place))
                    .map(text -> edited(p -> Stream.of(p.equals(place) ? text : line(p)))));
  }

  private static Stream<String> simpler(String line) {
    return Stream.of(
        line.replaceFirst("^if [^:]*: ", ""),
        line.replaceFirst("^waitall (\\w+) \\w+", "wait $1"),
        line.replaceFirst("^waitall \\w+ ", "wait "),
        line.replaceFirst("^startall (\\w+) \\w+", "start $1"),
        line.replaceFirst("^startall \\w+ ", "start "),
        line.replaceFirst("\\b(i?)[sbr]send", "$1send"),
        SIZE.matcher(line).replaceFirst(size -> "size " + Math.min(4, bytes(size.group(1)))),
        SIZE.matcher(line).replaceFirst(size -> "size " + halved(bytes(size.group(1)))));
  }

  private static int bytes(String digits) {
    return Integer.parseInt(digits);
  }

  /** The largest power of two below a size, down to 4. */
  private static int halved(int size) {
    return size <= 4 ? size : Integer.highestOneBit(size - 1);
  }

  private Draft without(Set<Place> gone) {
    return edited(place -> gone.contains(place) ? Stream.empty() : Stream.of(line(place)));
  }

  private Draft edited(Function<Place, Stream<String>> replacement) {
    return new Draft(
        IntStream.range(0, draft.ranks().size())
            .mapToObj(
                rank ->
                    IntStream.range(0, draft.ranks().get(rank).size())
                        .boxed()
                        .flatMap(index -> replacement.apply(new Place(rank, index)))
                        .toList())
            .toList(),
        draft.twists());
  }
}
