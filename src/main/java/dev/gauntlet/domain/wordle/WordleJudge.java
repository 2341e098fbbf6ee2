package dev.gauntlet.domain.wordle;

import static java.util.stream.Collectors.toCollection;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.wordle.Lexicon;
import dev.gauntlet.api.wordle.WordlePuzzle;
import dev.gauntlet.domain.wordle.format.JavaScriptValue;
import dev.gauntlet.domain.wordle.format.PuzzleReader;
import dev.gauntlet.domain.wordle.format.WordList;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The Wordle judge. It replays an answer game by game on plain strings.
 *
 * <p>An answer is a {@link JsonStrategy}, or has one line per game. Such a line lists the guesses
 * with commas between them, or belongs to one of Selby's indented trees, as in {@code courd BBBBB2
 * whiff GGGGG3}. A line of a tree leaves out the first turns that it shares with the line above.
 */
final class WordleJudge {
  static final String GAMES_IN = "games_in_";

  private static final Pattern TURN = Pattern.compile("(?i)([BYG]+)(\\d{1,3})");

  private final WordlePuzzle puzzle;
  private final Map<String, List<String>> games = new TreeMap<>();

  /** The guess that the strategy makes after each sequence of feedback. */
  private final Map<String, String> nextGuesses = new HashMap<>();

  /**
   * Replays an answer.
   *
   * @throws InputException with the line and the cause, if it is no valid strategy
   */
  WordleJudge(WordlePuzzle puzzle, String answer) {
    this.puzzle = puzzle;
    if (JavaScriptValue.resembles(answer)) {
      replayTree(JsonStrategy.parse(answer));
    } else {
      replayLines(answer);
    }
  }

  private void replayTree(JsonStrategy tree) {
    for (String secret : puzzle.lexicon().answers()) {
      try {
        replay(tree.play(puzzle.lexicon(), secret));
      } catch (InputException e) {
        throw e.at("the secret '" + secret + "'");
      }
    }
  }

  private void replayLines(String answer) {
    List<String> game = List.of();
    int number = 0;
    for (String line : answer.lines().toList()) {
      number++;
      try {
        if (!line.isBlank()) {
          game = parse(line.strip(), game);
          replay(game);
        }
      } catch (InputException e) {
        throw e.at("line " + number);
      }
    }
    List<String> missing =
        puzzle.lexicon().answers().stream().filter(secret -> !games.containsKey(secret)).toList();
    if (!missing.isEmpty()) {
      throw new InputException(
          "no game for "
              + Numbers.counted(missing.size(), "secret")
              + ", the first '"
              + missing.get(0)
              + "'");
    }
  }

  private List<String> parse(String line, List<String> above) {
    List<String> words = new ArrayList<>(List.of(line.split("\\h*[,;]\\h*|\\h+")));
    if (words.isEmpty() || !isTurn(words.get(words.size() - 1))) {
      return words.stream().map(this::guess).toList();
    }
    Matcher first = TURN.matcher(words.get(0));
    if (isTurn(words.get(0))
        && first.matches()
        && Integer.parseInt(first.group(2)) >= 1
        && Integer.parseInt(first.group(2)) <= above.size()) {
      words.add(0, above.get(Integer.parseInt(first.group(2)) - 1));
    }
    List<String> game = new ArrayList<>(above);
    for (int index = 0; index < words.size(); index += 2) {
      Matcher turn = TURN.matcher(index + 1 < words.size() ? words.get(index + 1) : "");
      int number = turn.matches() ? Integer.parseInt(turn.group(2)) : 0;
      if (number < 1 || number > game.size() + 1 || (index > 0 && number <= game.size())) {
        throw new InputException(
            "expected the colours and the number of the turn after '"
                + Names.shortened(words.get(index))
                + "'");
      }
      game.subList(number - 1, game.size()).clear();
      game.add(guess(words.get(index)));
      String actual =
          Lexicon.feedback(
              game.get(number - 1), guess(words.get(words.size() - 2 + words.size() % 2)));
      if (!actual.equalsIgnoreCase(turn.group(1))) {
        throw new InputException(
            "'" + words.get(index) + "' gets " + actual + ", not " + turn.group(1));
      }
    }
    return game;
  }

