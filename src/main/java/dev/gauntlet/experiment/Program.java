package dev.gauntlet.experiment;

import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.TextFile;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An outside program with one value for each of its parameters: what {@code --program} says, once
 * swept.
 *
 * @param label what the results call it
 * @param typed its words as the user gave them, with the parameters filled in
 * @param command the same words, made to work from any folder
 * @param files the user's files that it names, and its sources
 */
public record Program(String label, List<String> typed, List<String> command, List<OwnFile> files) {
  /**
   * A file of a program, as it was when the experiment was planned.
   *
   * @param original where it is
   * @param name its path among the copies
   * @param sha256 the hash of its content
   * @param runsFromCopy whether the command is to name the copy
   */
  public record OwnFile(Path original, String name, String sha256, boolean runsFromCopy) {}

  /** The folders that it names, and the entries of class paths, of which no file is kept. */
  public List<Path> unkeptPaths() {
    return command.stream()
        .skip(1)
        .flatMap(word -> Stream.of(word.split(File.pathSeparator, -1)))
        .map(File::new)
        .filter(entry -> entry.isAbsolute() && (entry.isDirectory() || entry.isFile()))
        .map(entry -> entry.toPath().normalize())
        .filter(
            path -> files.stream().noneMatch(file -> file.original.normalize().startsWith(path)))
        .toList();
  }

  /** The files that it runs from where they lie, and that are no longer what was planned. */
  public List<Path> changedFiles() {
    return files.stream()
        .filter(file -> !file.runsFromCopy && command.contains(file.original.toString()))
        .filter(
            file ->
                !Files.isReadable(file.original)
                    || !Hashes.sha256(TextFile.at(file.original).bytes()).equals(file.sha256))
        .map(OwnFile::original)
        .toList();
  }

  /** The command, and the hash of each file. */
  public Map<String, String> definition() {
    Map<String, String> definition =
        new LinkedHashMap<>(Map.of(Setting.PROGRAM.toString(), Commands.quoted(typed)));
    files.forEach(file -> definition.put("the hash of " + file.name, file.sha256.substring(0, 16)));
    return definition;
  }
}
