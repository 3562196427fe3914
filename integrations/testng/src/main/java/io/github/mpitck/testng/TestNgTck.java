package io.github.mpitck.testng;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.mpitck.runner.FrameworkRun;
import io.github.mpitck.runner.FrameworkRun.Finding;
import io.github.mpitck.runner.FrameworkRun.Findings;
import io.github.mpitck.runner.Tck;
import io.github.mpitck.runner.report.ci.CiView.Mark;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.testng.ITestNGMethod;
import org.testng.SkipException;
import org.testng.annotations.AfterClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/**
 * A subclass runs the kit under TestNG, with an invocation for each conformance test.
 *
 * {@snippet :
 * public class ConformanceTest extends TestNgTck {
 *   protected Tck tck() {
 *     return Tck.adapter(MyAdapter.class).only("matching");
 *   }
 * }
 * }
 */
public abstract class TestNgTck {
  private @Nullable FrameworkRun run;
  private Set<String> wanted = Set.of();
  private @Nullable Findings findings;

  /** For subclasses. */
  protected TestNgTck() {}

  /** What to judge, and how. */
  protected abstract Tck tck();

  /** The ids of the tests. It runs none, since tools call it just to list them. */
  @DataProvider
  public final synchronized Object[] conformanceTests(ITestNGMethod method) {
    run = new FrameworkRun(getClass(), this::tck);
    findings = null;
    List<String> ids = run.testIds();
    // A rerun of some invocations must not pay for the others.
    Set<Integer> chosen = Set.copyOf(method.getInvocationNumbers());
    wanted =
        IntStream.range(0, ids.size())
            .filter(i -> chosen.isEmpty() || chosen.contains(i))
            .mapToObj(ids::get)
            .collect(toSet());
    return ids.toArray();
  }

  /** Reports one test. The first invocation runs all that are wanted. */
  @Test(dataProvider = "conformanceTests")
  public final synchronized void conforms(String id) {
    if (findings == null) {
      findings = requireNonNull(run).execute(wanted);
    }
    Finding finding = findings.of(id);
    if (finding.mark().isRed()) {
      throw finding.asError();
    } else if (finding.mark() == Mark.SKIPPED) {
      throw new SkipException(finding.text());
    }
  }

  /** Fails for what went wrong outside the tests. */
  @AfterClass(alwaysRun = true)
  public final synchronized void runEndedWell() {
    if (findings != null && findings.trouble().isPresent()) {
      throw findings.trouble().get().asError();
    }
  }
}
