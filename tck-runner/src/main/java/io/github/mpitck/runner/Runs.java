package io.github.mpitck.runner;

import io.github.mpitck.harness.results.BadResultsException;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.ResultsFile;
import io.github.mpitck.harness.results.Shard;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.runner.report.Run;
import io.github.mpitck.runner.report.Shards;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/** Turns the directories or results files on a command line into runs. */
final class Runs {
  private record Input(Path file, Results results) {
    Path directory() {
      return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
    }

    Shard shard() {
      return Shards.shardOf(results);
    }
  }

  private Runs() {}

  /**
   * The runs in the order given. The shards of one run become one, which names any that it lacks.
   */
  static List<Run> read(List<Path> paths) {
    List<List<Input>> groups = group(inputs(paths));
    List<String> labels = labels(groups.stream().map(Runs::place).toList());
    return IntStream.range(0, groups.size())
        .mapToObj(i -> run(labels.get(i), groups.get(i)))
        .toList();
  }

  /** The one run that the paths hold. */
  static Run readOne(List<Path> paths) {
    List<List<Input>> groups = group(inputs(paths));
    if (groups.size() > 1) {
      Input one = groups.get(0).getFirst();
      Input other = groups.get(1).getFirst();
      throw new BadInputException(
          "%s and %s are not shards of one run: %s"
              .formatted(one.file(), other.file(), whyApart(one, other)));
    }
    return run(labels(List.of(place(groups.getFirst()))).getFirst(), groups.getFirst());
  }

  private static String whyApart(Input one, Input other) {
    if (one.results().shard() == null || other.results().shard() == null) {
      return (one.results().shard() == null ? one : other).file() + " is a whole run";
    }
    Shards.Family family = Shards.Family.of(one.results());
    Shards.Family second = Shards.Family.of(other.results());
    return family.equals(second)
        ? "every shard is there more than once"
        : "they differ in " + family.difference(second);
  }

  private static List<Input> inputs(List<Path> paths) {
    var inputs = new ArrayList<Input>();
    for (Path path : paths) {
      try {
        inputs.add(new Input(ResultsFile.locate(path), ResultsFile.read(path)));
      } catch (BadResultsException e) {
        throw new BadInputException(e.getMessage());
      }
    }
    return inputs;
  }

  private static List<List<Input>> group(List<Input> inputs) {
    var groups = new ArrayList<List<Input>>();
    var families = new LinkedHashMap<Shards.Family, List<Input>>();
    var position = new IdentityHashMap<Input, Integer>();
    for (Input input : inputs) {
      position.put(input, position.size());
      if (input.results().shard() == null) {
        groups.add(List.of(input));
      } else {
        families
            .computeIfAbsent(Shards.Family.of(input.results()), _ -> new ArrayList<>())
            .add(input);
      }
    }
    families.values().forEach(family -> groups.addAll(split(family)));
    groups.sort(Comparator.comparing(group -> position.getOrDefault(group.getFirst(), 0)));
    return groups;
  }

  /** Two builds of a library look alike. They are told apart if each comes as a complete set. */
  private static List<List<Input>> split(List<Input> family) {
    Optional<String> repeat = repeat(family, Input::shard);
    if (repeat.isEmpty()) {
      return List.of(family);
    }
    int count = family.getFirst().shard().count();
    List<List<Input>> sets = family.stream().gather(Gatherers.windowFixed(count)).toList();
    if (family.size() % count == 0
        && repeat(family, input -> input.file().toAbsolutePath().normalize()).isEmpty()
        && sets.stream().allMatch(set -> repeat(set, Input::shard).isEmpty())) {
      return sets;
    }
    throw new BadInputException(repeat.get());
  }

  private static Optional<String> repeat(List<Input> shards, Function<Input, ?> key) {
    var seen = new HashMap<Object, Input>();
    for (Input input : shards) {
      Input earlier = seen.put(key.apply(input), input);
      if (earlier != null) {
        return Optional.of(
            "shard %s is given twice: in %s and in %s"
                .formatted(input.shard(), earlier.file(), input.file()));
      }
    }
    return Optional.empty();
  }

  private static Run run(String label, List<Input> group) {
    List<Results> parts = group.stream().map(Input::results).toList();
    var owners = new HashMap<String, Input>();
    for (Input input : group) {
      for (TestResult test : input.results().tests()) {
        Input other = owners.put(test.id(), input);
        if (other != null) {
          throw new BadInputException(
              "%s and %s are not shards of one run: both have the test %s"
                  .formatted(other.file(), input.file(), test.id()));
        }
      }
    }
    Shard shard = parts.getFirst().shard();
    return new Run(
        label,
        group.stream().map(Input::file).toList(),
        shard == null ? 1 : shard.count(),
        shard == null ? parts.getFirst() : Shards.merge(parts));
  }

  /** What to name a run after: its directory, or what those of its shards have in common. */
  private static Path place(List<Input> group) {
    List<Path> places =
        group.stream()
            .map(
                input ->
                    input.file().endsWith(ResultsFile.NAME)
                        ? input.directory()
                        : input.file().toAbsolutePath().normalize())
            .toList();
    if (places.size() == 1) {
      return places.getFirst();
    }
    String common = places.getFirst().toString();
    for (Path place : places) {
      int mismatch = Arrays.mismatch(common.toCharArray(), place.toString().toCharArray());
      common = mismatch < 0 ? common : common.substring(0, mismatch);
    }
    return Path.of(common.replaceFirst("(?<=.)[/_.-]*(shard[_.-]?)?$", ""));
  }

  /** The shortest ends of the paths that tell them apart. */
  private static List<String> labels(List<Path> paths) {
    var labels = new ArrayList<String>();
    for (Path path : paths) {
      Path end = path;
      for (int start = path.getNameCount() - 1; start >= 0; start--) {
        Path candidate = path.subpath(start, path.getNameCount());
        end = candidate;
        if (paths.stream().noneMatch(other -> !other.equals(path) && other.endsWith(candidate))) {
          break;
        }
      }
      long earlier = paths.subList(0, labels.size()).stream().filter(path::equals).count();
      labels.add(earlier == 0 ? end.toString() : end + " (" + (earlier + 1) + ")");
    }
    return labels;
  }
}
