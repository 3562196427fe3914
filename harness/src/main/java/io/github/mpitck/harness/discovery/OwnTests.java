package io.github.mpitck.harness.discovery;

import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.loading.ClassPath;
import io.github.mpitck.harness.test.MpiTest;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.reflect.Parameter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The tests and rules in a user's own jars. Nothing lists them, so none can be forgotten. */
public final class OwnTests {
  private static final String RULES = "META-INF/mpi-tck/";

  private final ClassPath path;
  private final ClassLoader loader;

  /** Those on a class path, which sees the kit's classes. */
  public OwnTests(ClassPath path) {
    this.path = path;
    loader = new URLClassLoader(path.urls(), Thread.currentThread().getContextClassLoader());
  }

  /** What the thread that runs them needs as its context class loader. */
  public ClassLoader loader() {
    return loader;
  }

  /**
   * A suite with these tests and rules added.
   *
   * @throws IllegalArgumentException if there is no test, or a test or a rule is malformed
   */
  public Suite addedTo(Suite suite) throws IOException {
    var sweeps = new ArrayList<Sweep>();
    for (Path entry : path.entries()) {
      for (String name : testClassesIn(entry)) {
        sweeps.addAll(sweepsOf(name));
      }
    }
    if (sweeps.isEmpty()) {
      throw new IllegalArgumentException("it has no method marked @MpiTest");
    }
    var rules = new ArrayList<>(suite.catalogue().rules());
    var areas = new TreeSet<String>();
    sweeps.forEach(sweep -> sweep.rules().forEach(rule -> areas.add(areaOf(rule))));
    for (String area : areas) {
      rules.addAll(rulesOf(area));
    }
    var catalogue = new Catalogue(rules);
    for (Sweep sweep : sweeps) {
      for (String rule : sweep.rules()) {
        if (catalogue.find(rule).isEmpty()) {
          throw new IllegalArgumentException(
              "%s names the rule '%s', which is neither the kit's nor in %s%s.yaml"
                  .formatted(sweep.id(), rule, RULES, areaOf(rule)));
        }
      }
    }
    sweeps.addAll(0, suite.sweeps());
    return new Suite(catalogue, sweeps);
  }

  private static String areaOf(String rule) {
    return rule.replaceFirst("\\..*", "");
  }

  private List<Rule> rulesOf(String area) throws IOException {
    var rules = new ArrayList<Rule>();
    // A project's own directory is on its class path as well.
    var seen = new HashSet<String>();
    for (URL file : Collections.list(loader.getResources(RULES + area + ".yaml"))) {
      if (seen.add(file.toString())) {
        try (InputStream in = file.openStream()) {
          rules.addAll(Catalogue.parse(area, in));
        }
      }
    }
    return rules;
  }

  private List<Sweep> sweepsOf(String name) {
    try {
      Class<?> type = Class.forName(name, false, loader);
      if (type.getPackageName().isEmpty()) {
        throw new IllegalArgumentException(name + " needs a package, whose last part is its area");
      }
      var _ = type.getDeclaredConstructor();
      if (!Arrays.stream(type.getDeclaredMethods())
          .filter(method -> method.isAnnotationPresent(MpiTest.class))
          .flatMap(method -> Arrays.stream(method.getParameters()))
          .allMatch(Parameter::isNamePresent)) {
        throw new IllegalArgumentException(
            name + " must be compiled with -parameters, since a test's id has their names");
      }
      return Sweep.in(type);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(name + " needs a constructor with no parameters", e);
    } catch (ClassNotFoundException | LinkageError e) {
      throw new IllegalArgumentException(name + " cannot be loaded: " + e, e);
    }
  }

  private static List<String> testClassesIn(Path entry) throws IOException {
    if (Files.isDirectory(entry)) {
      return testClassesUnder(entry);
    }
    try (FileSystem jar = FileSystems.newFileSystem(entry)) {
      return testClassesUnder(jar.getPath("/"));
    }
  }

  /** It reads class files, since loading them all would need every optional dependency. */
  private static List<String> testClassesUnder(Path root) throws IOException {
    var names = new TreeSet<String>();
    try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(f -> f.toString().endsWith(".class")).toList()) {
        try {
          ClassModel model = ClassFile.of().parse(file);
          if (hasTest(model)) {
            names.add(model.thisClass().asInternalName().replace('/', '.'));
          }
        } catch (IllegalArgumentException e) {
          throw new IllegalArgumentException(file + " cannot be read: " + e.getMessage(), e);
        }
      }
    }
    return List.copyOf(names);
  }

  private static boolean hasTest(ClassModel model) {
    return model.methods().stream()
        .flatMap(method -> method.findAttribute(Attributes.runtimeVisibleAnnotations()).stream())
        .flatMap(attribute -> attribute.annotations().stream())
        .anyMatch(
            annotation -> annotation.className().equalsString(MpiTest.class.descriptorString()));
  }
}
