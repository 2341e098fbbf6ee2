package dev.gauntlet.output;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.gauntlet.api.Domain;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Code that serves a command cannot write a file except through the package {@code output}. */
class WritingRuleTest {
  private static final Pattern WRITES =
      Pattern.compile(
          "java\\.nio\\.file\\.Files\\.(write.*|newOutputStream|newBufferedWriter|newByteChannel|delete.*|move|createFile|create.*Link)\\(.*"
              + "|java\\.nio\\.file\\.Files\\.copy\\([\\w.]+, java\\.nio\\.file\\.Path.*"
              + "|java\\.nio\\.channels\\.FileChannel\\.open.*"
              + "|java\\.io\\.(FileOutputStream|FileWriter|PrintWriter|PrintStream|RandomAccessFile)\\.<init>\\(java\\.(io\\.File|lang\\.String)[,)].*"
              + "|java\\.io\\.File\\.(delete.*|renameTo|createNewFile).*"
              + "|(javax\\.imageio\\.ImageIO\\.write|com\\.fasterxml\\..*\\.writeValue)\\(.*java\\.io\\.File[,)].*"
              + "|org\\.apache\\.commons\\.io\\..*(File|Path)Utils\\.(write|copy|move|delete|clean|force).*"
              + "|org\\.knowm\\..*Encoder\\.save.*java\\.lang\\.String.*"
              + "|dev\\.gauntlet\\.text\\.AtomicFile\\.write.*");

  /**
   * The one place, and the classes that write only into folders that Gauntlet has made for itself.
   */
  private static final Pattern MAY_WRITE =
      Pattern.compile(
          "dev\\.gauntlet\\.("
              + String.join(
                  "|",
                  "output\\.",
                  "text\\.(AtomicFile|TempFolder)",
                  "(results\\.(copies|folder|lines)|slurm|runner\\.workers)\\.", // A locked folder.
                  "(process|worker|plugin)\\.", // Temporary folders.
                  "runner\\.batch\\.ProgramTask",
                  "download\\.|cli\\.ClassArchive", // The cache.
                  "cli\\.Completion") // A tool of the build.
              + ").*");

  @Test
  void onlyTheOutputPackageWritesWhereTheUserSays() {
    List<JavaCodeUnitAccess<?>> writes =
        new ClassFileImporter()
                .withImportOption(
                    location -> !location.contains("/domain/") && !location.contains("/search/"))
                .importUrl(Domain.class.getProtectionDomain().getCodeSource().getLocation())
                .stream()
                .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                .filter(access -> WRITES.matcher(access.getTarget().getFullName()).matches())
                .toList();
    assertThat(writes)
        .anyMatch(access -> access.getOriginOwner().isEquivalentTo(OutputFolder.class));
    assertThat(
            writes.stream()
                .filter(access -> !MAY_WRITE.matcher(access.getOriginOwner().getName()).matches())
                .map(JavaCodeUnitAccess::getDescription))
        .isEmpty();
  }
}
