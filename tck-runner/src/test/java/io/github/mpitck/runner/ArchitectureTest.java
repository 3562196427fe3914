package io.github.mpitck.runner;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.github.mpitck.api.Mpi;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The direction of dependencies. */
final class ArchitectureTest {
  private static final String ROOT = "io.github.mpitck.";
  private static final JavaClasses KIT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.github.mpitck");

  @Test
  void modulesDependOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("api")
        .definedBy(ROOT + "api..", ROOT + "spi..")
        .layer("model")
        .definedBy(ROOT + "model..")
        .layer("reference")
        .definedBy(ROOT + "reference..")
        .layer("native")
        .definedBy(ROOT + "nativempi..")
        .optionalLayer("mpj")
        .definedBy(ROOT + "mpj..")
        .optionalLayer("fronts")
        .definedBy(ROOT + "junit..", ROOT + "testng..")
        .layer("harness")
        .definedBy(ROOT + "harness..")
        .layer("tests")
        .definedBy(ROOT + "conformance..")
        .layer("runner")
        .definedBy(ROOT + "runner..")
        .whereLayer("api")
        .mayNotAccessAnyLayer()
        .whereLayer("model")
        .mayOnlyAccessLayers("api")
        .whereLayer("reference")
        .mayOnlyAccessLayers("api")
        .whereLayer("native")
        .mayOnlyAccessLayers("api")
        .whereLayer("mpj")
        .mayOnlyAccessLayers("api")
        .whereLayer("fronts")
        .mayOnlyAccessLayers("runner")
        .whereLayer("harness")
        .mayOnlyAccessLayers("api")
        .whereLayer("tests")
        .mayOnlyAccessLayers("api", "model", "harness")
        .check(KIT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"harness", "reference", "nativempi"})
  void packagesFormNoCycle(String module) {
    slices().matching(ROOT + module + ".(*)..").should().beFreeOfCycles().check(KIT);
  }

  @Test
  void testsCannotTellWhichLibraryTheyJudge() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + "conformance..")
        .should()
        .callMethod(Mpi.class, "getLibraryVersion", MemorySegment.class)
        .orShould()
        .callMethod(Thread.class, "sleep", long.class)
        .orShould()
        .dependOnClassesThat()
        .resideInAnyPackage(ROOT + "spi..", ROOT + "harness.(run|job|seating|worker|results)..")
        .check(KIT);
  }
}
