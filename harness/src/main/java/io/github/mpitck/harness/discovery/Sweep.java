package io.github.mpitck.harness.discovery;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.variant.Since;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One test method, with the values that its parameters take. */
public final class Sweep {
  private final Method method;
  private final MpiTest declaration;
  private final String area;
  private final String id;
  private final List<Axis> axes = new ArrayList<>();
  private final List<String> rules;
  private final JobShape shape;
  private final Sweep origin;
  private @Nullable List<TestCase> cases;

  private record Axis(int position, String name, List<?> values) {}

  private Sweep(Method method) {
    this.method = method;
    declaration = requireNonNull(method.getAnnotation(MpiTest.class));
    String packageName = method.getDeclaringClass().getPackageName();
    area = packageName.substring(packageName.lastIndexOf('.') + 1);
    id = area + "/" + hyphenated(method.getName());
    rules = List.of(declaration.rules());
    shape =
        new JobShape(
            declaration.ranks(),
            declaration.threads(),
            declaration.pristine() ? Hosting.PRISTINE : Hosting.ORDINARY);
    origin = this;
    if (rules.isEmpty()) {
      throw new IllegalArgumentException(id + " names no rule");
    }
    Parameter[] parameters = method.getParameters();
    for (int i = 0; i < parameters.length; i++) {
      if (parameters[i].getType() != Rank.class && parameters[i].getType() != Mpi.class) {
        axes.add(new Axis(i, hyphenated(parameters[i].getName()), values(parameters[i])));
      }
    }
  }

  private Sweep(Sweep origin, String rule, JobShape shape, Predicate<TestCase> chosen) {
    this.origin = origin;
    this.shape = shape;
    method = origin.method;
    declaration = origin.declaration;
    axes.addAll(origin.axes);
    rules = List.of(rule);
    area = rule.substring(0, rule.indexOf('.'));
    String prefix = area + "/" + label(shape.hosting()) + "/";
    id = prefix + origin.id;
    cases =
        origin.cases().stream()
            .filter(chosen)
            .map(test -> new TestCase(prefix + test.id(), this, test.index()))
            .toList();
  }

  /** Some of these tests again, on other ranks. Whatever they find is charged to the one rule. */
  public Sweep rerun(
      String rule, Hosting hosting, ThreadLevel threads, Predicate<TestCase> chosen) {
    return new Sweep(
        this, rule, new JobShape(ranks(), threads, hosting).atLeast(threads()), chosen);
  }

  /** The sweep that this one reruns, or else itself. */
  public Sweep origin() {
    return origin;
  }

  /** The tests that a class declares, by name. */
  public static List<Sweep> in(Class<?> testClass) {
    return Arrays.stream(testClass.getDeclaredMethods())
        .filter(method -> method.isAnnotationPresent(MpiTest.class))
        .sorted(Comparator.comparing(Method::getName))
        .map(Sweep::new)
        .toList();
  }

  public String id() {
    return id;
  }

  public String area() {
    return area;
  }

  public Class<?> testClass() {
    return method.getDeclaringClass();
  }

  public int ranks() {
    return declaration.ranks();
  }

  public List<String> rules() {
    return rules;
  }

  public JobShape shape() {
    return shape;
  }

  public ThreadLevel threads() {
    return shape.threads();
  }

  public boolean greedy() {
    return declaration.greedy();
  }

  public boolean erroneous() {
    return declaration.erroneous();
  }

  /** A test for each combination of values. The last parameter changes fastest. */
  public synchronized List<TestCase> cases() {
    if (cases == null) {
      cases = combinations();
    }
    return cases;
  }

  private List<TestCase> combinations() {
    List<String> ids = List.of(id);
    for (Axis axis : axes) {
      var longer = new ArrayList<String>();
      List<String> labels =
          axis.values().stream().map(v -> "/" + axis.name() + "=" + label(v)).toList();
      ids.forEach(prefix -> labels.forEach(label -> longer.add(prefix + label)));
      ids = longer;
    }
    var all = new ArrayList<TestCase>();
    for (String caseId : ids) {
      all.add(new TestCase(caseId, this, all.size()));
    }
    return List.copyOf(all);
  }

  /** Runs one rank's part of the case with an index, and throws what it throws. */
  public void invoke(int index, Rank me) throws Throwable {
    var arguments = new Object[method.getParameterCount()];
    Class<?>[] types = method.getParameterTypes();
    Arrays.setAll(arguments, i -> types[i] == Rank.class ? me : me.mpi());
    forEachValue(index, (axis, value) -> arguments[axis.position()] = value);
    var constructor = testClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    method.setAccessible(true);
    try {
      method.invoke(constructor.newInstance(), arguments);
    } catch (InvocationTargetException e) {
      throw requireNonNull(e.getCause());
    }
  }

  /** The first version of the standard in which the case with an index can run. */
  public MpiVersion since(int index) {
    var marked = new ArrayList<AnnotatedElement>(List.of(method));
    forEachValue(
        index,
        (_, value) -> {
          if (value instanceof Enum<?> constant) {
            marked.add(field(constant));
          }
        });
    return marked.stream()
        .flatMap(element -> Stream.ofNullable(element.getAnnotation(Since.class)))
        .map(since -> MpiVersion.parse(since.value()))
        .max(Comparator.naturalOrder())
        .orElse(new MpiVersion(1, 0));
  }

  private static AnnotatedElement field(Enum<?> constant) {
    try {
      return constant.getDeclaringClass().getField(constant.name());
    } catch (NoSuchFieldException e) {
      throw new LinkageError(constant.name(), e);
    }
  }

  private void forEachValue(int index, BiConsumer<Axis, Object> action) {
    int rest = index;
    for (Axis axis : axes.reversed()) {
      action.accept(axis, axis.values().get(rest % axis.values().size()));
      rest /= axis.values().size();
    }
  }

  private List<?> values(Parameter parameter) {
    Class<?> type = parameter.getType();
    Sizes sizes = parameter.getAnnotation(Sizes.class);
    Ints ints = parameter.getAnnotation(Ints.class);
    if (type == boolean.class) {
      return List.of(false, true);
    } else if (type == int.class && sizes != null) {
      return Arrays.stream(sizes.value()).boxed().toList();
    } else if (type == int.class && ints != null) {
      return Arrays.stream(ints.value()).boxed().toList();
    } else if (!type.isEnum()) {
      throw new IllegalArgumentException(id + ": no values for the parameter " + parameter);
    }
    Only only = parameter.getAnnotation(Only.class);
    Except except = parameter.getAnnotation(Except.class);
    var values = new ArrayList<Object>(Arrays.asList(type.getEnumConstants()));
    if (only != null) {
      values.retainAll(constants(type, only.value()));
    }
    if (except != null) {
      values.removeAll(constants(type, except.value()));
    }
    return values;
  }

  private List<?> constants(Class<?> type, String[] names) {
    List<?> found =
        Arrays.stream(type.getEnumConstants())
            .filter(constant -> List.of(names).contains(((Enum<?>) constant).name()))
            .toList();
    if (found.size() != names.length) {
      throw new IllegalArgumentException(
          id + ": " + List.of(names) + " are not all constants of " + type.getSimpleName());
    }
    return found;
  }

  private static String label(Object value) {
    String text = value instanceof Enum<?> constant ? constant.name() : value.toString();
    return text.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static String hyphenated(String camelCase) {
    var text = new StringBuilder();
    for (int i = 0; i < camelCase.length(); i++) {
      char c = camelCase.charAt(i);
      text.append(Character.isUpperCase(c) ? "-" : "").append(Character.toLowerCase(c));
    }
    return text.toString();
  }
}
