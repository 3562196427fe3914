package io.github.mpitck.testng;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.harness.loading.ClassPath;
import io.github.mpitck.harness.results.ResultsFile;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.junit.JUnitTck;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.runner.Main;
import io.github.mpitck.runner.Tck;
import io.github.mpitck.runner.report.ci.CiView;
import io.github.mpitck.spi.Adapter;
import io.github.mpitck.spi.ThreadAdapter;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.testng.ITestResult;
import org.testng.TestListenerAdapter;
import org.testng.TestNG;
import org.testng.xml.XmlClass;
import org.testng.xml.XmlInclude;
import org.testng.xml.XmlSuite;
import org.testng.xml.XmlTest;

/** Both fronts and the command line, on one faulty adapter. */
final class FrontsTest {
  private static final String SWEEP = "cancel/peer-is-proc-null";
  private static final String KNOWN = SWEEP + "/end=send/form=nonblocking";
  private static final String NEW = SWEEP + "/end=send/form=persistent";
  private static final String GREEN = "matching/blocking-messages-go-back-and-forth";

  static Tck configuration;

  @TempDir Path directory;
  private final Map<String, String> messages = new HashMap<>();

  /** The reference, except that {@code MPI_Cancel} fails. */
  @Adapter(apiVersion = Adapter.API_VERSION)
  public static final class Faulty implements ThreadAdapter {
    @Override
    public List<Mpi> newWorld(int ranks, long seed) {
      return new ReferenceAdapter(Personality.DEFAULT)
          .newWorld(ranks, seed).stream().map(Faulty::broken).toList();
    }

    private static Mpi broken(Mpi real) {
      return (Mpi)
          Proxy.newProxyInstance(
              Mpi.class.getClassLoader(),
              new Class<?>[] {Mpi.class},
              (_, method, values) -> {
                if (method.getName().equals("cancel")) {
                  throw new MpiException(ErrorClass.ERR_REQUEST, 1, "refused");
                }
                return method.invoke(real, values);
              });
    }
  }

  static final class UnderJUnit extends JUnitTck {
    @Override
    protected Tck tck() {
      return configuration;
    }
  }

  @BeforeEach
  void configure() throws IOException {
    Files.writeString(
        known(),
        "- {test: %s, rule: cancel.accepts-active-request, outcome: fail, reason: not yet}"
            .formatted(KNOWN));
    configuration =
        Tck.adapter(Faulty.class)
            .only(KNOWN, NEW, GREEN)
            .expect(known())
            .with("--out", directory.toString());
  }

  @Test
  void allThreeGiveTheSameOutcomes() throws Exception {
    Map<String, String> expected = Map.of(KNOWN, "skipped", NEW, "red", GREEN, "green");

    assertThat(commandLine()).isEqualTo(expected);
    assertThat(junit(selectClass(UnderJUnit.class))).isEqualTo(expected);
    assertMessages();
    assertThat(testNg(List.of())).isEqualTo(expected);
    assertMessages();
  }

  @Test
  void oneTestCanBeRerunAlone() throws IOException {
    configuration = Tck.reference().only(SWEEP).with("--out", directory.toString());
    var id =
        UniqueId.forEngine("mpi-tck")
            .append("class", UnderJUnit.class.getName())
            .append("test", NEW);

    assertOnlyRan(junit(selectUniqueId(id)));
    assertOnlyRan(junit(selectMethod(UnderJUnit.class, NEW)));
    assertOnlyRan(testNg(List.of(1)));
    System.setProperty("mpitck.only", NEW);
    try {
      assertOnlyRan(testNg(List.of()));
    } finally {
      System.clearProperty("mpitck.only");
    }
  }

  @Test
  void aBadSelectorIsARedTest() {
    configuration = Tck.reference().only("nothing");

    assertThat(junit(selectClass(UnderJUnit.class)))
        .isEqualTo(testNg(List.of()))
        .isEqualTo(Map.of("configuration", "red"));
    assertThat(messages.get("configuration")).contains("'nothing' matches no area");
  }

