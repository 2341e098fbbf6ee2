package dev.gauntlet.contest;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** The languages whose source files are recognised, and how each is built and started. */
enum Language {
  CPP(List.of("cpp", "cc", "cxx"), List.of("h", "hpp", "hh")),
  C(List.of("c"), List.of("h")),
  RUST(List.of("rs"), List.of("rs")),
  JAVA(List.of("java"), List.of("java")),
  PYTHON(List.of("py"), List.of("py")),
  SHELL(List.of("sh"), List.of());

  private static final Pattern JAVA_PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

  @SuppressWarnings("ImmutableEnumChecker") // A List.of is immutable.
  private final List<String> endings;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> importedEndings;

  Language(List<String> endings, List<String> importedEndings) {
    this.endings = endings;
    this.importedEndings = importedEndings;
  }

  static Optional<Language> of(Path file) {
    return Stream.of(values())
        .filter(each -> FilenameUtils.isExtension(file.toString(), each.endings))
        .findFirst();
  }

  /** Whether a source file in this language can include or import a file. */
  boolean canImport(Path file) {
    return FilenameUtils.isExtension(file.toString(), importedEndings);
  }

  /** How a source file that stands alone is built and started. */
  Recipe recipe(Path source, String text) {
    String file = FilenameUtils.separatorsToUnix(source.toString());
    String stem = FilenameUtils.removeExtension(file);
    String binary = stem + ".out";
    List<String> startBinary = List.of("./" + binary);
    String argument = file.startsWith("-") ? "./" + file : file;
    return switch (this) {
      case CPP ->
          new Recipe(List.of("g++", "-std=c++20", "-O2", "-o", binary, argument), startBinary);
      case C -> new Recipe(List.of("gcc", "-O2", "-o", binary, argument, "-lm"), startBinary);
      case RUST ->
          new Recipe(List.of("rustc", "--edition=2021", "-O", "-o", binary, argument), startBinary);
      case JAVA -> javaRecipe(argument, text);
      case PYTHON -> new Recipe(List.of(), List.of("python3", argument));
      case SHELL -> new Recipe(List.of(), List.of("bash", argument));
    };
  }

  /** The source of a class lies in the folders that its package names. */
  private static Recipe javaRecipe(String file, String text) {
    String prefix =
        JAVA_PACKAGE
            .matcher(text)
            .results()
            .findFirst()
            .map(name -> name.group(1) + ".")
            .orElse("");
    String root =
        StringUtils.substringBeforeLast(
            "./" + FilenameUtils.getPath(file), prefix.replace('.', '/'));
    return new Recipe(
        List.of("javac", "-d", "classes", "-sourcepath", root, file),
        List.of("java", "-Xmx1g", "-cp", "./classes", prefix + FilenameUtils.getBaseName(file)));
  }
}
