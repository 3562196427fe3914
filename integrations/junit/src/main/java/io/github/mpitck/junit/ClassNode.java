package io.github.mpitck.junit;

import static java.util.stream.Collectors.toSet;

import io.github.mpitck.runner.FrameworkRun;
import io.github.mpitck.runner.FrameworkRun.Finding;
import io.github.mpitck.runner.FrameworkRun.Findings;
import io.github.mpitck.runner.report.ci.CiView.Mark;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.commons.support.ModifierSupport;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;

/** A user's class, whose children are those of its conformance tests that were asked for. */
final class ClassNode extends AbstractTestDescriptor {
  /** Build tools filter and report by method, so a test poses as one. */
  private static final class TestNode extends AbstractTestDescriptor {
    TestNode(UniqueId uniqueId, Class<?> owner, String id) {
      super(uniqueId, id, MethodSource.from(owner.getName(), id));
    }

    @Override
    public Type getType() {
      return Type.TEST;
    }
  }

  private final Class<?> type;
  private final FrameworkRun run;
  private final Set<String> testIds;

  ClassNode(UniqueId engine, Class<?> type) {
    super(engine.append("class", type.getName()), type.getSimpleName(), ClassSource.from(type));
    this.type = type;
    run = new FrameworkRun(type, () -> ((JUnitTck) ReflectionSupport.newInstance(type)).tck());
    testIds = new LinkedHashSet<>(run.testIds());
  }

  static boolean isRunnable(Class<?> type) {
    return JUnitTck.class.isAssignableFrom(type) && ModifierSupport.isNotAbstract(type);
  }

  @Override
  public Type getType() {
    return Type.CONTAINER;
  }

  @Override
  public String getLegacyReportingName() {
    return type.getName();
  }

  Set<String> testIds() {
    return testIds;
  }

  UniqueId uniqueIdOf(String id) {
    return getUniqueId().append("test", id);
  }

  Optional<TestDescriptor> test(String id) {
    return testIds.contains(id)
        ? Optional.of(new TestNode(uniqueIdOf(id), type, id))
        : Optional.empty();
  }

  void execute(EngineExecutionListener listener) {
    listener.executionStarted(this);
    Findings findings =
        run.execute(getChildren().stream().map(TestDescriptor::getDisplayName).collect(toSet()));
    for (TestDescriptor test : getChildren()) {
      Finding finding = findings.of(test.getDisplayName());
      if (finding.mark() == Mark.SKIPPED) {
        listener.executionSkipped(test, finding.text());
      } else {
        listener.executionStarted(test);
        listener.executionFinished(test, resultOf(finding));
      }
    }
    listener.executionFinished(
        this, findings.trouble().map(ClassNode::resultOf).orElse(TestExecutionResult.successful()));
  }

  private static TestExecutionResult resultOf(Finding finding) {
    return finding.mark().isRed()
        ? TestExecutionResult.failed(finding.asError())
        : TestExecutionResult.successful();
  }
}
