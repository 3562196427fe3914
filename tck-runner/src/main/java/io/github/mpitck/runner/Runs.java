package io.github.mpitck.runner;

import io.github.mpitck.harness.results.BadResultsException;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.ResultsFile;
import io.github.mpitck.runner.report.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Turns the directories or results files on a command line into runs. */
final class Runs {
  private Runs() {}

  /** The runs in the order given. The shards of one run become one. */
  static List<Run> read(List<Path> paths) {
    List<Path> files = paths.stream().map(ResultsFile::locate).toList();
    List<String> labels = labels(files);
    return IntStream.range(0, files.size())
        .mapToObj(i -> new Run(labels.get(i), List.of(files.get(i)), results(files.get(i))))
        .toList();
  }

  /** The one run that the paths hold. */
  static Run readOne(List<Path> paths) {
    List<Run> runs = read(paths);
    if (runs.size() > 1) {
      throw new BadInputException(
          "%s and %s are not shards of one run; 'compare' takes several runs"
              .formatted(runs.get(0).files().getFirst(), runs.get(1).files().getFirst()));
    }
    return runs.getFirst();
  }

  private static Results results(Path file) {
    try {
      return ResultsFile.read(file);
    } catch (BadResultsException e) {
      throw new BadInputException(e.getMessage());
    }
  }

  /** The shortest ends of the paths that tell them apart. */
  private static List<String> labels(List<Path> files) {
    List<Path> paths =
        files.stream()
            .map(file -> file.toAbsolutePath().normalize())
            .map(
                file ->
                    file.endsWith(ResultsFile.NAME) && file.getNameCount() > 1
                        ? Objects.requireNonNull(file.getParent())
                        : file)
            .toList();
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
