package io.github.mpitck.runner.report;

import io.github.mpitck.harness.results.Results;
import java.nio.file.Path;
import java.util.List;

/**
 * One run, whose shards, if it had any, have been put together.
 *
 * @param label a short name from its directory, unlike that of any run that was read with it
 * @param files its results files: one for each shard
 * @param shards into how many it was split, of which the files may lack some
 */
public record Run(String label, List<Path> files, int shards, Results results) {
  /** The library's name and version. */
  public String library() {
    return new Conclusion(results).library();
  }
}
