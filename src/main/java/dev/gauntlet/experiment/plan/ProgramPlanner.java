package dev.gauntlet.experiment.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Program;
import dev.gauntlet.experiment.UsedFiles;
import dev.gauntlet.problems.UserFiles;
import dev.gauntlet.process.CommandPaths;
import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.SystemEncoding;
import dev.gauntlet.text.TextFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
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

  private static final long MAX_COPIED_BYTES = 256L << 20;
  private static final long MAX_SOURCE_BYTES = 1L << 30;

  private final Settings settings;
  private final Map<String, byte[]> contents;

  private final Set<String> buildParameters;
  private Map<String, String> lastBuilt = Map.of();
  private final Map<Path, String> hashes = new HashMap<>();

  /** The content of each file goes into {@code contents}, under its hash. */
  ProgramPlanner(Settings settings, List<SolverSpec> specs, Map<String, byte[]> contents) {
    this.settings = settings;
    this.contents = contents;
    buildParameters = Build.parametersOf(settings, specs);
  }

  /** Checks that no build has overwritten the program of an earlier one. */
  void requireNoneRebuilt(List<Program> programs) {
    if (!buildParameters.isEmpty()) {
      programs.forEach(this::requireNotRebuilt);
    }
  }

  /** Expands the sweeps of a program. Returns each program with the values that were filled in. */
  Map<Program, List<Assignment>> programsOf(SolverSpec.Outside spec) {
    Path base = spec.origin().base();
    List<String> words = Commands.split(spec.command());
    requirePlaceholdersMatch(words, spec.options());
    Map<Program, List<Assignment>> programs = new LinkedHashMap<>();
    for (Sweep sweep : Sweep.of(spec.options())) {
      Map<String, String> values = new HashMap<>();
      sweep.values().forEach(value -> values.put(value.key(), value.value()));
      buildFor(values);
      List<String> typed = Commands.fill(words, values);
      typed.forEach(SystemEncoding::require);
      List<String> command = CommandPaths.resolve(typed, base);
      List<Program.OwnFile> files = files(typed, command, base);
      Program program =
          new Program(
              sweep.label(spec.label(), ":"),
              typed,
              command,
              files,
              uncopied(command, base, files));
      if (program.staysAlive()) {
        requireNoValueOfOneRun(program);
      }
      programs.put(program, sweep.values());
    }
    return programs;
  }

  private static void requireNoValueOfOneRun(Program program) {
    Optional<String> name =
        Program.PER_RUN.stream().sorted().filter(program::hasPlaceholder).findFirst();
    if (name.isPresent()) {
      throw new InputException(
          "a program with {keep_alive} starts only once, so it reads %1$s from standard input for each run; leave out {%1$s}"
              .formatted(name.get()));
    }
  }

  /** A build that has parameters runs just before the files of its program are read. */
  private void buildFor(Map<String, String> values) {
    Map<String, String> used = new HashMap<>(values);
    used.keySet().retainAll(buildParameters);
    if (!used.isEmpty() && !used.equals(lastBuilt)) {
      SettingValue build = settings.all(Setting.BUILD).get(0);
      if (used.size() < buildParameters.size()) {
        throw build.error(
            "a program must have all of the build's parameters or none: "
                + String.join(", ", buildParameters));
      }
      Build.run(build, used);
      lastBuilt = used;
      hashes.clear();
    }
  }

  private void requireNotRebuilt(Program program) {
    program
        .codeRunInPlace()
        .forEach(
            (file, hash) -> {
              if (!Hashes.sha256(file).equals(hash)) {
                throw settings
                    .all(Setting.BUILD)
                    .get(0)
                    .error(
                        "a later build has overwritten %s, which '%s' runs; put the parameter into its name"
                            .formatted(file, program.label()));
              }
            });
  }

  /** Braces within a script for an interpreter belong to that script, and are not checked. */
  private void requirePlaceholdersMatch(List<String> words, List<Assignment> given) {
    // A parameter may be called target or keep_alive, and then takes the place of that placeholder.
    Set<String> known = new TreeSet<>(Program.PER_RUN);
    known.remove(Program.TARGET);
    for (Assignment parameter : given) {
      boolean isUsed =
          buildParameters.contains(parameter.key())
              || words.stream()
                  .anyMatch(word -> Commands.placeholders(word).contains(parameter.key()));
      if (!known.add(parameter.key()) || !isUsed) {
        throw new InputException(
            "the command has no {" + parameter.key() + "} for --param to fill");
      }
    }
    known.add(Program.KEEP_ALIVE);
    if (settings.find(Setting.TARGET).isPresent()) {
      known.add(Program.TARGET);
    }
    Optional<String> unfilled =
        words.stream()
            .filter(word -> !word.contains(" "))
            .flatMap(word -> Commands.placeholders(word).stream())
            .filter(name -> !known.contains(name))
            .findFirst();
    if (unfilled.equals(Optional.of(Program.TARGET))) {
      throw new InputException("nothing fills {target}; give --target");
    }
    if (unfilled.isPresent()) {
      throw new InputException(
          "nothing fills {"
              + unfilled.get()
              + "}; give it a value with --param."
              + Names.suggestion(unfilled.get(), known));
    }
  }

  /**
   * The files to copy. A script may need the files beside it, so it runs from its copy only if the
   * user has listed its sources. A compiled program under the base folder always runs from its
   * copy.
   */
  private List<Program.OwnFile> files(List<String> typed, List<String> command, Path base) {
    Path root = base.toAbsolutePath().normalize();
    boolean hasSources = !settings.all(Setting.SOURCE).isEmpty();
    Map<Path, Program.OwnFile> files = new LinkedHashMap<>();
    for (int index = typed.get(0).contains("/") ? 0 : 1; index < command.size(); index++) {
      File file = new File(command.get(index));
      if (file.isAbsolute() && file.isFile() && file.length() <= MAX_COPIED_BYTES) {
        Path path = file.toPath();
        boolean isLocal = path.normalize().startsWith(root) && !Files.isSymbolicLink(path);
        boolean isBuilt =
            index == 0
                && (settings.find(Setting.BUILD).isPresent() || (isLocal && !isScript(path)));
        files.put(
            path.normalize(),
            keep(path, root, isBuilt || (hasSources && (index > 0 || isLocal || isScript(path)))));
      }
    }
    for (SettingValue source : settings.all(Setting.SOURCE)) {
      sourceFiles(source)
          .forEach(
              path ->
                  files.computeIfAbsent(
                      path.toAbsolutePath().normalize(), key -> keep(key, root, false)));
    }
    return List.copyOf(files.values());
  }

  private static List<Path> sourceFiles(SettingValue source) {
    List<Path> files = UserFiles.sourcesAt(source.path());
    if (files.isEmpty()) {
      throw source.error("the folder '" + source.path() + "' holds no file");
    }
    if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_SOURCE_BYTES) {
      throw source.error(
          "'"
              + source.text()
              + "' is larger than the limit of 1 GB; name only the folders that hold code");
    }
    return files;
  }

  private List<Program.UncopiedFile> uncopied(
      List<String> command, Path base, List<Program.OwnFile> copied) {
    Set<Path> named =
        copied.stream()
            .filter(file -> command.contains(file.original().toString()))
            .map(file -> file.original().normalize())
            .collect(toSet());
    return UsedFiles.of(command, base, file -> hashes.computeIfAbsent(file, Hashes::sha256))
        .stream()
        .filter(file -> !named.contains(file.path()))
        .toList();
  }

  private static boolean isScript(Path file) {
    try (InputStream stream = Files.newInputStream(file)) {
      return Arrays.equals(stream.readNBytes(2), "#!".getBytes(UTF_8));
    } catch (IOException e) {
      throw ErrorMessages.unreadable(file.toString(), e);
    }
  }

  private Program.OwnFile keep(Path file, Path root, boolean runsFromCopy) {
    Path whole = file.normalize();
    String hash = hashes.get(whole);
    if (hash == null || !contents.containsKey(hash)) {
      byte[] bytes = TextFile.at(file).bytes();
      hash = Hashes.sha256(bytes);
      contents.put(hash, bytes);
      hashes.put(whole, hash);
    }
    return new Program.OwnFile(
        file,
        (whole.startsWith(root) ? root : whole.getRoot()).relativize(whole).toString(),
        hash,
        runsFromCopy);
  }
}
