package io.github.mpitck.harness.catalogue;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Writes a Java class for each area, with a constant for each rule. The build runs it. */
public final class RuleConstants {
  private RuleConstants() {}

  /** Takes the package under which the areas' packages lie, and the directory to write to. */
  public static void main(String[] args) throws IOException {
    Catalogue catalogue = Catalogue.standard();
    for (String area : catalogue.areas()) {
      String packageName = args[0] + "." + area;
      String className =
          area.substring(0, 1).toUpperCase(Locale.ROOT) + area.substring(1) + "Rules";
      String constants =
          catalogue.rules().stream()
              .filter(rule -> rule.area().equals(area))
              .map(RuleConstants::constant)
              .collect(joining());
      String source =
          """
          package %s;

          /** Generated from %s.yaml. */
          public final class %s {
          %s  private %3$s() {}
          }
          """
              .formatted(packageName, area, className, constants);
      Path directory = Files.createDirectories(Path.of(args[1], packageName.replace('.', '/')));
      Path file = directory.resolve(className + ".java");
      // An untouched file spares the module a recompilation.
      if (!Files.exists(file) || !Files.readString(file).equals(source)) {
        Files.writeString(file, source);
      }
    }
  }

  private static String constant(Rule rule) {
    String name = rule.id().substring(rule.area().length() + 1);
    return "  /** {@literal §%s: %s} */\n  public static final String %s = \"%s\";\n\n"
        .formatted(
            rule.section(),
            rule.statement().replace("*/", "* /"),
            name.toUpperCase(Locale.ROOT).replace('-', '_'),
            rule.id());
  }
}
