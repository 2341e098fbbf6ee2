package dev.gauntlet.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.plugin.ClassHashes;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.UserFiles;
import dev.gauntlet.process.Commands;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.ShellWords;
import dev.gauntlet.text.TextFile;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds and hashes the files that a command uses: that of a program, a scorer or a tester. */
public final class UsedFiles {
  private static final Set<String> CLASS_PATH_FLAGS = Set.of("-cp", "-classpath", "--class-path");
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)([\\w.-]+)=(.+)");
  private static final Pattern INTERPRETER =
      Pattern.compile(
          "(.*/)?((ba|da|k|z)?sh|[gm]?awk|sed|(python|pypy|perl|ruby|lua|php)[\\d.]*|node|julia|Rscript|source|\\.)");

  /** The folders whose files show the state of the system, and store nothing. */
  private static final List<Path> DEVICE_FOLDERS =
      Stream.of("/dev", "/proc", "/sys").map(Path::of).toList();

  private static final int HASH_DIGITS = 16;

  private final List<Path> folders = new ArrayList<>();

  /** The name for the definition, by file. */
  private final Map<Path, String> found = new LinkedHashMap<>();

  private final Set<Path> interpreted = new HashSet<>();
  private final Set<Path> written = new HashSet<>();

  private UsedFiles(Path base) {
    folders.add(base.toAbsolutePath());
  }

  /**
   * Finds every file that a command names, also within a script as after {@code sh -c}, except
   * those that it redirects output to. Programs on the PATH, class paths and Python modules count
   * too.
   *
   * @param command the words, with their paths made absolute
   */
  public static List<Program.UncopiedFile> of(
      List<String> command, Path base, Function<Path, String> hashOf) {
    UsedFiles used = new UsedFiles(base);
    used.addWords(command);
    return used.found.entrySet().stream()
        .filter(file -> !used.written.contains(file.getKey()))
        .map(
            file ->
                new Program.UncopiedFile(
                    file.getKey(),
                    file.getValue(),
                    hashOf.apply(file.getKey()),
                    used.interpreted.contains(file.getKey()) || CodeFiles.isCode(file.getKey())))
        .toList();
  }

  /** The files of the commands among a set's options, such as its scorer and its tester. */
  public static List<Program.UncopiedFile> ofJudge(InstanceSet<?> set) {
    Map<String, String> with = set.source().with();
    return set.domain().parameters().stream()
        .filter(option -> option.isCommand() && with.containsKey(option.name()))
        .flatMap(
            option ->
                of(
                    Commands.split(requireNonNull(with.get(option.name()))),
                    Path.of(with.getOrDefault(option.folderKey(), "")),
                    Hashes::sha256)
                    .stream())
        .distinct()
        .toList();
  }

  /** The entries that some files add to a definition. */
  public static Map<String, String> contentHashes(List<Program.UncopiedFile> files) {
    Map<String, String> hashes = new LinkedHashMap<>();
    for (Program.UncopiedFile file : files) {
      hashes.merge(
          file.key(),
          file.sha256().substring(0, HASH_DIGITS),
          (one, other) -> Hashes.sha256(one + other).substring(0, HASH_DIGITS));
    }
    return hashes;
  }

  private void addWords(List<String> words) {
    String previous = "";
    boolean followsInterpreter = false;
    for (String word : words) {
      if (previous.equals(">") && word.matches("[|&]")) {
        continue; // The operators >| and >& redirect output as > does.
      }
      if (CLASS_PATH_FLAGS.contains(previous)) {
        addClassPath(word, words);
      } else if (previous.equals("cd")) {
        addFolder(word);
      } else if (previous.equals(">")) {
        candidates(word).map(Path::normalize).forEach(written::add);
      } else {
        if (previous.equals("-m")) {
          addPythonModule(word);
        }
        addWord(word, followsInterpreter);
      }
      followsInterpreter =
          INTERPRETER.matcher(word).matches() || (followsInterpreter && word.startsWith("-"));
      previous = word;
    }
  }

  private void addWord(String word, boolean isInterpreted) {
    Optional<Path> file = fileCalled(word).or(() -> onPath(word));
    file.ifPresent(this::add);
    if (isInterpreted) {
      file.map(Path::normalize).ifPresent(interpreted::add);
    }
    Matcher assignment = ASSIGNMENT.matcher(word);
    if (assignment.matches()) {
      for (String entry : assignment.group(2).split(File.pathSeparator, -1)) {
        fileCalled(entry).ifPresent(this::add);
        if (assignment.group(1).endsWith("PATH")) {
          addFolder(entry);
        }
      }
    }
    List<String> script = ShellWords.of(word);
    if (script.size() > 1) {
      addWords(script);
    }
  }

  private void addFolder(String word) {
    candidates(word)
        .filter(Files::isDirectory)
        .findFirst()
        .ifPresent(folder -> folders.add(0, folder));
  }

  /** Adds the file of a module, or the modules of the package that it belongs to. */
  private void addPythonModule(String name) {
    String top = name.replaceFirst("\\..*", "");
    fileCalled(top + ".py").ifPresent(this::add);
    if (top.matches("[A-Za-z_]\\w*")) {
      candidates(top)
          .filter(Files::isDirectory)
          .limit(1)
          .flatMap(folder -> UserFiles.at(folder).stream())
          .filter(file -> file.toString().endsWith(".py"))
          .forEach(file -> found.putIfAbsent(file.normalize(), "the package " + top));
    }
  }

  private Optional<Path> fileCalled(String word) {
    return candidates(word).filter(Files::isRegularFile).findFirst();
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
    if (Files.isReadable(file)
        && DEVICE_FOLDERS.stream()
            .noneMatch(folder -> file.startsWith(folder) && !file.startsWith("/dev/shm"))) {
      found.putIfAbsent(file.normalize(), String.valueOf(file.getFileName()));
    }
  }
}
