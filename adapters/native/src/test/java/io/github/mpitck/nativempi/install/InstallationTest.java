package io.github.mpitck.nativempi.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class InstallationTest {
  @TempDir Path prefix;

  private Path file(String name) throws IOException {
    Path file = prefix.toRealPath().resolve(name);
    Files.createDirectories(file.getParent());
    assertThat(Files.createFile(file).toFile().setExecutable(true)).isTrue();
    return file;
  }

  @Test
  void aPrefixOrItsLauncherLeadsToTheRest() throws IOException {
    Path launcher = file("bin/mpiexec");
    file("lib/libmpi_abi.so");
    file("lib/libmpicxx.so");
    var expected =
        new Installation(
            launcher, file("lib/libmpi.so.12"), Optional.of(file("include/mpi.h").getParent()));
    assertThat(Installation.find(prefix.toRealPath())).isEqualTo(expected);
    assertThat(Installation.find(launcher)).isEqualTo(expected);
  }

  @Test
  void aLinkToALauncherIsFollowed() throws IOException {
    Path library = file("real/lib64/libmpi.so");
    Path link =
        Files.createSymbolicLink(
            file("links/bin/other").resolveSibling("mpiexec"), file("real/bin/mpiexec"));
    assertThat(Installation.find(link).library()).isEqualTo(library);
  }

  @Test
  void onDebianTheLauncherChoosesBetweenTwoLibraries() throws IOException {
    Path mpich = file("lib/x86_64-linux-gnu/libmpich.so.12");
    Path openMpi = file("lib/x86_64-linux-gnu/libmpi.so.40");
    Path hydra =
        Files.createSymbolicLink(prefix.resolve("lib/../mpiexec.tmp"), file("bin/mpiexec.hydra"));
    Path named = Files.move(hydra, prefix.resolve("bin/mpiexec.mpich"));
    Files.createSymbolicLink(prefix.resolve("bin/mpiexec"), file("bin/orterun"));
    assertThat(Installation.find(named).library()).isEqualTo(mpich);
    assertThat(Installation.find(prefix).library()).isEqualTo(openMpi);
  }

  @Test
  void whatIsMissingIsNamed() throws IOException {
    assertThatThrownBy(() -> Installation.find(prefix.resolve("nowhere")))
        .hasMessageEndingWith("nowhere: no such file or directory");
    assertThatThrownBy(() -> Installation.find(prefix)).hasMessageContaining("has no bin/mpiexec");
    file("bin/mpiexec");
    assertThatThrownBy(() -> Installation.find(prefix))
        .hasMessageContaining("name it with --library");
  }

  @Test
  void theUsersOwnSettingsAreLeftAlone() {
    assertThat(
            LaunchEnvironment.additions(
                Map.of("UCX_ERROR_SIGNALS", "SEGV", "OMPI_ALLOW_RUN_AS_ROOT", "0"), true, 2, 3, 1))
        .extracting(LaunchEnvironment.Setting::name)
        .contains("OMPI_MCA_rmaps_base_oversubscribe", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM")
        .doesNotContain("UCX_ERROR_SIGNALS", "OMPI_ALLOW_RUN_AS_ROOT");
    assertThat(LaunchEnvironment.additions(Map.of(), false, 64, 3, 1))
        .noneMatch(setting -> setting.name().contains("OMPI"));
  }
}
