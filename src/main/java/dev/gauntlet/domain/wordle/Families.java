package dev.gauntlet.domain.wordle;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Finds each {@link Family} of a word list, and by them rules out guesses that must lose a game.
 */
final class Families {
  private static final int SHORTLIST = 100;

  private final FeedbackTable table;
  private final List<int[]> lists;
  private final Map<Integer, Family> made = new HashMap<>();

  /** For each secret, the families that it is in. */
  private final List<List<Seat>> seats = new ArrayList<>();

  private record Seat(int family, int bit) {}

  private record Kin(Family family, int members) {
    long strainAfter(int guess) {
      return 1L << (family.leftTogether(guess, members) / 2);
    }
  }

  Families(FeedbackTable table) {
    this.table = table;
    Map<String, List<Integer>> byPattern = new LinkedHashMap<>();
    for (int secret : table.allSecrets()) {
      seats.add(new ArrayList<>());
      int[] word = table.spelling(table.guessOf(secret));
      for (int place = 0; place < word.length; place++) {
        int[] pattern = word.clone();
        pattern[place] = '_';
        byPattern
            .computeIfAbsent(new String(pattern, 0, pattern.length), any -> new ArrayList<>())
            .add(secret);
      }
    }
    lists =
        byPattern.values().stream()
            .filter(secrets -> secrets.size() >= Family.SMALLEST)
            .map(
                secrets ->
                    secrets.stream().limit(Family.LARGEST).mapToInt(secret -> secret).toArray())
            .toList();
    for (int family = 0; family < lists.size(); family++) {
      for (int member = 0; member < lists.get(family).length; member++) {
        seats.get(lists.get(family)[member]).add(new Seat(family, 1 << member));
      }
    }
  }

  /** Refuses only guesses after which some game cannot be won in time. */
  IntPredicate hopeful(Situation situation) {
    List<Kin> present = present(situation);
    return guess -> {
      for (Kin kin : present) {
        if (!kin.family.allows(guess, kin.members, situation.left() - 1)) {
          return false;
        }
      }
      return true;
    };
  }

  /**
   * The hopeful ones of these guesses. Of the first hundred, those that break up the families best
   * lead.
   */
  List<Integer> easiestFirst(Situation situation, List<Integer> guesses) {
    List<Kin> present = present(situation);
    List<Integer> hopeful =
        new ArrayList<>(guesses.stream().filter(hopeful(situation)::test).toList());
    hopeful
        .subList(0, Math.min(SHORTLIST, hopeful.size()))
        .sort(
            comparingLong(
                guess -> present.stream().mapToLong(kin -> kin.strainAfter(guess)).sum()));
    return hopeful;
  }

  /** The families with more candidates than there are guesses left, the largest first. */
  private List<Kin> present(Situation situation) {
    Map<Integer, Integer> present = new HashMap<>();
    for (int secret : situation.secrets()) {
      seats.get(secret).forEach(seat -> present.merge(seat.family, seat.bit, Integer::sum));
    }
    return present.entrySet().stream()
        .filter(members -> Integer.bitCount(members.getValue()) > situation.left())
        .map(members -> new Kin(family(members.getKey()), members.getValue()))
        .sorted(comparingInt(kin -> -Integer.bitCount(kin.members)))
        .toList();
  }

  private Family family(int number) {
    return made.computeIfAbsent(number, any -> new Family(lists.get(number), table));
  }
}
