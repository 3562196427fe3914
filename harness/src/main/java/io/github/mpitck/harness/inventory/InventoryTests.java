package io.github.mpitck.harness.inventory;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.results.Inventory;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A test for each C procedure. They call nothing, so one look at the symbols decides them all. */
public final class InventoryTests {
  /** Their area. */
  public static final String AREA = "inventory";

  /** What their ids begin with. */
  public static final String SWEEP = AREA + "/exported";

  private static final String EXPORTED = "inventory.procedure-exported";
  private static final String TWIN = "inventory.profiling-twin-exported";

  /** The rules that each declares. */
  public static final List<String> RULES = List.of(EXPORTED, TWIN);

  private final MpiVersion version;
  private final boolean standardAbi;
  private final Set<String> absent;

  /** Judges a library by a version of the standard, given the names that it does not export. */
  public InventoryTests(MpiVersion version, boolean standardAbi, Set<String> absent) {
    this.version = version;
    this.standardAbi = standardAbi;
    this.absent = absent;
  }

  /** A catalogue with the rules of the inventory added. */
  public static Catalogue addRules(Catalogue catalogue) {
    String file = "/io/github/mpitck/rules/" + AREA + ".yaml";
    try (InputStream in = requireNonNull(Mpi.class.getResourceAsStream(file), file)) {
      return new Catalogue(
          Stream.concat(catalogue.rules().stream(), Catalogue.parse(AREA, in).stream()).toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The result of a test that was not run. */
  public static TestResult notRun(CProcedure procedure, Outcome outcome, String why) {
    return result(procedure, outcome, why, List.of(), List.of());
  }

  /** The result of the test for a procedure. */
  public TestResult judge(CProcedure procedure) {
    Optional<String> exemption = exemption(procedure);
    if (exemption.isPresent()) {
      return notRun(procedure, Outcome.NOT_APPLICABLE, exemption.get());
    } else if (absent.contains(procedure.name())) {
      return missing(procedure, procedure.name(), List.of(EXPORTED));
    } else if (absent.contains(procedure.twin())) {
      return missing(procedure, procedure.twin(), RULES);
    }
    return result(procedure, Outcome.PASS, "", RULES, List.of());
  }

  /** What is missing of some procedures. */
  public Inventory sumUp(List<CProcedure> procedures) {
    List<CProcedure> required = procedures.stream().filter(p -> exemption(p).isEmpty()).toList();
    return new Inventory(
        required.size(),
        required.stream().map(CProcedure::name).filter(absent::contains).toList(),
        required.stream()
            .filter(procedure -> !absent.contains(procedure.name()))
            .map(CProcedure::twin)
            .filter(absent::contains)
            .toList());
  }

  /** What may be a macro needs no twin either, unless the library has made it a function. */
  private Optional<String> exemption(CProcedure procedure) {
    boolean exported = !absent.contains(procedure.name());
    return procedure
        .absenceFrom(version)
        .or(() -> procedure.excuse(version, standardAbi).filter(_ -> !exported));
  }

  private static TestResult missing(CProcedure procedure, String name, List<String> checked) {
    String seen = "the library does not export " + name;
    var violation = new TestResult.Violation(checked.getLast(), 0, name + " is exported", seen, "");
    return result(procedure, Outcome.FAIL, seen, checked, List.of(violation));
  }

  private static TestResult result(
      CProcedure procedure,
      Outcome outcome,
      String message,
      List<String> checked,
      List<TestResult.Violation> violations) {
    return new TestResult(
        procedure.testId(), AREA, RULES, outcome, 0, message, checked, violations, List.of(), null);
  }
}
