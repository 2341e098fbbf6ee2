package dev.gauntlet.domain.wordle.format;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.wordle.Lexicon;
import dev.gauntlet.api.wordle.WordlePuzzle;
import dev.gauntlet.text.Names;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes instances of a list of answers and the options. A file may state its own options in
 * comments such as {@code # mode=hard}, and have its guesses after a line {@code # guesses}.
 */
public final class PuzzleReader {
  private static final Parameter<String> GUESSES =
      Parameter.file(
          "guesses", "Further words that may be guessed. By default only the answers may.");
  private static final Parameter<String> MODE =
      Parameter.choice(
              "mode",
              List.of("normal", "hard"),
              "In hard mode, greens stay in place and letters shown must be used again.")
          .withDefault("normal");
  private static final Parameter<Integer> MAX_GUESSES =
      Parameter.integer("max-guesses", 1, 100, "A game that takes more is lost, and played on.")
          .withDefault(6);
  private static final Parameter<String> OPENING =
      Parameter.text(
          "opening",
          "WORD|each",
          "The first guess, as a rule of the instance; each makes an instance of every opener.");
  public static final List<Parameter<?>> PARAMETERS = List.of(GUESSES, MODE, MAX_GUESSES, OPENING);

  private static final String GUESSES_FOLLOW = "# guesses";
  private static final Pattern RULE =
      Pattern.compile("#\\h*(mode|max-guesses|opening)\\h*=\\h*(\\S+)");

  private PuzzleReader() {}

  public static String rules(WordlePuzzle puzzle) {
    return "# mode="
        + (puzzle.hard() ? "hard" : "normal")
        + "\n# max-guesses="
        + puzzle.maxGuesses()
        + "\n"
        + puzzle.opening().map(word -> "# opening=" + word + "\n").orElse("");
  }

  public static String lists(Lexicon lexicon) {
    return String.join("\n", lexicon.answers())
        + "\n"
        + GUESSES_FOLLOW
        + "\n"
        + String.join("\n", lexicon.guesses())
        + "\n";
  }

  public static ProblemSet<WordlePuzzle> read(Source source, Options given) {
    List<Line> lines = source.lines().toList();
    int divide =
        (int)
            lines.stream().takeWhile(line -> !line.text().equalsIgnoreCase(GUESSES_FOLLOW)).count();
    WordList answers = new WordList(source.path(), 0);
    if (divide == lines.size()) {
      answers.read(source);
    } else {
      lines.subList(0, divide).forEach(answers::add);
    }
    if (answers.words().isEmpty()) {
      return ProblemSet.of(List.of());
    }
    Options options = withRulesOf(lines, given);
    WordList guesses =
        options
            .find(GUESSES)
            .map(
                path ->
                    source
                        .companion(path)
                        .orElseThrow(() -> new InputException("there is no such file").at(path)))
            .map(file -> new WordList(file.path(), answers.letters()).read(file))
            .orElseGet(
                () -> {
                  WordList own = new WordList(source.path(), answers.letters());
                  lines.subList(divide, lines.size()).forEach(own::add);
                  return own;
                });
    Lexicon lexicon = new Lexicon(answers.words(), guesses.words());
    List<Problem<WordlePuzzle>> problems =
        openings(lexicon, options).stream()
            .map(
                opening ->
                    new Problem<>(
                        opening.orElse(source.stem()),
                        new WordlePuzzle(
                            lexicon,
                            options.get(MODE).equals("hard"),
                            options.get(MAX_GUESSES),
                            opening)))
            .toList();
    return new ProblemSet<>(
        problems, Stream.concat(answers.warnings(), guesses.warnings()).toList());
  }

  private static Options withRulesOf(List<Line> lines, Options given) {
    Map<String, String> values = new HashMap<>();
    for (Line line : lines) {
      Matcher rule = RULE.matcher(line.text());
      if (rule.matches()) {
        line.read(
            () ->
                Names.<Parameter<?>>find("option", rule.group(1), PARAMETERS, Parameter::name)
                    .parse(rule.group(2)));
        values.put(rule.group(1), rule.group(2));
      }
    }
    values.putAll(given.given());
    return new Options(values);
  }

  private static List<Optional<String>> openings(Lexicon lexicon, Options options) {
    Optional<String> opening = options.find(OPENING).map(WordList::normal);
    if (opening.equals(Optional.of("each"))) {
      return lexicon.guesses().stream().map(Optional::of).toList();
    }
    opening.ifPresent(word -> requireGuess(lexicon, word));
    return List.of(opening);
  }

  /** The place of a word among the guesses. */
  public static int requireGuess(Lexicon lexicon, String word) {
    int place = Collections.binarySearch(lexicon.guesses(), word);
    if (place < 0) {
      throw new InputException(
          "'" + Names.shortened(word) + "' is not among the words that may be guessed");
    }
    return place;
  }
}
