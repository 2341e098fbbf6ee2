package dev.gauntlet.results.folder;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.output.Inputs;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.ShellWords;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the files that a results folder was made from, so that no output replaces them. */
final class FolderInputs {
  private final Path folder;
  private final Manifest manifest;

  /**
   * The folders that the stored paths may be relative to: the current one, and those above the
   * results.
   */
  private final Set<Path> bases = new LinkedHashSet<>(List.of(Path.of("").toAbsolutePath()));

  private final Set<Path> paths = new HashSet<>();
  private final Set<Path> problemFolders = new HashSet<>();

  private FolderInputs(Path folder, Manifest manifest) {
    this.folder = folder;
    this.manifest = manifest;
    Stream.iterate(
            folder.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
        .forEach(bases::add);
  }

  static Inputs of(Path folder, Manifest manifest) {
    return new FolderInputs(folder, manifest).find();
  }

  private Inputs find() {
    paths.addAll(ResultsFolder.ownPaths(folder));
    manifest.sets().forEach(set -> addSet(set.source()));
    manifest.launches().stream()
        .map(Manifest.Launch::command)
        .distinct()
        .forEach(this::addNamedFiles);
    String[] copies =
        requireNonNullElse(ResultsFolder.inputsOf(folder).toFile().list(), new String[0]);
    return new Inputs(
        paths, problemFolders, Set.of(copies), Set.copyOf(ResultsFolder.contentOf(folder)));
  }

  /**
   * Adds the files that a command line names, such as the experiment file and the scorer's script.
   */
  private void addNamedFiles(String command) {
    List<String> words = ShellWords.of(command);
    for (String word : words) {
      Stream.of(word, word.substring(word.indexOf('=') + 1))
          .distinct()
          .flatMap(FolderInputs::pathOf)
          .flatMap(path -> bases.stream().map(base -> base.resolve(path)))
          .filter(Files::isRegularFile)
          .forEach(paths::add);
      if (words.size() > 1) {
        addNamedFiles(word);
      }
    }
  }

  private void addSet(SetSource source) {
    List<Path> files =
        source.files().stream()
            .map(SetSource.InputFile::path)
            .flatMap(FolderInputs::pathOf)
            .toList();
    Optional<Path> problemFolder = problemFolder(files);
    bases.stream()
        .filter(base -> files.stream().anyMatch(file -> Files.exists(base.resolve(file))))
        .forEach(
            base -> {
              source.allFiles().stream()
                  .flatMap(file -> pathOf(file.path()))
                  .map(base::resolve)
                  .forEach(paths::add);
              problemFolder.map(base::resolve).ifPresent(problemFolders::add);
            });
  }

  /** The folder that was given as {@code --problems}, if these files came from one. */
  private Optional<Path> problemFolder(List<Path> files) {
    Set<String> givenNames =
        manifest.launches().stream()
            .flatMap(launch -> launch.batches().stream())
            .flatMap(
                settings -> settings.getOrDefault(Setting.PROBLEMS.toString(), List.of()).stream())
            .flatMap(FolderInputs::pathOf)
            .map(path -> String.valueOf(path.getFileName()))
            .collect(toSet());
    List<Path> aboveAll =
        files.stream()
            .limit(1)
            .flatMap(first -> Stream.iterate(first.getParent(), Objects::nonNull, Path::getParent))
            .filter(above -> files.stream().allMatch(file -> file.startsWith(above)))
            .toList();
    return aboveAll.stream()
        .filter(above -> givenNames.contains(String.valueOf(above.getFileName())))
        .findFirst()
        .or(() -> aboveAll.stream().filter(above -> files.size() > 1).findFirst());
  }

  /** A path from another system names no file here. */
  private static Stream<Path> pathOf(String text) {
    try {
      return Stream.of(Path.of(text));
    } catch (InvalidPathException e) {
      return Stream.empty();
    }
  }
}
