package dev.gauntlet.contest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.problems.UserFiles;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TextFile;
import dev.gauntlet.text.Toml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.SystemUtils;

/** Finds the programs and the inputs in a contest folder. All paths are relative to the folder. */
final class ContestFolder {
  private static final List<String> SOLVER_FOLDERS = List.of("", "src", "src/bin");
  private static final List<String> TOOL_FOLDERS =
      List.of("tools/src/bin", "tools", "", "tools/target/release");
  private static final List<String> INPUT_FOLDERS =
      List.of("tools/in", "in", "input", "inputs", "cases", "tests", "seeds");

  private static final Pattern SOLVER = Pattern.compile("(?i)main|solve|solver|solution|sol|a");
  static final Pattern SCORER =
      Pattern.compile("(?i)vis|visuali[sz]er?|scorer?|judge|check(er)?|eval(uate|uator)?");
  static final Pattern TESTER = Pattern.compile("(?i)tester|interactor");
  static final Pattern GENERATOR = Pattern.compile("(?i)gen(erate|erator)?");

  /** The source of a Topcoder tester, and helpers that contestants often keep beside a solver. */
  private static final Pattern HELPER =
      Pattern.compile(".+(Tester|Vis)|(?i:run|test|build|lib|mod|optimi[sz]e|tune)");

  private final Path root;

  ContestFolder(Path root) {
    this.root = root;
  }

  Path resolve(Path path) {
    return root.resolve(path);
  }

  /** The files directly in a folder, in natural order. */
  Stream<Path> filesIn(String folder) {
    return Stream.ofNullable(root.resolve(folder).toFile().list())
        .flatMap(Stream::of)
        .filter(name -> !name.startsWith("."))
        .sorted(Names.NATURAL_ORDER)
        .map(name -> Path.of(folder).resolve(name))
        .filter(file -> Files.isRegularFile(resolve(file)));
  }

  private static boolean isCalled(Path file, Pattern stem) {
    return stem.matcher(FilenameUtils.getBaseName(file.toString())).matches();
  }

  /**
   * The source files that may be the solver. A usual name comes first, and then the newest file.
   */
  List<Path> solvers() {
    return SOLVER_FOLDERS.stream()
        .flatMap(this::filesIn)
        .filter(file -> Language.of(file).isPresent())
        .filter(
            file ->
                Stream.of(SCORER, TESTER, GENERATOR, HELPER)
                    .noneMatch(role -> isCalled(file, role)))
        .sorted(
            Comparator.comparing((Path file) -> !isCalled(file, SOLVER))
                .thenComparing(file -> Language.of(file).orElseThrow() == Language.SHELL)
                .thenComparing(file -> -resolve(file).toFile().lastModified())
                .thenComparing(file -> Language.of(file).orElseThrow()))
        .toList();
  }

  /** The contest's own program with one of some names: a source file, or else an executable. */
  Optional<Recipe> tool(Pattern names) {
    return TOOL_FOLDERS.stream()
        .flatMap(this::filesIn)
        .filter(file -> isCalled(file, names))
        .filter(file -> Language.of(file).isPresent() || isExecutable(file))
        .findFirst()
        .map(this::recipe);
  }

  private boolean isExecutable(Path file) {
    return FilenameUtils.getExtension(file.toString())
            .equals(SystemUtils.IS_OS_WINDOWS ? "exe" : "")
        && Files.isExecutable(resolve(file));
  }

  Recipe recipe(Path file) {
    return cargoProjectOf(file)
        .map(project -> cargoRecipe(project, file))
        .or(() -> Language.of(file).map(language -> language.recipe(file)))
        .orElseGet(
            () ->
                new Recipe(
                    List.of(), List.of("./" + FilenameUtils.separatorsToUnix(file.toString()))));
  }

  private Optional<Path> cargoProjectOf(Path file) {
    return Stream.of(Path.of("tools"), Path.of(""))
        .filter(
            project ->
                file.startsWith(project.resolve("src"))
                    && Language.of(file).equals(Optional.of(Language.RUST)))
        .filter(project -> Files.isRegularFile(resolve(project.resolve("Cargo.toml"))))
        .findFirst();
  }

  /** Cargo names a binary after its {@code [[bin]]} entry, its package for main.rs, or its file. */
  private Recipe cargoRecipe(Path project, Path source) {
    JsonNode manifest = new Toml(TextFile.at(resolve(project.resolve("Cargo.toml")))).root();
    String name =
        manifest
            .path("bin")
            .valueStream()
            .filter(bin -> project.resolve(bin.path("path").asText()).normalize().equals(source))
            .map(bin -> bin.path("name").asText())
            .findFirst()
            .orElse(
                source.equals(project.resolve("src/main.rs"))
                    ? manifest.path("package").path("name").asText()
                    : FilenameUtils.getBaseName(source.toString()));
    String folder = project.toString().isEmpty() ? "" : project + "/";
    List<String> build =
        new ArrayList<>(
            List.of("cargo", "build", "--release", "--quiet", "--target-dir", folder + "target"));
    build.addAll(
        folder.isEmpty()
            ? List.of("--bin", name)
            : List.of("--manifest-path", folder + "Cargo.toml"));
    return new Recipe(build, List.of("./" + folder + "target/release/" + name));
  }

  /** A solver's source file, with the files beside it that it names, directly or through others. */
  List<String> sourcesOf(Path solver) {
    if (cargoProjectOf(solver).isPresent()) {
      return List.of("Cargo.toml", "src");
    }
    Language language = Language.of(solver).orElseThrow();
    List<Path> sources = new ArrayList<>(List.of(solver));
    for (int index = 0; index < sources.size(); index++) {
      Set<String> words =
          new HashSet<>(
              List.of(
                  Bytes.toText(TextFile.at(resolve(sources.get(index))).bytes())
                      .split("[^\\w-]+", -1)));
      filesIn(FilenameUtils.getPath(solver.toString()))
          .filter(file -> language.canImport(file) && !sources.contains(file))
          .filter(file -> words.contains(FilenameUtils.getBaseName(file.toString())))
          .filter(
              file ->
                  Stream.of(SOLVER, SCORER, TESTER, GENERATOR)
                          .noneMatch(role -> isCalled(file, role))
                      || Language.of(file).isEmpty())
          .toList()
          .forEach(sources::add);
    }
    return sources.stream().map(file -> FilenameUtils.separatorsToUnix(file.toString())).toList();
  }

  Optional<String> inputFolder() {
    return INPUT_FOLDERS.stream()
        .filter(folder -> filesIn(folder).findAny().isPresent())
        .findFirst();
  }

  /** How many numbers all inputs have on their first line; 0 if one has something else there. */
  int leadingNumbers(String inputFolder) {
    return UserFiles.at(root.resolve(inputFolder)).stream()
        .map(file -> Bytes.toText(TextFile.at(file).bytes()).lines().findFirst().orElse("").strip())
        .mapToInt(line -> line.matches("[-\\d.\\h]+") ? line.split("\\h+", -1).length : 0)
        .min()
        .orElse(0);
  }
}
