package io.github.mpitck.harness.run;

import java.util.List;

/**
 * What the results say about how a run came about.
 *
 * @param rerun the command that repeats it, less its selection, or empty
 * @param remarks how the implementation is started
 */
public record Provenance(String rerun, List<String> remarks) {}
