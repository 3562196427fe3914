package io.github.mpitck.api.declaration;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiVersion;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The declaration of one MPI procedure or callback type, read from its Java method.
 *
 * @param arguments the C parameters, in C order
 */
public record Procedure(
    Method method, String name, String section, MpiVersion since, List<Argument> arguments) {
  private static final Map<Method, Optional<Procedure>> DECLARED = new ConcurrentHashMap<>();

  /** The procedure that a method of the API declares, if it declares one. */
  public static Optional<Procedure> of(Method method) {
    return DECLARED.computeIfAbsent(method, Procedure::read);
  }

  /** Every procedure of the API, by name. */
  public static List<Procedure> all() {
    return declaredIn(Mpi.class);
  }

  /**
   * The procedures that are not in the standard. It reads no other declaration, and so is quick.
   */
  public static List<Procedure> extensions() {
    return Arrays.stream(Mpi.class.getMethods())
        .filter(method -> method.isAnnotationPresent(C.class))
        .filter(method -> isProposal(method.getAnnotation(C.class).section()))
        .flatMap(method -> of(method).stream())
        .toList();
  }

  /** The procedures that an interface declares, by name. A callback type declares one. */
  public static List<Procedure> declaredIn(Class<?> type) {
    return Arrays.stream(type.getMethods())
        .flatMap(method -> of(method).stream())
        .sorted(Comparator.comparing(Procedure::name))
        .toList();
  }

  /** Whether it is a proposal or a vendor's own, which no library has to provide. */
  public boolean isExtension() {
    return isProposal(section);
  }

  private static boolean isProposal(String section) {
    return Character.isLetter(section.charAt(0));
  }

  private static Optional<Procedure> read(Method method) {
    C c = method.getAnnotation(C.class);
    if (c == null) {
      return Optional.empty();
    }
    var arguments = new ArrayList<Argument>();
    for (int i = 0; i < c.leadingNulls(); i++) {
      arguments.add(
          new Argument("null", void.class, Direction.IN, IntKind.PLAIN, Argument.ALWAYS_NULL));
    }
    Parameter[] parameters = method.getParameters();
    for (int i = 0; i < parameters.length; i++) {
      Parameter p = parameters[i];
      arguments.add(new Argument(p.getName(), p.getType(), direction(p), kind(p), i));
    }
    if (method.getReturnType() != void.class) {
      arguments.add(
          c.resultAt() < 0 ? arguments.size() : c.resultAt(),
          new Argument(
              "result", method.getReturnType(), Direction.OUT, kind(method), Argument.RESULT));
    }
    return Optional.of(
        new Procedure(
            method, c.value(), c.section(), MpiVersion.parse(c.since()), List.copyOf(arguments)));
  }

  private static Direction direction(Parameter parameter) {
    if (parameter.isAnnotationPresent(Out.class)) {
      return Direction.OUT;
    }
    return parameter.isAnnotationPresent(InOut.class) ? Direction.IN_OUT : Direction.IN;
  }

  private static IntKind kind(AnnotatedElement element) {
    As as = element.getAnnotation(As.class);
    return as == null ? IntKind.PLAIN : as.value();
  }
}
