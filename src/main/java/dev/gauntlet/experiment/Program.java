package dev.gauntlet.experiment;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.gauntlet.process.Commands;
import dev.gauntlet.text.Names;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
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
  public static final String INPUT = "input";
  public static final String SEED = "seed";
  public static final String TIME_LIMIT = "time_limit_ms";
  public static final String NODE_LIMIT = "node_limit";
  public static final String TARGET = "target";

  /** The placeholders that the harness fills in for each run. */
  public static final Set<String> PER_RUN = Set.of(INPUT, SEED, TIME_LIMIT, NODE_LIMIT, TARGET);

  /** The placeholder by which a program asks to stay alive over many runs. */
  public static final String KEEP_ALIVE = "keep_alive";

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
   * @param runsAsCode whether it is code, as opposed to data that the program may also write
   */
  public record UncopiedFile(Path path, String name, String sha256, boolean runsAsCode) {
    /** The key of its hash in a definition. */
    String key() {
      return CodeFiles.isSystemProgram(path)
          ? Definitions.systemContentKey(name)
          : Definitions.contentKey(name);
    }

    /** Whether it is the user's code, which must not change during a batch. */
    public boolean needsWatching() {
      return runsAsCode && !CodeFiles.isSystemProgram(path);
    }
  }

  public boolean staysAlive() {
    return hasPlaceholder(KEEP_ALIVE);
  }

  /** Whether the program is told one of the {@link #PER_RUN} values. */
  public boolean learns(String placeholder) {
    return staysAlive() || hasPlaceholder(placeholder);
  }

  public boolean hasPlaceholder(String name) {
    return command.stream().anyMatch(word -> Commands.placeholders(word).contains(name));
  }

  /**
   * Says what a resume checks, given the definition that the folder has stored under this label.
   */
  public String resumeNote(Map<String, String> stored) {
    Map<Boolean, List<String>> namesByStored =
        uncopied.stream()
            .collect(
                Collectors.partitioningBy(
                    file -> stored.isEmpty() || stored.containsKey(file.key()),
                    Collectors.mapping(UncopiedFile::name, Collectors.toList())));
    String checked =
        listed(
            Stream.concat(
                files.stream().map(OwnFile::name),
                namesByStored.getOrDefault(true, List.of()).stream()));
    String unchecked = listed(namesByStored.getOrDefault(false, List.of()).stream());
    return "a resume checks a program's command"
        + (checked.isEmpty() ? "" : " and the content of " + checked)
        + ", but not environment variables or other files that it loads; name such files with --source"
        + (unchecked.isEmpty()
            ? ""
            : ". The folder has no hash of "
                + unchecked
                + ", so a change since the earlier runs goes unnoticed");
  }

  private static String listed(Stream<String> names) {
    return Names.shortened(names.distinct().collect(joining(", ")));
  }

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
      boolean isInterpreted = index == 1 && CodeFiles.isSystemProgram(Path.of(command.get(0)));
      if (!file.runsFromCopy && index >= 0 && (isInterpreted || CodeFiles.isCode(file.original))) {
        hashes.put(file.original, file.sha256);
      }
    }
    uncopied.stream()
        .filter(UncopiedFile::needsWatching)
        .forEach(file -> hashes.put(file.path, file.sha256));
    return hashes;
  }

  /** The command, and the hash of each file. */
  public SolverDefinition definition() {
    Map<String, String> hashesOfCopies = new LinkedHashMap<>();
    files.forEach(file -> hashesOfCopies.put(file.name, file.sha256.substring(0, HASH_DIGITS)));
    return SolverDefinition.ofProgram(
        Commands.quoted(typed), hashesOfCopies, UsedFiles.contentHashes(uncopied));
  }
}
