package dev.gauntlet;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.gauntlet.api.Domain;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Imports run one way. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .importUrl(Domain.class.getProtectionDomain().getCodeSource().getLocation());

  /** The packages that the plan of an experiment is built on. */
  private static final String PLANNING =
      "api capability stats text output process settings plugin catalogue problems";

  /** The packages, each with the others that it may use. */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          Map.entry("api", ""),
          Map.entry("capability", "api process"),
          Map.entry("stats", ""),
          Map.entry("text", "api"),
          Map.entry("search", "api"),
          Map.entry("output", "api text"),
          Map.entry("process", "api text"),
          Map.entry("settings", "api text process"),
          Map.entry("domain", "api capability text process search"),
          Map.entry("plugin", "api capability text settings search"),
          Map.entry("catalogue", "api text"),
          Map.entry("download", "api text catalogue"),
          Map.entry("problems", "api capability text output process settings plugin catalogue"),
          Map.entry("contest", PLANNING),
          Map.entry("experiment", PLANNING),
          Map.entry("results", PLANNING + " experiment"),
          Map.entry("worker", PLANNING + " search experiment results"),
          Map.entry("runner", PLANNING + " experiment results worker"),
          Map.entry("slurm", PLANNING + " experiment results runner"),
          Map.entry("launch", PLANNING + " experiment results runner slurm"),
          Map.entry("analysis", PLANNING + " experiment results"),
          Map.entry("report", PLANNING + " experiment results analysis"),
          Map.entry("tune", PLANNING + " experiment results runner analysis report"),
          Map.entry(
              "cli",
              PLANNING
                  + " search download contest experiment results worker runner slurm launch analysis report tune"));

  private static String layer(JavaClass type) {
    return type.getPackageName().replaceFirst("^dev\\.gauntlet\\.(\\w+).*", "$1");
  }

  @Test
  void eachPackageUsesOnlyThoseBelowIt() {
    Set<String> forbidden = new TreeSet<>();
    for (JavaClass type : PRODUCT) {
      List<String> allowed = List.of((layer(type) + " " + MAY_USE.get(layer(type))).split(" ", -1));
      type.getDirectDependenciesFromSelf().stream()
          .map(use -> use.getTargetClass().getBaseComponentType())
          .filter(
              used -> used.getName().startsWith("dev.gauntlet") && !allowed.contains(layer(used)))
          .forEach(used -> forbidden.add(type.getName() + " uses " + used.getName()));
    }
    assertThat(forbidden).isEmpty();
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
  void noPackageButApiAndCliHasMoreThanTwentyFiveClasses() {
    Map<String, Long> sizes =
        PRODUCT.stream()
            .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
            .collect(groupingBy(JavaClass::getPackageName, Collectors.counting()));
    sizes.keySet().removeAll(Set.of("dev.gauntlet.api", "dev.gauntlet.cli"));
    assertThat(sizes).allSatisfy((name, size) -> assertThat(size).as(name).isLessThanOrEqualTo(25));
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.gauntlet.(**)").should().beFreeOfCycles().check(PRODUCT);
  }
}
