package dev.gauntlet.experiment;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.plugin.ClassHashes;
import dev.gauntlet.text.ShellWords;
import dev.gauntlet.text.TextFile;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Finds the files that a command uses besides those that stand in it as words of their own. */
public final class UsedFiles {
  private static final Set<String> CLASS_PATH_FLAGS = Set.of("-cp", "-classpath", "--class-path");

  private final List<Path> folders = new ArrayList<>();

  /** The name for the definition, by file. */
  private final Map<Path, String> found = new LinkedHashMap<>();

  private UsedFiles(Path base) {
    folders.add(base.toAbsolutePath());
  }

  /**
   * Finds programs on the PATH, the values of options, the entries of class paths, and the code
   * that a script in the command names, as after {@code sh -c}.
   *
   * @param command the words, with their paths made absolute
   */
  public static Map<Path, String> of(List<String> command, Path base) {
    UsedFiles used = new UsedFiles(base);
    command.stream()
        .map(word -> new File(word.startsWith("-") ? word.substring(word.indexOf('=') + 1) : word))
        .filter(file -> file.isAbsolute() && file.isFile())
        .forEach(file -> used.add(file.toPath()));
    used.addCode(command);
    return used.found;
  }

  private void addCode(List<String> words) {
    String previous = "";
    for (String word : words) {
      if (CLASS_PATH_FLAGS.contains(previous)) {
        addClassPath(word, words);
      } else if (previous.equals("cd")) {
        folders.addAll(candidates(word).filter(Files::isDirectory).toList());
      } else if (!previous.equals(">")) {
        candidates(word).filter(Code::isAt).findFirst().or(() -> onPath(word)).ifPresent(this::add);
        List<String> script = ShellWords.of(word);
        if (script.size() > 1) {
          addCode(script);
        }
      }
      previous = word;
    }
  }

  private Stream<Path> candidates(String word) {
    String path =
        word.replaceFirst(
            "^(~|\\$HOME|\\$\\{HOME})(?=/)",
            Matcher.quoteReplacement(requireNonNullElse(System.getenv("HOME"), "~")));
    return folders.stream().flatMap(folder -> resolve(folder.toString(), path));
  }

  private static Optional<Path> onPath(String word) {
    return Stream.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
        .flatMap(folder -> resolve(folder, word))
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }

  private static Stream<Path> resolve(String folder, String word) {
    try {
      return Stream.of(Path.of(folder).resolve(word).toAbsolutePath());
    } catch (InvalidPathException e) {
      return Stream.empty();
    }
  }

  /**
   * Adds each jar. Of a folder it adds only what the main class uses, since other solvers may lie
   * there too.
   */
  private void addClassPath(String entries, List<String> words) {
    List<Path> classFolders = new ArrayList<>();
    for (String entry : entries.split(File.pathSeparator, -1)) {
      for (Path path :
          candidates(entry.replaceFirst("\\*$", "")).filter(Files::exists).limit(1).toList()) {
        if (entry.endsWith("*")) {
          Stream.ofNullable(path.toFile().list())
              .flatMap(Stream::of)
              .filter(name -> name.endsWith(".jar"))
              .sorted()
              .forEach(name -> addToClassPath(path.resolve(name)));
        } else if (Files.isDirectory(path)) {
          classFolders.add(path);
        } else {
          addToClassPath(path);
        }
      }
    }
    Function<String, Optional<Path>> classFile =
        name ->
            classFolders.stream()
                .flatMap(folder -> resolve(folder.toString(), name))
                .filter(Files::isRegularFile)
                .findFirst();
    for (String word : words) {
      ClassHashes.reachable(
              word, name -> classFile.apply(name).map(file -> TextFile.at(file).bytes()))
          .keySet()
          .forEach(name -> classFile.apply(name).ifPresent(this::addToClassPath));
    }
  }

  private void addToClassPath(Path file) {
    found.putIfAbsent(file.normalize(), "its class path");
  }

  private void add(Path file) {
    if (Files.isReadable(file)) {
      found.putIfAbsent(file.normalize(), String.valueOf(file.getFileName()));
    }
  }
}
