package dev.gauntlet.results.folder;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.experiment.Program;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Permissions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Keeps each version of a program's files under {@code programs/}, so a rebuild is harmless and
 * nothing is lost.
 */
final class ProgramCopies {
  private ProgramCopies() {}

  /**
   * Copies the files, and returns the command with the copies in place of those that it is to run.
   */
  static List<String> install(Program program, Map<String, byte[]> contents, Path results)
      throws IOException {
    String version =
        Hashes.shortHash(
            program.files().stream()
                .map(file -> file.name() + file.sha256())
                .collect(joining("\n")));
    List<String> command = new ArrayList<>(program.command());
    for (Program.OwnFile file : program.files()) {
      Path copy =
          results
              .resolve(ResultsFolder.PROGRAMS)
              .resolve(version)
              .resolve(file.name())
              .toAbsolutePath();
      if (!Files.exists(copy)) {
        Files.createDirectories(copy.getParent());
        AtomicFile.writeCopy(
            copy,
            List.of(file.original()),
            stream -> stream.write(requireNonNull(contents.get(file.sha256()))));
      }
      if (contents.containsKey(file.sha256())) {
        Permissions.restrict(copy, List.of(file.original()));
      }
      if (Files.isExecutable(file.original()) && !copy.toFile().setExecutable(true)) {
        throw new IOException(copy + ": it cannot be made executable");
      }
      command.replaceAll(
          word ->
              file.runsFromCopy() && word.equals(file.original().toString())
                  ? copy.toString()
                  : word);
    }
    return command;
  }
}
