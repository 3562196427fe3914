package io.github.mpitck.runner;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.results.Shard;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. */
final class Converters {
  private Converters() {}

  /** Takes a level with or without its C prefix. */
  static final class ThreadLevelName implements ITypeConverter<ThreadLevel> {
    @Override
    public ThreadLevel convert(String text) {
      return Arrays.stream(ThreadLevel.values())
          .filter(
              level -> level.name().equalsIgnoreCase(text) || level.cName().equalsIgnoreCase(text))
          .findFirst()
          .orElseThrow(() -> refusal(text, "single, funneled, serialized or multiple"));
    }
  }

  /** Takes a version that the MPI Forum has published, with or without its ".0". */
  static final class Standard implements ITypeConverter<MpiVersion> {
    private static final List<String> PUBLISHED =
        List.of("1.0", "1.1", "1.2", "1.3", "2.0", "2.1", "2.2", "3.0", "3.1", "4.0", "4.1", "5.0");

    @Override
    public MpiVersion convert(String text) {
      String version = text.contains(".") ? text : text + ".0";
      if (!PUBLISHED.contains(version)) {
        throw refusal(text, "a version of MPI: " + String.join(", ", PUBLISHED));
      }
      return MpiVersion.parse(version);
    }
  }

  /** Takes a number of seconds, which may have a fraction. */
  static final class Seconds implements ITypeConverter<Duration> {
    private static final double A_WEEK = 7 * 86_400;

    @Override
    public Duration convert(String text) {
      double seconds = text.matches("\\d*\\.?\\d+") ? Double.parseDouble(text) : 0;
      if (seconds <= 0 || seconds > A_WEEK) {
        throw refusal(text, "a number of seconds above 0, and at most a week");
      }
      return Duration.ofNanos((long) (seconds * 1e9));
    }
  }

  /** Takes I/N. */
  static final class ShardOfRun implements ITypeConverter<Shard> {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

    @Override
    public Shard convert(String text) {
      Matcher parts = FORM.matcher(text);
      if (!parts.matches()) {
        throw refusal(text, "of the form I/N, such as 1/4");
      }
      try {
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
      } catch (IllegalArgumentException e) {
        throw refusal(text, "a shard: " + e.getMessage());
      }
    }
  }

  private static TypeConversionException refusal(String text, String wanted) {
    return new TypeConversionException("'" + text + "' is not " + wanted);
  }
}
