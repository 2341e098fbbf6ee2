package dev.gauntlet.contest;

import static java.util.stream.Collectors.toSet;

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
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.SystemUtils;

/** Finds the programs and the inputs in a contest folder. All paths are relative to the folder. */
final class ContestFolder {
  /** The folders that hold no source of the solver. */
  private static final Set<String> OTHER_FOLDERS =
      Set.of(
          "tools",
          "tester",
          "results",
          "target",
          "build",
          "classes",
          "out",
          "venv",
          "node_modules");

  private static final int MAX_DEPTH = 6;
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

  private static final Pattern IMPORT = Pattern.compile("\\s*(import|from|mod|#\\s*include)\\b");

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

  /** The files in a folder and below it that may be the solver's. */
  private Stream<Path> ownFiles(Path folder) {
    Stream<Path> below =
        Stream.ofNullable(resolve(folder).toFile().list())
            .flatMap(Stream::of)
            .sorted()
            .filter(
                name ->
                    !name.startsWith(".")
                        && !OTHER_FOLDERS.contains(name)
                        && !INPUT_FOLDERS.contains(name))
            .map(folder::resolve)
            .filter(path -> Files.isDirectory(resolve(path)) && path.getNameCount() <= MAX_DEPTH);
    return Stream.concat(filesIn(folder.toString()), below.flatMap(this::ownFiles));
  }

  private String textOf(Path file) {
    return Bytes.toText(TextFile.at(resolve(file)).bytes());
  }

  private static boolean isCalled(Path file, Pattern stem) {
    return stem.matcher(FilenameUtils.getBaseName(file.toString())).matches();
  }

  /**
   * The source files that may be the solver. A usual name comes first, then a file that no other
   * imports, and then the newest.
   */
  List<Path> solvers() {
    List<Path> sources =
        Stream.concat(filesIn(""), ownFiles(Path.of("src")))
            .filter(file -> Language.of(file).isPresent())
            .filter(
                file ->
                    Stream.of(SCORER, TESTER, GENERATOR, HELPER)
                        .noneMatch(role -> isCalled(file, role)))
            .toList();
    Set<String> imported =
        sources.stream()
            .flatMap(file -> textOf(file).lines())
            .filter(line -> IMPORT.matcher(line).lookingAt())
            .flatMap(ContestFolder::words)
            .collect(toSet());
    return sources.stream()
        .sorted(
            Comparator.comparing((Path file) -> !isCalled(file, SOLVER))
                .thenComparing(
                    file -> imported.contains(FilenameUtils.getBaseName(file.toString())))
                .thenComparing(file -> Language.of(file).orElseThrow() == Language.SHELL)
                .thenComparing(file -> -resolve(file).toFile().lastModified())
                .thenComparing(file -> Language.of(file).orElseThrow()))
        .toList();
  }

  private static Stream<String> words(String text) {
    return Stream.of(text.split("[^\\w-]+", -1));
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
        .or(() -> Language.of(file).map(language -> language.recipe(file, textOf(file))))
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

  /** A solver's source file, with the project's files that it names, directly or through others. */
  List<String> sourcesOf(Path solver) {
    if (cargoProjectOf(solver).isPresent()) {
      return List.of("Cargo.toml", "src");
    }
    Language language = Language.of(solver).orElseThrow();
    List<Path> sources = new ArrayList<>(List.of(solver));
    List<Path> importable =
        ownFiles(Path.of(""))
            .filter(language::canImport)
            .filter(
                file ->
                    Stream.of(SOLVER, SCORER, TESTER, GENERATOR)
                            .noneMatch(role -> isCalled(file, role))
                        || Language.of(file).isEmpty())
            .toList();
    for (int index = 0; index < sources.size(); index++) {
      Set<String> words = words(textOf(sources.get(index))).collect(toSet());
      importable.stream()
          .filter(file -> !sources.contains(file) && words.contains(moduleName(file)))
          .toList()
          .forEach(sources::add);
    }
    return sources.stream().map(file -> FilenameUtils.separatorsToUnix(file.toString())).toList();
  }

  /** Python and Rust call the main file of a folder by the folder's name. */
  private static String moduleName(Path file) {
    boolean standsForFolder = file.endsWith("__init__.py") || file.endsWith("mod.rs");
    return FilenameUtils.getBaseName(String.valueOf(standsForFolder ? file.getParent() : file));
  }

  Optional<String> inputFolder() {
    return INPUT_FOLDERS.stream()
        .filter(folder -> filesIn(folder).findAny().isPresent())
        .findFirst();
  }

  /** How many numbers all inputs have on their first line; 0 if one has something else there. */
  int leadingNumbers(String inputFolder) {
    return UserFiles.at(root.resolve(inputFolder)).stream()
        .map(file -> textOf(file.toAbsolutePath()).lines().findFirst().orElse("").strip())
        .mapToInt(line -> line.matches("[-\\d.\\h]+") ? line.split("\\h+", -1).length : 0)
        .min()
        .orElse(0);
  }
}
