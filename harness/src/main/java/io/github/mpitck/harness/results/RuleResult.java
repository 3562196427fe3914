package io.github.mpitck.harness.results;

import io.github.mpitck.harness.catalogue.Level;
import java.util.List;

/**
 * A rule and the run's verdict on it.
 *
 * @param deprecated the version of the standard that deprecated its subject, or empty
 * @param observed the outcomes that were seen, for a rule that leaves a choice
 * @param reason why it was not tested, or empty
 */
public record RuleResult(
    String id,
    String area,
    String section,
    Level level,
    String statement,
    String deprecated,
    Verdict verdict,
    List<String> observed,
    String reason) {}
