package io.github.mpitck.harness.results;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What was judged.
 *
 * @param mpiVersion the version of the standard that it claims
 * @param threadLevel the level that it provided
 * @param description all that {@code MPI_Get_library_version} said
 */
public record Implementation(
    String name, String version, String mpiVersion, String threadLevel, String description) {
  /** The {@code mpiVersion} of an adapter without {@code MPI_Get_version}. */
  public static final String NO_CLAIM = "none";

  /** As in "MPICH Version: 4.0.2", "Open MPI v4.1.4, ..." and "Intel(R) MPI Library 2021.17". */
  private static final Pattern TITLE =
      Pattern.compile("(.{1,80}?)[\\s:]+(?:Version[\\s:]+)?v?(\\d[\\w.-]*)");

  /** Takes the name and version from a library's description of itself. */
  public static Implementation of(
      String description, @Nullable MpiVersion claimed, ThreadLevel provided) {
    String firstLine = description.strip().lines().findFirst().orElse("an unnamed library");
    Matcher title = TITLE.matcher(firstLine);
    boolean titled = title.lookingAt();
    return new Implementation(
        titled ? title.group(1) : firstLine,
        titled ? title.group(2) : "",
        Objects.toString(claimed, NO_CLAIM),
        provided.name().toLowerCase(Locale.ROOT),
        description.strip());
  }
}
