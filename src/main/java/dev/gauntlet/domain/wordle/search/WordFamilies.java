package dev.gauntlet.domain.wordle.search;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Finds every {@link WordFamily} among the secrets, and uses them to prune guesses that must lose a
 * game.
 */
public final class WordFamilies {
  private static final int SORTED_GUESSES = 100;

  private final FeedbackTable table;
  private final List<int[]> lists;
  private final Map<Integer, WordFamily> familyCache = new HashMap<>();

  /** For each secret, the families that it is in. */
  private final List<List<Membership>> memberships = new ArrayList<>();

  private record Membership(int family, int bit) {}

  private record RemainingFamily(WordFamily family, int members) {
    long difficultyAfter(int guess) {
      return 1L << (family.leftTogether(guess, members) / 2);
    }
  }

  public WordFamilies(FeedbackTable table) {
    this.table = table;
    Map<String, List<Integer>> byPattern = new LinkedHashMap<>();
    for (int secret : table.allSecrets()) {
      memberships.add(new ArrayList<>());
      int[] word = table.spelling(table.guessOf(secret));
      for (int position = 0; position < word.length; position++) {
        int[] pattern = word.clone();
        pattern[position] = 0; // No word holds this character.
        byPattern
            .computeIfAbsent(new String(pattern, 0, pattern.length), any -> new ArrayList<>())
            .add(secret);
      }
    }
    lists =
        byPattern.values().stream()
            .filter(secrets -> secrets.size() >= WordFamily.MIN_SIZE)
            .map(
                secrets ->
                    secrets.stream()
                        .limit(WordFamily.MAX_SIZE)
                        .mapToInt(secret -> secret)
                        .toArray())
            .toList();
    for (int family = 0; family < lists.size(); family++) {
      for (int member = 0; member < lists.get(family).length; member++) {
        memberships.get(lists.get(family)[member]).add(new Membership(family, 1 << member));
      }
    }
  }

  /** Returns a filter that rejects a guess only if some game can no longer be won after it. */
  public IntPredicate viableGuesses(GameState state) {
    List<RemainingFamily> present = present(state);
    return guess -> {
      for (RemainingFamily remaining : present) {
        if (!remaining.family.allows(guess, remaining.members, state.guessesLeft() - 1)) {
          return false;
        }
      }
      return true;
    };
  }

  /**
   * Returns the viable guesses among these. The first {@link #SORTED_GUESSES} of them are sorted by
   * how well they split the families.
   */
  public List<Integer> easiestFirst(GameState state, List<Integer> guesses) {
    List<RemainingFamily> present = present(state);
    List<Integer> viableGuesses =
        new ArrayList<>(guesses.stream().filter(viableGuesses(state)::test).toList());
    viableGuesses
        .subList(0, Math.min(SORTED_GUESSES, viableGuesses.size()))
        .sort(
            comparingLong(
                guess ->
                    present.stream()
                        .mapToLong(remaining -> remaining.difficultyAfter(guess))
                        .sum()));
    return viableGuesses;
  }

  /**
   * Returns the families that have more candidates left than there are guesses left, largest first.
   */
  private List<RemainingFamily> present(GameState state) {
    Map<Integer, Integer> present = new HashMap<>();
    for (int secret : state.secrets()) {
      memberships
          .get(secret)
          .forEach(membership -> present.merge(membership.family, membership.bit, Integer::sum));
    }
    return present.entrySet().stream()
        .filter(members -> Integer.bitCount(members.getValue()) > state.guessesLeft())
        .map(members -> new RemainingFamily(family(members.getKey()), members.getValue()))
        .sorted(comparingInt(remaining -> -Integer.bitCount(remaining.members)))
        .toList();
  }

  private WordFamily family(int number) {
    return familyCache.computeIfAbsent(number, any -> new WordFamily(lists.get(number), table));
  }
}
