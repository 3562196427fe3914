package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages, as Chromium shows them. */
@Tag("thorough")
final class BrowserTest {
  private static final String TESTS = ".test > summary > code";
  private static final String RULES = "#rules a > code";
  private static final String FAILURES = ".failure > summary > code";

  @TempDir static Path profile;
  private static Browser browser;

  @TempDir Path directory;
  private final Sample sample =
      new Sample()
          .rule("status.sound", Verdict.HOLDS)
          .rule("cancel.broken", Verdict.VIOLATED)
          .test("status/sound", "status.sound", Outcome.PASS)
          .test("cancel/broken", "cancel.broken", Outcome.FAIL);

  /** Not before all, so that without Chromium each test is reported as skipped. */
  @BeforeEach
  void start() throws IOException, InterruptedException {
    if (browser == null) {
      browser = new Browser(profile);
      browser.connect(profile);
    }
  }

  @AfterEach
  void pageAskedForNothingAndMetNoError() {
    if (browser != null) {
      assertThat(browser.complaints).isEmpty();
      assertThat(browser.requests).singleElement().asString().startsWith("file:");
    }
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  private void openReport() throws IOException, InterruptedException {
    assertThat(Sample.execute("report", sample.writeTo(directory)).status()).isZero();
    browser.open(directory.resolve("report.html"));
    browser.await(".test");
  }

  @Test
  void verdictGapsAndFailureAreInPlainView() throws IOException, InterruptedException {
    openReport();
    assertThat(browser.texts("h1")).containsExactly("Demo MPI 1.0 does not conform to MPI 4.1");
    assertThat(browser.texts("#gaps dd").getFirst())
        .contains("One-Sided Communications (12)")
        .doesNotContain("Point-to-Point Communication (3)");
    assertThat(browser.texts(".failure a[href$='node84.htm']")).containsExactly("section 3.8.4");
    assertThat(String.join("\n", browser.texts(".failure .statement, .failure dd")))
        .containsSubsequence("What cancel.broken says.", "the right thing", "the wrong thing");
    assertThat(browser.texts(".diagram .tail.left b")).containsExactly("MPI_Send");
    assertThat(browser.texts(".diagram .trouble b")).containsExactly("MPI_Probe");
  }

  @Test
  void searchAndFiltersNarrowEveryList() throws IOException, InterruptedException {
    openReport();
    assertThat(browser.texts(TESTS)).containsExactly("cancel/broken", "status/sound");
    browser.enter("search", "SOUND status");
    assertThat(browser.texts(TESTS)).containsExactly("status/sound");
    assertThat(browser.texts(RULES)).containsExactly("status.sound");
    assertThat(browser.texts(FAILURES)).isEmpty();
    browser.click("#reset");
    browser.enter("outcome", "pass");
    browser.enter("verdict", "violated");
    assertThat(browser.texts(TESTS)).containsExactly("status/sound");
    assertThat(browser.texts(RULES)).containsExactly("cancel.broken");
    browser.click("#rules [data-search]");
    assertThat(browser.texts(TESTS)).containsExactly("cancel/broken");
    browser.click("[data-pick=status]");
    assertThat(browser.texts(RULES)).containsExactly("status.sound");
  }

  @Test
  void largeRunIsSmallAndShownAPageAtATime() throws IOException, InterruptedException {
    for (int i = 0; i < 5000; i++) {
      String rule = "cancel.r" + i / 80;
      if (i % 80 == 0) {
        sample.rule(rule, Verdict.VIOLATED);
      }
      sample.test("cancel/t/n=" + i, rule, i % 80 == 0 ? Outcome.FAIL : Outcome.PASS, "bad " + i);
    }
    openReport();
    assertThat(Files.size(directory.resolve("report.html"))).isLessThan(300_000);
    assertThat(browser.texts(TESTS)).hasSize(40);
    browser.click("#tests .more");
    assertThat(browser.texts(TESTS)).hasSize(80);

    browser.enter("search", "n=4960");
    browser.click(".test > summary");
    browser.await(".test .diagram");
    assertThat(browser.texts(".test mark")).containsExactly("bad 4960");

    browser.enter("search", "cancel.r62");
    browser.click(".failure:not([hidden]) > summary");
    browser.await("[data-example] .diagram");
    assertThat(browser.texts(".failure mark")).containsExactly("bad 4960");
  }

  @Test
  void textOfALibraryStaysText() throws IOException, InterruptedException {
    String hostile = Sample.HOSTILE.substring(0, Sample.HOSTILE.indexOf('\u001b'));
    sample.library = hostile;
    sample.test("cancel/" + hostile, "cancel." + hostile, Outcome.FAIL, hostile);
    sample.rule("cancel." + hostile, Verdict.VIOLATED);
    openReport();
    browser.enter("search", "onerror");
    browser.click(".test > summary");
    browser.await(".test mark");
    assertThat(browser.texts(".test mark")).containsExactly(hostile);
    assertThat(browser.texts("h1").getFirst()).startsWith(hostile);
    assertThat(browser.texts("img")).isEmpty();
  }

  @Test
  void matrixCanBeSearched() throws IOException, InterruptedException {
    Path run = sample.writeTo(directory);
    assertThat(Sample.execute("compare", run, run, "--out", directory).status()).isZero();
    browser.open(directory.resolve("matrix.html"));
    assertThat(browser.texts(".matrix code")).containsExactly("cancel.broken", "status.sound");
    browser.enter("area", "status");
    assertThat(browser.texts(".matrix .badge")).containsExactly("holds", "holds");
  }
}