  /**
   * Whether a text is colours and a turn number. It is then longer than a word, which may have
   * digits too.
   */
  private boolean isTurn(String text) {
    return text.length() != puzzle.lexicon().letters() && TURN.matcher(text).matches();
  }

  private String guess(String text) {
    String word = WordList.normalise(text);
    PuzzleReader.requireGuess(puzzle.lexicon(), word);
    return word;
  }

  private void replay(List<String> game) {
    String secret = game.isEmpty() ? "" : game.get(game.size() - 1);
    if (Collections.binarySearch(puzzle.lexicon().answers(), secret) < 0) {
      throw new InputException("a game must end in a secret, and '" + secret + "' is none");
    }
    if (games.put(secret, game) != null || game.indexOf(secret) < game.size() - 1) {
      throw new InputException("the secret '" + secret + "' has been found before");
    }
    if (puzzle.opening().isPresent() && !game.get(0).equals(puzzle.opening().get())) {
      throw new InputException("the first guess must be '" + puzzle.opening().get() + "'");
    }
    String colours = "";
    for (int turn = 0; turn < game.size(); turn++) {
      String guess = game.get(turn);
      String earlierGuess = nextGuesses.putIfAbsent(colours, guess);
      if (earlierGuess != null && !earlierGuess.equals(guess)) {
        throw new InputException(
            "guess %s is '%s', but '%s' in a game with the same colours so far; a strategy may not peek"
                .formatted(turn + 1, guess, earlierGuess));
      }
      if (puzzle.hard() && turn > 0 && !keepsHints(guess, game.get(turn - 1), secret)) {
        throw new InputException(
            "'%s' breaks hard mode after '%s' got %s"
                .formatted(
                    guess, game.get(turn - 1), Lexicon.feedback(game.get(turn - 1), secret)));
      }
      colours += Lexicon.feedback(guess, secret);
    }
  }

  /**
   * Whether a guess obeys hard mode. Only the previous guess is checked, because its hints include
   * all earlier ones.
   */
  private static boolean keepsHints(String guess, String previous, String secret) {
    String colours = Lexicon.feedback(previous, secret);
    int[] shown = previous.codePoints().toArray();
    int[] letters = guess.codePoints().toArray();
    List<Integer> unused = guess.codePoints().boxed().collect(toCollection(ArrayList::new));
    for (int index = 0; index < shown.length; index++) {
      boolean moved = colours.charAt(index) == 'G' && letters[index] != shown[index];
      if (moved
          || (colours.charAt(index) != 'B' && !unused.remove(Integer.valueOf(shown[index])))) {
        return false;
      }
    }
    return true;
  }

  /** The guesses of each game, by its secret. */
  Map<String, List<String>> games() {
    return games;
  }

  /** The number of games of each length, from one guess up to the longest game. */
  int[] histogram() {
    int[] counts = new int[games.values().stream().mapToInt(List::size).max().orElse(0)];
    games.values().forEach(game -> counts[game.size() - 1]++);
    return counts;
  }

  Verdict verdict() {
    int total = games.values().stream().mapToInt(List::size).sum();
    int[] histogram = histogram();
    int lost = IntStream.of(histogram).skip(puzzle.maxGuesses()).sum();
    Map<String, Double> metrics = new LinkedHashMap<>();
    metrics.put("mean", (double) total / games.size());
    metrics.put("worst", (double) histogram.length);
    metrics.put("games_lost", (double) lost);
    IntStream.range(0, histogram.length)
        .forEach(index -> metrics.put(GAMES_IN + (index + 1), (double) histogram[index]));
    return new Verdict.Valid(total, lost, metrics);
  }
}
