package dev.gauntlet.domain.wordle;

import dev.gauntlet.api.wordle.Lexicon;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A strategy for a situation, as a tree.
 *
 * @param situation where it starts
 * @param guess the first guess
 * @param branches what follows, for each feedback but all green
 * @param cost its guesses in all games, plus {@link Situation#LOST} for each game lost
 * @param worst the most guesses that a game takes
 */
record Plan(Situation situation, int guess, List<Plan> branches, long cost, int worst) {
  static Plan of(Situation situation, int guess, List<Plan> branches) {
    long cost = 0;
    int going = 0;
    int worst = 0;
    for (Plan branch : branches) {
      cost += branch.cost;
      going += branch.situation.size();
      worst = Math.max(worst, branch.worst);
    }
    return new Plan(
        situation,
        guess,
        List.copyOf(branches),
        cost + situation.costOfGuess(going < situation.size()),
        worst + 1);
  }

  long total() {
    return cost % Situation.LOST;
  }

  boolean losesGames() {
    return cost >= Situation.LOST;
  }

  /** The guesses of each game, in the order of the secrets. */
  List<List<String>> games(Lexicon lexicon) {
    Map<String, List<String>> games = new TreeMap<>();
    collect(lexicon, List.of(), games);
    return List.copyOf(games.values());
  }

  private void collect(Lexicon lexicon, List<String> earlier, Map<String, List<String>> games) {
    String word = lexicon.guesses().get(guess);
    List<String> line = Stream.concat(earlier.stream(), Stream.of(word)).toList();
    if (branches.stream().mapToInt(branch -> branch.situation.size()).sum() < situation.size()) {
      games.put(word, line);
    }
    branches.forEach(branch -> branch.collect(lexicon, line, games));
  }
}
