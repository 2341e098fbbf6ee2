package dev.gauntlet;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.gauntlet.api.Domain;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Imports run one way. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .importUrl(Domain.class.getProtectionDomain().getCodeSource().getLocation());

  /** The packages, each with the others that it may use. */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          Map.entry("api", ""),
          Map.entry("capability", "api"),
          Map.entry("stats", ""),
          Map.entry("text", "api"),
          Map.entry("search", "api"),
          Map.entry("domain", "api capability text search"),
          Map.entry("experiment", "api capability stats text search"),
          Map.entry("download", "api text experiment"),
          Map.entry("results", "api stats text experiment"),
          Map.entry("worker", "api capability text search experiment results"),
          Map.entry("runner", "api stats text experiment results worker"),
          Map.entry("analysis", "api capability stats text experiment results"),
          Map.entry("report", "api capability stats text experiment results analysis"),
          Map.entry("tune", "api text experiment results runner analysis"),
          Map.entry(
              "cli",
              "api capability tune text search experiment download results worker runner analysis report"));

  private static String layer(JavaClass type) {
    return type.getPackageName().replaceFirst("^dev\\.gauntlet\\.(\\w+).*", "$1");
  }

  @Test
  void eachPackageUsesOnlyThoseBelowIt() {
    assertThat(PRODUCT)
        .allSatisfy(
            type -> {
              assertThat(MAY_USE).containsKey(layer(type));
              List<String> allowed =
                  List.of((layer(type) + " " + MAY_USE.get(layer(type))).split(" ", -1));
              assertThat(type.getDirectDependenciesFromSelf())
                  .filteredOn(
                      use -> use.getTargetClass().getPackageName().startsWith("dev.gauntlet"))
                  .allMatch(use -> allowed.contains(layer(use.getTargetClass())));
            });
  }

  @Test
  void theApiNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("dev.gauntlet.api..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("dev.gauntlet.api..", "java..", "org.jspecify.annotations")
        .check(PRODUCT);
  }

  @Test
  void theHarnessNeverNamesADomain() {
    String[] domains = {"dev.gauntlet.domain..", "dev.gauntlet.api.*.."};
    noClasses()
        .that()
        .resideOutsideOfPackages(domains)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(domains)
        .check(PRODUCT);
  }

  @Test
  void noDomainUsesAnotherButChaseUsesGrid() {
    slices()
        .matching("dev.gauntlet.domain.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(
            JavaClass.Predicates.resideInAPackage("..chase.."),
            JavaClass.Predicates.resideInAPackage("..grid.."))
        .check(PRODUCT);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.gauntlet.(**)").should().beFreeOfCycles().check(PRODUCT);
  }
}
