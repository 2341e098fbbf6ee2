package dev.gauntlet.experiment.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Program;
import dev.gauntlet.problems.SetLoader;
import dev.gauntlet.process.CommandPaths;
import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TextFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Reads the outside programs of a batch or a match, and keeps the content of their files. */
final class ProgramPlanner {
  /** What the harness fills in for each run. */
  private static final Set<String> PER_RUN = Set.of("input", "seed", "time_limit_ms", "node_limit");

  private static final long LARGEST_FILE = 256L << 20;

  private final Settings settings;
  private final Map<String, byte[]> contents;
  private final Map<String, List<Assignment>> parameters = new HashMap<>();

  /** The content of each file goes into {@code contents}, under its hash. */
  ProgramPlanner(Settings settings, Map<String, byte[]> contents) {
    this.settings = settings;
    this.contents = contents;
  }

  List<Program> read() {
    List<String> labels =
        settings.all(Setting.PROGRAM).stream()
            .map(value -> value.as(ProgramPlanner::labelled).key())
            .toList();
    for (SettingValue value : settings.all(Setting.PARAM)) {
      Assignment parameter = value.as(Assignment::parse);
      int colon = parameter.key().lastIndexOf(':');
      if (colon < 0) {
        throw value.error(
            "expected "
                + Setting.PARAM.placeholder()
                + ", not '"
                + Names.shortened(value.text())
                + "'");
      }
      String label =
          value.as(
              text ->
                  Names.find("program", parameter.key().substring(0, colon), labels, each -> each));
      parameters
          .computeIfAbsent(label, key -> new ArrayList<>())
          .add(new Assignment(parameter.key().substring(colon + 1), parameter.value()));
    }
    return settings.all(Setting.PROGRAM).stream()
        .flatMap(value -> value.as(text -> swept(labelled(text), value.base())).stream())
        .toList();
  }

  private static Assignment labelled(String text) {
    if (!text.matches("(?s)\\s*[^=\\s][^=]*=.*")) {
      throw new InputException(
          "expected " + Setting.PROGRAM.placeholder() + ", not '" + Names.shortened(text) + "'");
    }
    Assignment program = Assignment.parse(text);
    return new Assignment(Names.printable(program.key()), program.value());
  }

  private List<Program> swept(Assignment program, Path base) {
    List<String> words = Commands.split(program.value());
    List<Assignment> given = parameters.getOrDefault(program.key(), List.of());
    requireMatch(words, given);
    return SolverChoice.combinations(given).stream()
        .map(
            values -> {
              List<Assignment> swept =
                  values.stream().filter(value -> !given.contains(value)).toList();
              List<String> filled =
                  Commands.fill(
                      words,
                      values.stream()
                          .collect(
                              toMap(
                                  Assignment::key, Assignment::value, (earlier, later) -> later)));
              List<String> command = CommandPaths.resolve(filled, base);
              return new Program(
                  program.key() + (swept.isEmpty() ? "" : ":" + SolverChoice.joined(swept)),
                  filled,
                  command,
                  files(filled, command, base));
            })
        .toList();
  }

  /** Braces within a script for an interpreter are the script's own business. */
  private static void requireMatch(List<String> words, List<Assignment> given) {
    Set<String> known = new TreeSet<>(PER_RUN);
    for (Assignment parameter : given) {
      if (!known.add(parameter.key())
          || words.stream()
              .noneMatch(word -> Commands.placeholders(word).contains(parameter.key()))) {
        throw new InputException(
            "the command has no {" + parameter.key() + "} for --param to fill");
      }
    }
    Optional<String> unfilled =
        words.stream()
            .filter(word -> !word.contains(" "))
            .flatMap(word -> Commands.placeholders(word).stream())
            .filter(name -> !known.contains(name))
            .findFirst();
    if (unfilled.isPresent()) {
      throw new InputException(
          "nothing fills {"
              + unfilled.get()
              + "}; give it a value with --param."
              + Names.suggestion(unfilled.get(), known));
    }
  }

  /**
   * A script may need files beside it, so it runs from its copy only if the user has listed its
   * sources. A compiled program that lies under the base folder always does.
   */
  private List<Program.OwnFile> files(List<String> typed, List<String> command, Path base) {
    Path root = base.toAbsolutePath().normalize();
    boolean hasSources = !settings.all(Setting.SOURCE).isEmpty();
    Map<Path, Program.OwnFile> files = new LinkedHashMap<>();
    for (int place = typed.get(0).contains("/") ? 0 : 1; place < command.size(); place++) {
      File file = new File(command.get(place));
      if (file.isAbsolute() && file.isFile() && file.length() <= LARGEST_FILE) {
        Path path = file.toPath();
        boolean isLocal = path.normalize().startsWith(root) && !Files.isSymbolicLink(path);
        boolean isBuilt =
            place == 0
                && (settings.find(Setting.BUILD).isPresent() || (isLocal && !isScript(path)));
        files.put(
            path.normalize(),
            keep(path, root, isBuilt || (hasSources && (place > 0 || isLocal || isScript(path)))));
      }
    }
    for (SettingValue source : settings.all(Setting.SOURCE)) {
      SetLoader.filesAt(source)
          .forEach(
              path ->
                  files.computeIfAbsent(
                      path.toAbsolutePath().normalize(), key -> keep(key, root, false)));
    }
    return List.copyOf(files.values());
  }

  private static boolean isScript(Path file) {
    try (InputStream stream = Files.newInputStream(file)) {
      return Arrays.equals(stream.readNBytes(2), "#!".getBytes(UTF_8));
    } catch (IOException e) {
      throw ErrorMessages.unreadable(file.toString(), e);
    }
  }

  private Program.OwnFile keep(Path file, Path root, boolean runsFromCopy) {
    byte[] bytes = TextFile.at(file).bytes();
    String hash = Hashes.sha256(bytes);
    contents.put(hash, bytes);
    Path whole = file.normalize();
    return new Program.OwnFile(
        file,
        (whole.startsWith(root) ? root : whole.getRoot()).relativize(whole).toString(),
        hash,
        runsFromCopy);
  }
}
