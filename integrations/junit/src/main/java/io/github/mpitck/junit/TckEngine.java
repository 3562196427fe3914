package io.github.mpitck.junit;

import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;
import org.junit.platform.engine.support.discovery.EngineDiscoveryRequestResolver;

/**
 * Runs the subclasses of {@link JUnitTck}. Unlike Jupiter's dynamic tests, an engine's have stable
 * ids and are all chosen before the first runs, so they can share jobs.
 */
public final class TckEngine implements TestEngine {
  /** For {@code ServiceLoader}. */
  public TckEngine() {}

  @Override
  public String getId() {
    return "mpi-tck";
  }

  @Override
  public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId id) {
    var root = new EngineDescriptor(id, "mpi-tck");
    EngineDiscoveryRequestResolver.builder()
        .addClassContainerSelectorResolver(ClassNode::isRunnable)
        .addSelectorResolver(new NodeResolver(id))
        .build()
        .resolve(request, root);
    return root;
  }

  @Override
  public void execute(ExecutionRequest request) {
    TestDescriptor root = request.getRootTestDescriptor();
    EngineExecutionListener listener = request.getEngineExecutionListener();
    listener.executionStarted(root);
    root.getChildren().forEach(child -> ((ClassNode) child).execute(listener));
    listener.executionFinished(root, TestExecutionResult.successful());
  }
}
