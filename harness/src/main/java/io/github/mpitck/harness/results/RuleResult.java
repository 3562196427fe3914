package io.github.mpitck.harness.results;

import io.github.mpitck.harness.catalogue.Level;
import java.util.List;

/**
 * A rule and the run's verdict on it.
 *
 * @param section of MPI 5.0; for an extension, the label of a proposal, such as A7
 * @param own whether it is this project's own choice, which binds only the reference
 * @param deprecated the version of the standard that deprecated its subject, or empty
 * @param observed the outcomes that were seen, for a rule that leaves a choice
 * @param reason why it was not tested, or empty
 */
public record RuleResult(
    String id,
    String area,
    String section,
    Level level,
    boolean own,
    String statement,
    String deprecated,
    Verdict verdict,
    List<String> observed,
    String reason) {}
