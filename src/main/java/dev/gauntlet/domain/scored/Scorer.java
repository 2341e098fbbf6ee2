package dev.gauntlet.domain.scored;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.scored.ScoredInput;
import dev.gauntlet.process.Commands;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.TempFolder;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * The judge: runs the user's scorer on an input and an output. Its failures are thrown, and are not
 * the solver's.
 */
final class Scorer {
  static final Parameter<String> SCORER =
      Parameter.command("scorer", "Prints the score of {input} and {output}, on either stream.");
  static final Parameter<String> TESTER =
      Parameter.command(
          "tester",
          "For an interactive problem: is put in front of each program's command. It gives the score if there is no scorer.");
  static final Parameter<String> SENSE =
      Parameter.choice("sense", List.of("min", "max"), "Which way scores get better.")
          .withDefault("max");
  static final Parameter<Double> INVALID_SCORE =
      Parameter.decimal(
          "invalid-score", -1e18, 1e18, "The score by which the scorer marks an illegal output.");
  static final Parameter<String> FEATURES =
      Parameter.text(
          "features", "N,M", "Names for the first numbers of each input, to select and group by.");
  private static final Parameter<String> PATTERN =
      Parameter.text(
              "pattern", "REGEX", "Finds the score, as its first group; the last match counts.")
          .withDefault("Score\\s*=\\s*(\\S+)");
  private static final Parameter<Integer> SECONDS =
      Parameter.integer("scorer-seconds", 1, 86_400, "The time that the scorer may take.")
          .withDefault(60);
  static final List<Parameter<?>> PARAMETERS =
      List.of(SCORER, TESTER, PATTERN, SENSE, INVALID_SCORE, FEATURES, SECONDS);

  private static final int LONGEST_REPORT = 1 << 20;

  private Scorer() {}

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
  }

  static Optional<MatchResult> lastScore(String text, Options options) {
    return Pattern.compile(options.get(PATTERN), Pattern.MULTILINE)
        .matcher(text)
        .results()
        .reduce((earlier, later) -> later);
  }

  /** What the scorer prints for an answer; with none, the answer ends with the tester's verdict. */
  static String report(ScoredInput input, String answer) {
    return input.options().find(SCORER).map(command -> run(command, input, answer)).orElse(answer);
  }

  static double score(ScoredInput input, String report) {
    return Numbers.parse(
        String.valueOf(
            lastScore(report, input.options())
                .orElseThrow(() -> failure("gave no score", report))
                .group(1)),
        false);
  }

  private static String run(String command, ScoredInput input, String answer) {
    try (TempFolder folder = new TempFolder()) {
      Path in = Files.write(folder.path().resolve("input.txt"), Bytes.fromText(input.text()));
      Path out = Files.write(folder.path().resolve("output.txt"), Bytes.fromText(answer));
      File report = folder.path().resolve("report.txt").toFile();
      Process process =
          new ProcessBuilder(
                  Commands.fill(
                      Commands.split(command),
                      Map.of("input", in.toString(), "output", out.toString())))
              .directory(folder.path().toFile())
              .redirectInput(in.toFile())
              .redirectErrorStream(true)
              .redirectOutput(report)
              .start();
      if (!process.waitFor(input.options().get(SECONDS), TimeUnit.SECONDS)) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        throw failure("took more than " + input.options().get(SECONDS) + " s", tail(report));
      }
      if (process.exitValue() != 0) {
        throw failure("ended with " + ExitStatus.of(process.exitValue()), tail(report));
      }
      return tail(report);
    } catch (IOException e) {
      throw failure("could not be run: " + ErrorMessages.cause(e), "");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw failure("was interrupted", "");
    }
  }

  private static String tail(File file) throws IOException {
    try (InputStream stream = new FileInputStream(file)) {
      stream.skipNBytes(Math.max(0, file.length() - LONGEST_REPORT));
      return new String(stream.readNBytes(LONGEST_REPORT), UTF_8);
    }
  }

  private static InputException failure(String what, String report) {
    return new InputException("the scorer " + what + ExitStatus.afterPrinting(report));
  }
}
