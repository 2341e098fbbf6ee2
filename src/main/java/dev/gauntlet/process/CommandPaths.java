package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TextFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/** Finds the program and the files that the words of a command name. */
public final class CommandPaths {
  private static final Pattern SCRIPT =
      Pattern.compile("[\\w./-]+\\.(py|sh|rb|js|pl|lua|jl|R|java)");
  private static final Pattern NUMBER = Pattern.compile("[\\d.]*\\d");
  private static final Pattern INTERPRETER = Pattern.compile("#! *(\\S+)[^\\r\\n]*(\\r?)");
  private static final Set<String> CLASS_PATH_FLAGS = Set.of("-cp", "-classpath", "--class-path");
  private static final int MAX_FIRST_LINE_BYTES = 256;
  private static final int HASH_DIGITS = 12;

  private CommandPaths() {}

  /**
   * Resolves the words of a command, so that the command can run in any folder. The program is
   * looked up. Each word that names an existing path, relative to {@code base}, is made absolute.
   */
  public static List<String> resolve(List<String> words, Path base) {
    List<String> resolved = new ArrayList<>(List.of(executable(words.get(0), base).toString()));
    if (words.size() > 1
        && isOnPath(Path.of(resolved.get(0)))
        && SCRIPT.matcher(words.get(1)).matches()
        && existing(words.get(1), base).isEmpty()) {
      throw new InputException("there is no script '" + words.get(1) + "'");
    }
    for (int index = 1; index < words.size(); index++) {
      String word = words.get(index);
      resolved.add(
          CLASS_PATH_FLAGS.contains(words.get(index - 1))
              ? classPath(word, base)
              : argument(word, base));
    }
    return resolved;
  }

  private static String argument(String word, Path base) {
    int value = startOfValue(word);
    return existing(word.substring(value), base)
        .filter(path -> !NUMBER.matcher(word.substring(value)).matches())
        .map(path -> word.substring(0, value) + path)
        .orElse(word);
  }

  /** Makes a class path absolute. Every entry is a path, even a bare word or {@code lib/*}. */
  private static String classPath(String entries, Path base) {
    return Stream.of(entries.split(File.pathSeparator, -1))
        .map(
            entry ->
                new File(entry).isAbsolute()
                    ? entry
                    : base.toAbsolutePath() + File.separator + entry)
        .collect(joining(File.pathSeparator));
  }

  /**
   * Describes a resolved command by the content of its files, so that the description stays the
   * same when the files move. Each path is shortened to its last name, and the hash of each file is
   * added. A program on the PATH belongs to the machine, so its hash is not added.
   */
  public static String byContent(String command) {
    List<String> words = new ArrayList<>();
    for (String word : Commands.split(command)) {
      int value = startOfValue(word);
      File file = new File(word.substring(value));
      boolean isOwn = file.isFile() && !(words.isEmpty() && isOnPath(file.toPath()));
      words.add(
          file.isAbsolute() && file.exists()
              ? word.substring(0, value) + file.getName() + (isOwn ? "@" + hashOf(file) : "")
              : word);
    }
    return Commands.quoted(words);
  }

  private static String hashOf(File file) {
    return Hashes.sha256(TextFile.at(file.toPath()).bytes()).substring(0, HASH_DIGITS);
  }

  /** The index after the equals sign in a word such as {@code --map=a.txt}, and otherwise 0. */
  private static int startOfValue(String word) {
    return word.startsWith("-") ? word.indexOf('=') + 1 : 0;
  }

  private static boolean isOnPath(Path program) {
    return foldersOfPath().anyMatch(folder -> folder.toAbsolutePath().equals(program.getParent()));
  }

  private static Stream<Path> foldersOfPath() {
    return Stream.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
        .map(Path::of);
  }

  /**
   * Returns the file or folder that a word names. A bare word (one with no slash or dot) that
   * matches a folder's name is not treated as a path.
   */
  private static Optional<Path> existing(String word, Path base) {
    try {
      Path path = base.resolve(word).toAbsolutePath();
      return Optional.of(path)
          .filter(
              found ->
                  !word.isEmpty()
                      && (Files.isRegularFile(found)
                          || (Files.exists(found) && word.matches(".*[/.].*"))));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private static Path executable(String name, Path base) {
    if (name.contains("/") || name.contains(File.separator)) {
      Path file =
          fileNames(name, SystemUtils.IS_OS_WINDOWS)
              .flatMap(each -> existing(each, base).stream())
              .filter(Files::isRegularFile)
              .findFirst()
              .orElseThrow(() -> new InputException("there is no program '" + name + "'"));
      if (!Files.isExecutable(file)) {
        throw new InputException(
            "'" + name + "' is not executable; chmod +x it, or name its interpreter first");
      }
      requireInterpreter(file);
      return file;
    }
    return foldersOfPath()
        .flatMap(
            folder ->
                fileNames(name, SystemUtils.IS_OS_WINDOWS)
                    .flatMap(file -> existing(file, folder).stream()))
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "there is no program '"
                        + name
                        + "' on the PATH"
                        + (existing(name, base).isPresent() ? "; write ./" + name : "")));
  }

  /**
   * The file names that a program's name may stand for. Windows users often omit the extension,
   * such as {@code .exe}.
   */
  static Stream<String> fileNames(String name, boolean isWindows) {
    return isWindows
        ? Stream.of(".exe", ".cmd", ".bat", "").map(ending -> name + ending)
        : Stream.of(name, name + ".exe");
  }

  /**
   * Refuses a script whose first line names no usable interpreter, or has a Windows line end.
   * Without this check, the system would report that the script itself is missing.
   */
  private static void requireInterpreter(Path program) {
    Matcher first;
    try (InputStream stream = Files.newInputStream(program)) {
      first = INTERPRETER.matcher(new String(stream.readNBytes(MAX_FIRST_LINE_BYTES), UTF_8));
    } catch (IOException e) {
      return; // A program need not be readable.
    }
    if (first.lookingAt()) {
      Line line = new Line(program.toString(), 1, "");
      if (!first.group(2).isEmpty()) {
        throw line.error("a script cannot start with Windows line ends; save it with LF");
      }
      if (!new File(first.group(1)).canExecute()) {
        throw line.error("there is no interpreter '" + Names.printable(first.group(1)) + "'");
      }
    }
  }
}
