package dev.gauntlet.domain.wordle.search;

import static java.util.Comparator.comparingInt;

import dev.gauntlet.api.wordle.WordlePuzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Sorts candidates into buckets by the feedback that a guess gets, under an instance's rules. */
public final class BucketSplitter {
  private final FeedbackTable table;
  private final boolean hard;
  private final int[] sizes = new int[FeedbackTable.CODES];
  private final int[][] buckets = new int[FeedbackTable.CODES][];
  private final int[] codes;
  private final int[] seen;

  public BucketSplitter(WordlePuzzle puzzle) {
    table = FeedbackTable.of(puzzle.lexicon());
    hard = puzzle.hard();
    codes = new int[puzzle.lexicon().answers().size()];
    seen = new int[codes.length];
  }

  public FeedbackTable table() {
    return table;
  }

  public GameState start(int maxGuesses) {
    return new GameState(table.allSecrets(), maxGuesses, HardModeHints.NONE);
  }

  public boolean allows(GameState state, int guess) {
    return state.hints().allow(table.spelling(guess));
  }

  /** Counts the buckets that a guess makes, including the all-green one. */
  public int count(int[] secrets, int guess) {
    int count = tally(secrets, guess);
    for (int index = 0; index < count; index++) {
      sizes[seen[index]] = 0;
    }
    return count;
  }

  private int tally(int[] secrets, int guess) {
    int count = 0;
    for (int index = 0; index < secrets.length; index++) {
      int code = table.code(guess, secrets[index]);
      codes[index] = code;
      seen[count] = code;
      count += sizes[code]++ == 0 ? 1 : 0;
    }
    return count;
  }

  /**
   * Returns the states that can follow a guess, smallest first. Buckets with fewer than {@code
   * minimum} candidates are left out.
   */
  List<GameState> split(GameState state, int guess, int minimum) {
    int[] secrets = state.secrets();
    int count = tally(secrets, guess);
    List<GameState> next = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      int code = seen[index];
      if (sizes[code] >= minimum) {
        buckets[code] = new int[sizes[code]];
        next.add(
            new GameState(
                buckets[code],
                Math.max(0, state.guessesLeft() - 1),
                hard ? HardModeHints.of(table.spelling(guess), code) : HardModeHints.NONE));
      } else {
        sizes[code] = 0;
      }
    }
    for (int index = secrets.length - 1; index >= 0; index--) {
      if (sizes[codes[index]] > 0) {
        buckets[codes[index]][--sizes[codes[index]]] = secrets[index];
      }
    }
    next.removeIf(bucket -> table.guessOf(bucket.secrets()[0]) == guess);
    next.sort(comparingInt(GameState::size));
    return next;
  }

  public boolean isCandidate(GameState state, int guess) {
    for (int secret : state.secrets()) {
      if (table.guessOf(secret) == guess) {
        return true;
      }
    }
    return false;
  }

  /**
   * Builds a decision tree from the given openings and then the chooser's guesses. The result is
   * empty if the chooser gives up by returning -1.
   */
  public Optional<DecisionTree> buildTree(
      GameState state, List<Integer> openings, ToIntFunction<GameState> chooser) {
    List<Integer> forced = openings.stream().dropWhile(guess -> !allows(state, guess)).toList();
    int guess = forced.isEmpty() ? chooser.applyAsInt(state) : forced.get(0);
    if (guess < 0) {
      return Optional.empty();
    }
    List<DecisionTree> branches = new ArrayList<>();
    for (GameState next : split(state, guess, 1)) {
      Optional<DecisionTree> branch =
          buildTree(next, forced.isEmpty() ? forced : forced.subList(1, forced.size()), chooser);
      if (branch.isEmpty()) {
        return branch;
      }
      branches.add(branch.get());
    }
    return Optional.of(DecisionTree.of(state, guess, branches));
  }
}
