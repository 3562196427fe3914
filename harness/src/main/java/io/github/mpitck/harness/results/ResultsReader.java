package io.github.mpitck.harness.results;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.exc.InvalidFormatException;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.ValueInstantiationException;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;

/** Reads a results file that anyone may have edited or cut short. */
final class ResultsReader {
  private static final int MAX_MEBIBYTES = 512;
  private static final int MAX_DEPTH = 32;

  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .build())
          .annotationIntrospector(new AbsentFields())
          .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .build();

  private ResultsReader() {}

  static Results read(Path file) throws BadResultsException {
    try {
      if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
        throw new BadResultsException(file, "it is not a regular file");
      } else if (Files.size(file) > (long) MAX_MEBIBYTES << 20) {
        throw new BadResultsException(file, "it is over the limit of " + MAX_MEBIBYTES + " MiB");
      }
      checkSchema(file);
      Results results;
      try (InputStream in = Files.newInputStream(file)) {
        results = JSON.readValue(in, Results.class);
      }
      checkUnique(file, "test", results.tests(), TestResult::id);
      checkUnique(file, "rule", results.rules(), RuleResult::id);
      return results;
    } catch (JacksonException e) {
      TokenStreamLocation at = e.getLocation();
      throw at == null || at.getLineNr() < 1
          ? new BadResultsException(file, cause(e))
          : new BadResultsException(file, at.getLineNr(), cause(e));
    } catch (BadResultsException e) {
      throw e;
    } catch (NoSuchFileException e) {
      throw new BadResultsException(
          file, "no such file or directory; 'run --out DIR' writes results");
    } catch (AccessDeniedException e) {
      throw new BadResultsException(file, "permission denied");
    } catch (IOException e) {
      throw new BadResultsException(file, "it cannot be read (" + e.getMessage() + ")");
    }
  }

  /** Comes first, because a newer format would fail in some less telling way. */
  private static void checkSchema(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file);
        JsonParser parser = JSON.createParser(in)) {
      JsonToken first = parser.nextToken();
      if (first == null) {
        throw new BadResultsException(file, "it is empty");
      }
      while (first == JsonToken.START_OBJECT && parser.nextToken() == JsonToken.PROPERTY_NAME) {
        boolean isSchema = parser.currentName().equals("schema");
        parser.nextToken();
        if (isSchema) {
          if (parser.getValueAsInt() == Results.SCHEMA) {
            return;
          }
          throw new BadResultsException(
              file,
              parser.currentLocation().getLineNr(),
              "it has schema %s, and this kit reads schema %d%s"
                  .formatted(
                      parser.getString(),
                      Results.SCHEMA,
                      parser.getValueAsInt() > Results.SCHEMA ? "; use a newer kit" : ""));
        }
        parser.skipChildren();
      }
      throw new BadResultsException(file, 1, "it has no \"schema\", so it is not a run's results");
    }
  }

  private static <T> void checkUnique(Path file, String kind, List<T> items, Function<T, String> id)
      throws BadResultsException {
    var seen = new HashSet<String>();
    for (T item : items) {
      if (!seen.add(id.apply(item))) {
        throw new BadResultsException(
            file, "the " + kind + " " + id.apply(item) + " is in it twice");
      }
    }
  }

  /** In the terms of the file, since Jackson's own messages speak of Java classes. */
  private static String cause(JacksonException e) {
    String field =
        e.getPath().stream()
            .map(
                step ->
                    step.getPropertyName() == null
                        ? "[" + step.getIndex() + "]"
                        : "." + step.getPropertyName())
            .collect(joining())
            .replaceFirst("^\\.", "");
    return switch (e) {
      case StreamReadException _
          when e.getOriginalMessage().startsWith("Unexpected end-of-input") ->
          "it is cut short";
      case StreamConstraintsException _ ->
          "a value is too long, or nested more than " + MAX_DEPTH + " deep";
      case InvalidNullException _ -> field + " is missing or null";
      case InvalidFormatException bad when bad.getTargetType().isEnum() ->
          field
              + " is '"
              + bad.getValue()
              + "', and not one of "
              + Arrays.toString(bad.getTargetType().getEnumConstants());
      case ValueInstantiationException _ when e.getCause() != null ->
          field + ": " + e.getCause().getMessage();
      case MismatchedInputException _ when !field.isEmpty() -> field + " has the wrong type";
      default ->
          "it is not valid JSON: "
              + e.getOriginalMessage()
                  .replaceFirst(" \\((?:start marker|for |bound as|not recognized)(?s).*", "");
    };
  }

  /** A text or list that is left out is empty, unless nothing makes sense without it. */
  private static final class AbsentFields extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1;
    private static final Set<String> ESSENTIAL = Set.of("id", "rule", "rules", "tests");

    @Override
    public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
      if (member instanceof AnnotatedParameter parameter
          && parameter.getDeclaringClass().isRecord()) {
        RecordComponent field =
            parameter.getDeclaringClass().getRecordComponents()[parameter.getIndex()];
        if (!field.getAnnotatedType().isAnnotationPresent(Nullable.class)
            && !field.getType().isPrimitive()) {
          boolean mayBeEmpty =
              (field.getType() == String.class || field.getType() == List.class)
                  && !ESSENTIAL.contains(field.getName());
          return JsonSetter.Value.construct(mayBeEmpty ? Nulls.AS_EMPTY : Nulls.FAIL, Nulls.FAIL);
        }
      }
      return super.findSetterInfo(config, member);
    }
  }
}
