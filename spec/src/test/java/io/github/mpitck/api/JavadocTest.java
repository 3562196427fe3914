package io.github.mpitck.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.api.declaration.Procedure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

final class JavadocTest {
  private static final Path SOURCES = Path.of("src/main/java");

  @Test
  void theCommentOfEveryProcedureOpensWithItsCNameAndSection() {
    assertThat(Procedure.all())
        .isNotEmpty()
        .allSatisfy(
            procedure ->
                assertThat(commentOn(procedure))
                    .startsWith(
                        "{@code %s} (%s%s): "
                            .formatted(
                                procedure.name(),
                                procedure.isExtension() ? "proposal " : "§",
                                procedure.section())));
  }

  /** The last comment before its declaration, on one line. */
  private static String commentOn(Procedure procedure) throws IOException {
    String file = procedure.method().getDeclaringClass().getName().replace('.', '/') + ".java";
    String source = Files.readString(SOURCES.resolve(file));
    int declaration = source.indexOf("value = \"" + procedure.name() + "\"");
    int start = source.lastIndexOf("/**", declaration);
    return source.substring(start + 1, declaration).replaceAll("[\\s*]+", " ").strip();
  }
}
