package dev.gauntlet.experiment;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.gauntlet.process.Commands;
import dev.gauntlet.text.Hashes;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An outside program with one value for each of its parameters.
 *
 * @param label what the results call it
 * @param typed its words as the user gave them, with the parameters filled in
 * @param command its words with absolute paths, so that it works from any folder
 * @param files the files that the results folder keeps a copy of: those that it names, and its
 *     sources
 * @param uncopied the other files that it is known to use, of which only the hash is kept
 */
public record Program(
    String label,
    List<String> typed,
    List<String> command,
    List<OwnFile> files,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<UncopiedFile> uncopied) {
  private static final int HASH_DIGITS = 16;

  /**
   * A file of a program, as it was when the experiment was planned.
   *
   * @param original where it is
   * @param name its path among the copies
   * @param sha256 the hash of its content
   * @param runsFromCopy whether the command is to name the copy
   */
  public record OwnFile(Path original, String name, String sha256, boolean runsFromCopy) {}

  /**
   * A file that a program uses where it lies, as it was when the experiment was planned.
   *
   * @param path where it is
   * @param name what the definition calls it; the class files of one folder share a name
   * @param sha256 the hash of its content
   */
  public record UncopiedFile(Path path, String name, String sha256) {}

  /** The folders that the command names, and of which no file is checked. */
  public List<Path> uncheckedFolders() {
    return command.stream()
        .skip(1)
        .flatMap(word -> Stream.of(word.split(File.pathSeparator, -1)))
        .map(File::new)
        .filter(entry -> entry.isAbsolute() && entry.isDirectory())
        .map(entry -> entry.toPath().normalize())
        .filter(
            folder ->
                Stream.concat(
                        files.stream().map(OwnFile::original),
                        uncopied.stream().map(UncopiedFile::path))
                    .noneMatch(file -> file.normalize().startsWith(folder)))
        .toList();
  }

  /**
   * The hashes of the code that runs where it lies, and so could change during a batch. Other files
   * are left out, because a program may write to a file that it names.
   */
  public Map<Path, String> codeRunInPlace() {
    Map<Path, String> hashes = new LinkedHashMap<>();
    for (OwnFile file : files) {
      int index = command.indexOf(file.original.toString());
      boolean isInterpreted = index == 1 && Code.isSystemProgram(Path.of(command.get(0)));
      if (!file.runsFromCopy && index >= 0 && (isInterpreted || Code.isAt(file.original))) {
        hashes.put(file.original, file.sha256);
      }
    }
    uncopied.stream()
        .filter(file -> Code.isAt(file.path) && !Code.isSystemProgram(file.path))
        .forEach(file -> hashes.put(file.path, file.sha256));
    return hashes;
  }

  /** The command, and the hash of each file. */
  public SolverDefinition definition() {
    Map<String, String> hashesOfCopies = new LinkedHashMap<>();
    files.forEach(file -> hashesOfCopies.put(file.name, file.sha256.substring(0, HASH_DIGITS)));
    Map<String, String> contentHashes = new LinkedHashMap<>();
    for (UncopiedFile file : uncopied) {
      contentHashes.merge(
          Code.isSystemProgram(file.path)
              ? Definitions.systemContentKey(file.name)
              : Definitions.contentKey(file.name),
          file.sha256.substring(0, HASH_DIGITS),
          (one, other) -> Hashes.sha256(one + other).substring(0, HASH_DIGITS));
    }
    return SolverDefinition.ofProgram(Commands.quoted(typed), hashesOfCopies, contentHashes);
  }
}
