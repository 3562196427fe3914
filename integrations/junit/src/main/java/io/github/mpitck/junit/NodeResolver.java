package io.github.mpitck.junit;

import static java.util.stream.Collectors.toCollection;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.discovery.SelectorResolver;

/** Finds what a tool asks for: a whole class, or one test by its unique id or as a method. */
record NodeResolver(UniqueId engine) implements SelectorResolver {
  @Override
  public Resolution resolve(ClassSelector selector, Context context) {
    Class<?> type = selector.getJavaClass();
    if (!ClassNode.isRunnable(type)) {
      return Resolution.unresolved();
    }
    return context
        .addToParent(_ -> Optional.of(new ClassNode(engine, type)))
        .map(node -> Resolution.match(Match.exact(node, () -> everyTestOf(node))))
        .orElse(Resolution.unresolved());
  }

  @Override
  public Resolution resolve(MethodSelector selector, Context context) {
    return ClassNode.isRunnable(selector.getJavaClass())
        ? test(selector.getClassName(), selector.getMethodName(), context)
        : Resolution.unresolved();
  }

  @Override
  public Resolution resolve(UniqueIdSelector selector, Context context) {
    List<String> path =
        selector.getUniqueId().getSegments().stream().map(UniqueId.Segment::getValue).toList();
    return switch (path.size()) {
      case 2 -> Resolution.selectors(Set.of(selectClass(path.getLast())));
      case 3 -> test(path.get(1), path.getLast(), context);
      default -> Resolution.unresolved();
    };
  }

  private static Set<UniqueIdSelector> everyTestOf(ClassNode node) {
    return node.testIds().stream()
        .map(id -> selectUniqueId(node.uniqueIdOf(id)))
        .collect(toCollection(LinkedHashSet::new));
  }

  private static Resolution test(String className, String id, Context context) {
    return context
        .addToParent(() -> selectClass(className), parent -> ((ClassNode) parent).test(id))
        .map(node -> Resolution.match(Match.exact(node)))
        .orElse(Resolution.unresolved());
  }
}
