package dev.gauntlet.domain.wordle.format;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.wordle.Lexicon;
import dev.gauntlet.api.wordle.WordlePuzzle;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes instances from a word file and the options, and writes an instance back as text. A file may
 * state options in comments such as {@code # mode=hard}. The user's options override those.
 */
public final class PuzzleReader {
  private static final Parameter<String> GUESSES =
      Parameter.file(
          "guesses", "Further words that may be guessed. By default only the answers may.");
  private static final Parameter<String> MODE =
      Parameter.choice(
              "mode",
              List.of("normal", "hard"),
              "In hard mode, green letters stay in position, and yellow letters must be used again.")
          .withDefault("normal");
  private static final Parameter<Integer> MAX_GUESSES =
      Parameter.integer(
              "max-guesses", 1, 100, "A longer game counts as lost, but is played to its end.")
          .withDefault(6);
  private static final Parameter<String> OPENING =
      Parameter.text(
          "opening",
          "WORD|each",
          "Fixes the first guess. The value each makes one instance per word.");

  /** All options of the domain. */
  public static final List<Parameter<?>> PARAMETERS =
      List.of(GUESSES, MODE, MAX_GUESSES, OPENING, WordFormats.FORMAT);

  static final String GUESSES_HEADING = "# guesses";
  static final Pattern STATED_OPTION =
      Pattern.compile("(?i)#++\\h*+(mode|max[\\h_-]?guesses|opening)\\h*+[=:]\\h*+(.+)");

  private PuzzleReader() {}

  /** Writes an instance's options as comments. This text is part of its fingerprint. */
  public static String rules(WordlePuzzle puzzle) {
    return "# mode="
        + (puzzle.hard() ? "hard" : "normal")
        + "\n# max-guesses="
        + puzzle.maxGuesses()
        + "\n"
        + puzzle.opening().map(word -> "# opening=" + word + "\n").orElse("");
  }

  /** Writes both word lists. This text is part of an instance's fingerprint. */
  public static String lists(Lexicon lexicon) {
    return String.join("\n", lexicon.answers())
        + "\n"
        + GUESSES_HEADING
        + "\n"
        + String.join("\n", lexicon.guesses())
        + "\n";
  }

  /** Reads a problem file. */
  public static ProblemSet<WordlePuzzle> read(Source source, Options given) {
    WordFile file = WordFormats.readSecrets(source, given);
    if (file.allWords().isEmpty()) {
      return ProblemSet.of(List.of());
    }
    List<String> warnings = new ArrayList<>(file.allWarnings(source.path()).toList());
    Options options = withStatedOptions(source, given, warnings);
    Lexicon lexicon = lexicon(source, file, options, warnings);
    boolean hard = options.get(MODE).equals("hard");
    int maxGuesses = options.get(MAX_GUESSES);
    return new ProblemSet<>(
        openings(lexicon, options).stream()
            .map(
                opening ->
                    new Problem<>(
                        opening.orElse(source.stem()),
                        new WordlePuzzle(lexicon, hard, maxGuesses, opening)))
            .toList(),
        notes(source, lexicon),
        warnings);
  }

  private static Lexicon lexicon(
      Source source, WordFile file, Options options, List<String> warnings) {
    // If a file has only guesses, then that heading is its title, and they are the secrets.
    boolean hasBothLists = !file.secrets().words().isEmpty() && !file.guesses().words().isEmpty();
    WordList secrets = file.secrets().words().isEmpty() ? file.guesses() : file.secrets();
    if (hasBothLists && !file.guesses().letters().equals(secrets.letters())) {
      throw new InputException(
              "the guesses have %s letters, but the secrets have %s"
                  .formatted(
                      file.guesses().letters().orElseThrow(), secrets.letters().orElseThrow()))
          .at(source.path());
    }
    Optional<String> path = options.find(GUESSES);
    if (path.isEmpty()) {
      return new Lexicon(secrets.words(), file.guesses().words());
    }
    if (hasBothLists) {
      warnings.add(source.path() + ": its own guesses are replaced by those of " + path.get());
    }
    Source companion =
        source
            .companion(path.get())
            .orElseThrow(() -> new InputException("there is no such file").at(path.get()));
    if (companion.lines().findAny().isEmpty()) {
      return new Lexicon(secrets.words(), List.of());
    }
    WordFile guesses = WordFormats.readGuesses(companion, options, secrets.letters());
    guesses.allWarnings(companion.path()).forEach(warnings::add);
    return new Lexicon(secrets.words(), guesses.allWords());
  }

  /** Names the symbols among the letters, because they may be stray punctuation. */
  private static List<String> notes(Source source, Lexicon lexicon) {
    String symbols =
        lexicon.guesses().stream()
            .flatMapToInt(String::codePoints)
            .distinct()
            .sorted()
            .mapToObj(Character::toString)
            .filter(symbol -> !WordList.hasOnlyLetters(symbol))
            .collect(joining());
    return symbols.isEmpty()
        ? List.of()
        : List.of(source.path() + ": these symbols count as letters: " + Names.shortened(symbols));
  }

  private static Options withStatedOptions(Source source, Options given, List<String> warnings) {
    Map<String, String> values = new HashMap<>();
    Map<String, String> unused = new TreeMap<>();
    WordFile.lines(source)
        .forEach(
            line -> {
              Matcher stated = STATED_OPTION.matcher(line.text());
              if (!stated.matches()) {
                return;
              }
              Parameter<?> option =
                  switch (stated.group(1).toLowerCase(Locale.ROOT)) {
                    case "mode" -> MODE;
                    case "opening" -> OPENING;
                    default -> MAX_GUESSES;
                  };
              String value = stated.group(2);
              if (value.matches("\\S+")) {
                line.read(() -> option.parse(value));
                values.put(option.name(), value);
              } else {
                unused.putIfAbsent(
                    option.name(),
                    line.error(
                            "this comment does not set "
                                + option.name()
                                + ", because its value is not one word")
                        .getMessage());
              }
            });
    warnings.addAll(unused.values());
    values.putAll(given.given());
    return new Options(values);
  }

  private static List<Optional<String>> openings(Lexicon lexicon, Options options) {
    Optional<String> opening = options.find(OPENING).map(WordList::normalise);
    if (opening.equals(Optional.of("each"))) {
      return lexicon.guesses().stream().map(Optional::of).toList();
    }
    opening.ifPresent(word -> requireGuess(lexicon, word));
    return List.of(opening);
  }

  /** Returns the index of a word among the guesses, and refuses a word that is not one of them. */
  public static int requireGuess(Lexicon lexicon, String word) {
    int index = Collections.binarySearch(lexicon.guesses(), word);
    if (index < 0) {
      throw new InputException(
          "'" + Names.shortened(word) + "' is not among the words that may be guessed");
    }
    return index;
  }
}