  @Test
  void aLibraryThatCannotStartIsNeverGreen() {
    configuration =
        Tck.of("--launcher", "false {ranks}", "--library", "pom.xml", "--out", directory.toString())
            .only(GREEN);

    assertThat(junit(selectClass(UnderJUnit.class)))
        .isEqualTo(testNg(List.of()))
        .isEqualTo(Map.of(GREEN, "skipped", "the class", "red"));
  }

  private void assertMessages() {
    assertThat(messages.remove(NEW)).contains("cancel.accepts-active-request", "rule:", "refused");
    assertThat(messages.remove(KNOWN)).contains("known: not yet");
  }

  private void assertOnlyRan(Map<String, String> outcomes) throws IOException {
    assertThat(outcomes).isEqualTo(Map.of(NEW, "green"));
    assertThat(ResultsFile.read(directory).tests()).extracting(TestResult::id).containsExactly(NEW);
  }

  private Path known() {
    return directory.resolve("known.yaml");
  }

  private Map<String, String> commandLine() throws Exception {
    String classPath = ClassPath.ofThisThread().toString();
    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath,
                Main.class.getName(),
                "run",
                "--adapter=" + classPath,
                "--adapter-class=" + Faulty.class.getName(),
                "--only=" + String.join(",", KNOWN, NEW, GREEN),
                "--expect=" + known(),
                "--out=" + directory)
            .redirectErrorStream(true)
            .redirectOutput(directory.resolve("output").toFile())
            .start();
    assertThat(run.waitFor()).isOne();
    var view = new CiView(ResultsFile.read(directory));
    return view.tests().stream()
        .collect(
            toMap(
                TestResult::id,
                test ->
                    switch (view.mark(test)) {
                      case NONE -> "green";
                      case SKIPPED -> "skipped";
                      case FAILURE, ERROR -> "red";
                    }));
  }

  private Map<String, String> junit(DiscoverySelector selector) {
    var outcomes = new HashMap<String, String>();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selector)
                .filters(EngineFilter.includeEngines("mpi-tck"))
                .build(),
            new TestExecutionListener() {
              @Override
              public void executionSkipped(TestIdentifier test, String reason) {
                outcomes.put(test.getDisplayName(), "skipped");
                messages.put(test.getDisplayName(), reason);
              }

              @Override
              public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                String name = test.isTest() ? test.getDisplayName() : "the class";
                result.getThrowable().ifPresent(thrown -> messages.put(name, thrown.getMessage()));
                if (test.isTest() || result.getThrowable().isPresent()) {
                  outcomes.put(name, result.getThrowable().isPresent() ? "red" : "green");
                }
              }
            });
    return outcomes;
  }

  private Map<String, String> testNg(List<Integer> invocations) {
    var suite = new XmlSuite();
    var type = new XmlClass(UnderTestNg.class);
    type.setIncludedMethods(List.of(new XmlInclude("conforms", invocations, 0)));
    new XmlTest(suite).setXmlClasses(List.of(type));
    var heard = new TestListenerAdapter();
    var testNg = new TestNG(false);
    testNg.setXmlSuites(List.of(suite));
    testNg.addListener(heard);
    testNg.run();

    var outcomes = new HashMap<String, String>();
    heard.getConfigurationFailures().forEach(_ -> outcomes.put("the class", "red"));
    Map.of(
            "green",
            heard.getPassedTests(),
            "red",
            heard.getFailedTests(),
            "skipped",
            heard.getSkippedTests())
        .forEach(
            (outcome, results) -> {
              for (ITestResult result : results) {
                String id = (String) result.getParameters()[0];
                outcomes.put(id, outcome);
                Optional.ofNullable(result.getThrowable())
                    .ifPresent(thrown -> messages.put(id, thrown.getMessage()));
              }
            });
    return outcomes;
  }
}
