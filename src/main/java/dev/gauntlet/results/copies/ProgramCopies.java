package dev.gauntlet.results.copies;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Program;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Permissions;
import dev.gauntlet.text.SystemEncoding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Keeps each version of a program's files under {@code programs/}, so a rebuild is harmless and
 * nothing is lost.
 */
public final class ProgramCopies {
  /** The name of the copies' folder within a results folder. */
  public static final String FOLDER = "programs";

  private ProgramCopies() {}

  /**
   * Copies the files, and returns the command with the copies in place of those that it is to run.
   */
  public static List<String> install(Program program, Map<String, byte[]> contents, Path results)
      throws IOException {
    String version =
        Hashes.shortHash(
            program.files().stream()
                .map(file -> file.name() + file.sha256())
                .collect(joining("\n")));
    List<String> command = new ArrayList<>(program.command());
    for (Program.OwnFile file : program.files()) {
      Path copy = results.resolve(FOLDER).resolve(version).resolve(file.name()).toAbsolutePath();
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

  /**
   * The copy of each file of a program, by the file's name. A copy that is missing or has been
   * changed is refused.
   */
  public static SortedMap<String, Path> of(SolverDefinition program, Path results)
      throws IOException {
    Path programs = results.resolve(FOLDER);
    List<Path> versions =
        Stream.ofNullable(programs.toFile().list())
            .flatMap(Stream::of)
            .map(programs::resolve)
            .toList();
    SortedMap<String, Path> copies = new TreeMap<>();
    for (Map.Entry<String, String> file : program.hashesOfCopies().entrySet()) {
      SystemEncoding.require(file.getKey());
      for (Path version : versions) {
        Path copy = version.resolve(file.getKey());
        if (isWithin(copy, file.getKey(), results)
            && Hashes.sha256(copy).startsWith(file.getValue())) {
          copies.put(file.getKey(), copy);
        }
      }
      if (!copies.containsKey(file.getKey())) {
        throw new InputException("the copy of " + file.getKey() + " is missing or has been changed")
            .at(programs.toString());
      }
    }
    return copies;
  }

  /**
   * A folder may come from someone else, so a name or a link that leads elsewhere counts for
   * nothing.
   */
  private static boolean isWithin(Path copy, String name, Path results) throws IOException {
    Path relative = Path.of(name);
    return !relative.isAbsolute()
        && !relative.normalize().startsWith("..")
        && Files.isRegularFile(copy)
        && copy.toRealPath().startsWith(results.toRealPath());
  }
}
