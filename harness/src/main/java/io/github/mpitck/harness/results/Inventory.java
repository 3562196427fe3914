package io.github.mpitck.harness.results;

import java.util.List;

/**
 * Which C procedures of the standard a native library lacks. Each procedure is also a test of the
 * area {@code inventory}, and that is where it counts.
 *
 * @param required how many procedures were looked for
 * @param missing those that it does not export
 * @param missingTwins the {@code PMPI_} names that it lacks, of procedures that it does export
 */
public record Inventory(int required, List<String> missing, List<String> missingTwins) {}
