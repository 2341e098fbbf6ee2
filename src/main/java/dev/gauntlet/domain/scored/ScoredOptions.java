package dev.gauntlet.domain.scored;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The options of the domain {@code scored}. */
final class ScoredOptions {
  private static final String PROJECT = "project";
  private static final String EMPTY = "empty";

  static final Parameter<String> SCORER =
      Parameter.command("scorer", "Prints the score of {input} and {output}, on either stream.");
  static final Parameter<String> TESTER =
      Parameter.command(
          "tester",
          "For an interactive problem: is put in front of each program's command. It gives the score if there is no scorer.");
  static final Parameter<String> PATTERN =
      Parameter.text(
              "pattern", "REGEX", "Finds the score, as its first group; the last match counts.")
          .withDefault("Score\\s*=\\s*(\\S+)");
  static final Parameter<String> SENSE =
      Parameter.choice("sense", List.of("min", "max"), "Which way scores get better.")
          .withDefault("max");
  static final Parameter<Double> INVALID_SCORE =
      Parameter.decimal(
          "invalid-score",
          -1e18,
          1e18,
          "The score that marks an illegal output. By default it is a 0 that comes with a reason.");
  static final Parameter<String> FEATURES =
      Parameter.text(
          "features", "N,M", "Names for the first numbers of each input, to select and group by.");
  static final Parameter<Integer> SCORER_SECONDS =
      Parameter.integer("scorer-seconds", 1, 86_400, "The time that the scorer may take.")
          .withDefault(60);
  static final Parameter<String> SCORER_FOLDER =
      Parameter.choice(
              "scorer-folder",
              List.of(PROJECT, EMPTY),
              "Where the scorer runs: in the folder where its command was given, one scorer at a time, or in an empty folder of its own.")
          .withDefault(PROJECT);
  static final Parameter<String> TESTER_FOLDER =
      Parameter.choice(
              "tester-folder",
              List.of(PROJECT, EMPTY),
              "Where the tester runs: in the folder where its command was given, or in the empty folder of the run.")
          .withDefault(EMPTY);
  static final Parameter<String> PICTURES =
      Parameter.text(
              "pictures",
              "GLOBS",
              "The files of the scorer or the tester to keep with each run, with spaces between the patterns; or none.")
          .withDefault("*.{svg,html,png,jpg,gif}");
  static final List<Parameter<?>> ALL =
      List.of(
          SCORER,
          TESTER,
          PATTERN,
          SENSE,
          INVALID_SCORE,
          FEATURES,
          SCORER_SECONDS,
          SCORER_FOLDER,
          TESTER_FOLDER,
          PICTURES);

  private ScoredOptions() {}

  static void check(Options options) {
    if (options.find(SCORER).or(() -> options.find(TESTER)).isEmpty()) {
      throw new InputException(
          "the domain scored needs --with scorer='COMMAND {input} {output}', or a tester");
    }
    if (options.find(SCORER).filter(command -> !command.contains("{output}")).isPresent()) {
      throw new InputException("the scorer's command must have {output}, for the file to score");
    }
    try {
      if (Pattern.compile(options.get(PATTERN)).matcher("").groupCount() == 0) {
        throw new InputException("the pattern must have the score in parentheses");
      }
    } catch (PatternSyntaxException e) {
      throw new InputException("the pattern is no regular expression: " + e.getDescription());
    }
    pictureGlobs(options).forEach(ScoredOptions::checkGlob);
  }

  private static void checkGlob(String glob) {
    try {
      FileSystems.getDefault().getPathMatcher("glob:" + glob);
    } catch (PatternSyntaxException e) {
      throw new InputException("'" + glob + "' is no pattern for pictures: " + e.getDescription());
    }
  }

  /** The patterns for pictures. Each is a path whose last name may have wildcards. */
  static List<String> pictureGlobs(Options options) {
    String globs = options.get(PICTURES);
    return globs.equals("none") ? List.of() : List.of(globs.strip().split("\\h+", -1));
  }

  /** The folder in which a command was given, if the option {@code where} says to run it there. */
  static Optional<Path> projectFolder(
      Options options, Parameter<String> command, Parameter<String> where) {
    if (options.get(where).equals(EMPTY)) {
      return Optional.empty();
    }
    Path folder = Path.of(options.given().getOrDefault(command.folderKey(), ""));
    return Optional.of((Files.isDirectory(folder) ? folder : Path.of("")).toAbsolutePath());
  }
}
