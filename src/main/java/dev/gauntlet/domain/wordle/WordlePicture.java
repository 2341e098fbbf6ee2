package dev.gauntlet.domain.wordle;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.wordle.Lexicon;
import dev.gauntlet.api.wordle.WordlePuzzle;
import dev.gauntlet.domain.wordle.format.WordList;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Describes instances, strategies and games as text, for {@code show}. */
final class WordlePicture {
  private static final int MAX_BAR_LENGTH = 50;
  private static final int MAX_WORDS_LISTED = 12;
  private static final Map<Character, String> ANSI_COLOURS =
      Map.of('G', "\033[1;30;42m", 'Y', "\033[1;30;43m", 'B', "\033[1;37;100m");
  private static final String ANSI_RESET = "\033[0m";

  private WordlePicture() {}

  static String draw(WordlePuzzle puzzle) {
    return "%s and %s to guess, of %s; %s mode, %s at most%s\n"
        .formatted(
            Numbers.counted(puzzle.lexicon().answers().size(), "secret"),
            Numbers.counted(puzzle.lexicon().guesses().size(), "word"),
            Numbers.counted(puzzle.lexicon().letters(), "letter"),
            puzzle.hard() ? "hard" : "normal",
            Numbers.counted(puzzle.maxGuesses(), "turn"),
            puzzle.opening().map(word -> ", opening with " + word).orElse(""));
  }

  /** Shows a strategy's histogram of game lengths, and its hardest secrets. */
  static String summary(WordleJudge strategy) {
    int[] histogram = strategy.histogram();
    int highest = IntStream.of(histogram).max().orElse(1);
    StringBuilder text =
        new StringBuilder(
            "First guess: " + strategy.games().values().iterator().next().get(0) + "\n\n");
    for (int index = 0; index < histogram.length; index++) {
      text.append(
              String.format(
                      Locale.ROOT,
                      "%2d %6d %s",
                      index + 1,
                      histogram[index],
                      "#".repeat((histogram[index] * MAX_BAR_LENGTH + highest - 1) / highest))
                  .stripTrailing())
          .append('\n');
    }
    return text
        + "\nHardest secrets: "
        + strategy.games().values().stream()
            .sorted(comparingInt(game -> -game.size()))
            .limit(MAX_WORDS_LISTED)
            .map(game -> game.get(game.size() - 1) + " (" + game.size() + ")")
            .collect(joining(", "))
        + "\n";
  }

  static String game(WordleJudge strategy, String word) {
    String secret = WordList.normalise(word);
    List<String> game = strategy.games().get(secret);
    if (game == null) {
      throw new InputException("'" + Names.shortened(word) + "' is none of the secrets");
    }
    return game.stream()
        .map(guess -> row(guess, Lexicon.feedback(guess, secret)))
        .collect(joining());
  }

  private static String row(String guess, String colours) {
    int[] letters = guess.codePoints().toArray();
    return IntStream.range(0, letters.length)
            .mapToObj(
                position ->
                    ANSI_COLOURS.get(colours.charAt(position))
                        + " "
                        + Character.toString(Character.toUpperCase(letters[position]))
                        + " "
                        + ANSI_RESET)
            .collect(joining())
        + "  "
        + guess
        + " "
        + colours
        + "\n";
  }

  /**
   * Shows the strategy's next guess. {@code soFar} lists the earlier guesses, each followed by its
   * colours.
   */
  static String next(WordleJudge strategy, String soFar) {
    List<String> words =
        Stream.of(soFar.split("[\\h,;]+"))
            .flatMap(
                word -> isGuess(strategy, word) ? Stream.of(word) : Stream.of(word.split("[:=.]+")))
            .filter(word -> !word.isEmpty())
            .toList();
    if (words.size() % 2 == 1) {
      throw new InputException("give each guess with its colours (B, Y or G), as in 'salet BYBBG'");
    }
    List<List<String>> open = List.copyOf(strategy.games().values());
    StringBuilder rows = new StringBuilder();
    for (int turn = 0; 2 * turn < words.size(); turn++) {
      String guess = WordList.normalise(words.get(2 * turn));
      String colours = words.get(2 * turn + 1).toUpperCase(Locale.ROOT);
      if (turn >= open.get(0).size() || !open.get(0).get(turn).equals(guess)) {
        throw new InputException(
            turn >= open.get(0).size()
                ? "the game is won before '" + guess + "'"
                : "guess %s of this strategy is '%s', not '%s'"
                    .formatted(turn + 1, open.get(0).get(turn), guess));
      }
      open =
          open.stream()
              .filter(game -> Lexicon.feedback(guess, game.get(game.size() - 1)).equals(colours))
              .toList();
      if (open.isEmpty()) {
        throw new InputException(
            "no secret gives '"
                + guess
                + "' the colours "
                + colours
                + " here; they are B for grey, Y and G");
      }
      rows.append(row(guess, colours));
    }
    int turn = words.size() / 2;
    String left =
        open.stream()
                .limit(MAX_WORDS_LISTED)
                .map(game -> game.get(game.size() - 1))
                .collect(joining(" "))
            + (open.size() > MAX_WORDS_LISTED ? " ..." : "");
    return rows
        + (turn == open.get(0).size()
            ? "The game is won.\n"
            : Numbers.counted(open.size(), "secret")
                + " left: "
                + left
                + "\nNext guess: "
                + open.get(0).get(turn)
                + "\n");
  }

  /**
   * Whether the strategy ever plays a word. Such a word is never split, even if it holds {@code =}.
   */
  private static boolean isGuess(WordleJudge strategy, String text) {
    String word = WordList.normalise(text);
    return strategy.games().values().stream().anyMatch(game -> game.contains(word));
  }
}
