package dev.gauntlet.domain.wordle;

import static java.util.Comparator.comparingInt;

import dev.gauntlet.api.wordle.WordlePuzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Sorts candidates into buckets by the feedback that a guess gets, under an instance's rules. */
final class Splitter {
  private final FeedbackTable table;
  private final boolean hard;
  private final int[] sizes = new int[FeedbackTable.CODES];
  private final int[][] buckets = new int[FeedbackTable.CODES][];
  private final int[] codes;
  private final int[] seen;

  Splitter(WordlePuzzle puzzle) {
    table = FeedbackTable.of(puzzle.lexicon());
    hard = puzzle.hard();
    codes = new int[puzzle.lexicon().answers().size()];
    seen = new int[codes.length];
  }

  FeedbackTable table() {
    return table;
  }

  Situation start(int maxGuesses) {
    return new Situation(table.allSecrets(), maxGuesses, Hints.NONE);
  }

  boolean allows(Situation situation, int guess) {
    return situation.hints().allow(table.spelling(guess));
  }

  /** The buckets that a guess makes, the all-green one included. */
  int count(int[] secrets, int guess) {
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
   * What may follow a guess, the smallest bucket first, without those of fewer than {@code least}.
   */
  List<Situation> split(Situation situation, int guess, int least) {
    int[] secrets = situation.secrets();
    int count = tally(secrets, guess);
    List<Situation> next = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      int code = seen[index];
      if (sizes[code] >= least) {
        buckets[code] = new int[sizes[code]];
        next.add(
            new Situation(
                buckets[code],
                Math.max(0, situation.left() - 1),
                hard ? Hints.of(table.spelling(guess), code) : Hints.NONE));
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
    next.sort(comparingInt(Situation::size));
    return next;
  }

  boolean isCandidate(Situation situation, int guess) {
    for (int secret : situation.secrets()) {
      if (table.guessOf(secret) == guess) {
        return true;
      }
    }
    return false;
  }

  /** The plan that a chooser makes, guess by guess; nothing if it gives up by returning -1. */
  Optional<Plan> plan(
      Situation situation, List<Integer> openings, ToIntFunction<Situation> chooser) {
    List<Integer> forced = openings.stream().dropWhile(guess -> !allows(situation, guess)).toList();
    int guess = forced.isEmpty() ? chooser.applyAsInt(situation) : forced.get(0);
    if (guess < 0) {
      return Optional.empty();
    }
    List<Plan> branches = new ArrayList<>();
    for (Situation next : split(situation, guess, 1)) {
      Optional<Plan> branch =
          plan(next, forced.isEmpty() ? forced : forced.subList(1, forced.size()), chooser);
      if (branch.isEmpty()) {
        return branch;
      }
      branches.add(branch.get());
    }
    return Optional.of(Plan.of(situation, guess, branches));
  }
}
