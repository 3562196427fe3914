package io.github.mpitck.harness.results;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import io.github.mpitck.harness.catalogue.Level;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a run found.
 *
 * @param standard the version of the standard that the implementation was judged by
 * @param scope the selectors that narrowed the run; none if it was the whole suite
 * @param shard the part of the selected tests that this run took, if they were split
 * @param rerun the command to which {@code --only TEST} can be added to repeat a test, or empty
 * @param remarks how the library was started, and whatever the kit set for that
 * @param stopped why the run ended before its last test, or empty
 * @param extensionsLeftOut how many selected tests of extensions did not run for want of asking
 * @param jobFailures what went wrong as a job ended, although all its tests had passed
 * @param gate how the run compares with a file of known violations, if it was given one
 * @param inventory the procedures that a native library lacks, if they were looked for
 */
public record Results(
    int schema,
    long seed,
    long millis,
    Implementation implementation,
    String standard,
    List<String> scope,
    @JsonInclude(Include.NON_NULL) @Nullable Shard shard,
    String rerun,
    List<String> remarks,
    String stopped,
    int extensionsLeftOut,
    List<String> jobFailures,
    @JsonInclude(Include.NON_NULL) @Nullable GateResult gate,
    @JsonInclude(Include.NON_NULL) @Nullable Inventory inventory,
    List<TestResult> tests,
    List<RuleResult> rules) {
  /** The version of the format. */
  public static final int SCHEMA = 1;

  /** Whether anything failed or was unsupported, be it an extension or known to the gate. */
  public boolean anyAdverse() {
    return !jobFailures.isEmpty() || anyAdverse(tests);
  }

  /** Whether anything failed or was unsupported beyond what was expected. */
  public boolean anyUnexpected() {
    return gate == null ? anyAdverse() : !gate.updated() && !gate.fresh().isEmpty();
  }

  /** Whether the implementation does not conform. Neither an extension nor a gate changes that. */
  public boolean breaksStandard() {
    return !jobFailures.isEmpty() || anyAdverse(standardTests());
  }

  /** Whether a test of an extension failed. */
  public boolean breaksExtension() {
    return anyAdverse(extensionTests());
  }

  /** These results after a gate has looked at them, which took more time or stopped early. */
  public Results gated(GateResult comparison, long moreMillis, String whyStopped) {
    return new Results(
        schema,
        seed,
        millis + moreMillis,
        implementation,
        standard,
        scope,
        shard,
        rerun,
        remarks,
        whyStopped,
        extensionsLeftOut,
        jobFailures,
        comparison,
        inventory,
        tests,
        rules);
  }

  /** The rules of the standard. */
  public List<RuleResult> standardRules() {
    return rules.stream().filter(rule -> rule.level() != Level.EXTENSION).toList();
  }

  /** The rules of extensions, whose section is the label of a proposal. */
  public List<RuleResult> extensionRules() {
    return rules.stream().filter(rule -> rule.level() == Level.EXTENSION).toList();
  }

  /** The tests that bear on whether the implementation conforms. */
  public List<TestResult> standardTests() {
    return tests.stream().filter(aboutExtension().negate()).toList();
  }

  /** The tests that have a rule of an extension. */
  public List<TestResult> extensionTests() {
    return tests.stream().filter(aboutExtension()).toList();
  }

  private Predicate<TestResult> aboutExtension() {
    Set<String> ids = extensionRules().stream().map(RuleResult::id).collect(toSet());
    return test -> test.rules().stream().anyMatch(ids::contains);
  }

  private static boolean anyAdverse(List<TestResult> tests) {
    return tests.stream().anyMatch(test -> test.outcome().isAdverse());
  }
}
