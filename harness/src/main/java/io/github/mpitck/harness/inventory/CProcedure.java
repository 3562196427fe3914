package io.github.mpitck.harness.inventory;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * A C procedure of the standard, be it part of the kit's API or not.
 *
 * @param removed the first version without it
 * @param macroBefore the first version in which it may not be a macro
 * @param optional why it need not be exported, or empty
 */
public record CProcedure(
    String name,
    MpiVersion since,
    @Nullable MpiVersion removed,
    @Nullable MpiVersion macroBefore,
    boolean outsideStandardAbi,
    String optional) {
  private static final String FILE = "/io/github/mpitck/procedures.yaml";

  /** Procedures with one history, as the file spells them. */
  private record Group(
      String since,
      @Nullable String removed,
      @Nullable String macroBefore,
      @Nullable Boolean outsideStandardAbi,
      @Nullable String optional,
      String names) {
    Stream<CProcedure> procedures() {
      var first = MpiVersion.parse(since);
      return Arrays.stream(names.split(" "))
          .map(
              name ->
                  new CProcedure(
                      name,
                      first,
                      removed == null ? null : MpiVersion.parse(removed),
                      macroBefore == null ? null : MpiVersion.parse(macroBefore),
                      Boolean.TRUE.equals(outsideStandardAbi),
                      Objects.requireNonNullElse(optional, "")));
    }
  }

  /** Those of every version, by name. */
  public static List<CProcedure> all() {
    try (InputStream in = requireNonNull(Mpi.class.getResourceAsStream(FILE), FILE)) {
      return Arrays.stream(new YAMLMapper().readValue(in, Group[].class))
          .flatMap(Group::procedures)
          .sorted(Comparator.comparing(CProcedure::name))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Its name in the profiling interface. */
  public String twin() {
    return "P" + name;
  }

  /** The id of the test that looks for it. */
  public String testId() {
    return InventoryTests.SWEEP + "/procedure=" + name.toLowerCase(Locale.ROOT);
  }

  /** Why a version of the standard does not have it, if it does not. */
  Optional<String> absenceFrom(MpiVersion version) {
    if (since.isAfter(version)) {
      return Optional.of("it needs MPI " + since);
    }
    return Optional.ofNullable(removed)
        .filter(gone -> !gone.isAfter(version))
        .map(gone -> "MPI " + gone + " removed it");
  }

  /** Why a library need not export it, if it need not. */
  Optional<String> excuse(MpiVersion version, boolean standardAbi) {
    if (standardAbi && outsideStandardAbi) {
      return Optional.of("the standard ABI leaves it out");
    } else if (macroBefore != null && macroBefore.isAfter(version)) {
      return Optional.of("it may be a macro before MPI " + macroBefore);
    }
    return Optional.of(optional).filter(why -> !why.isEmpty());
  }
}
