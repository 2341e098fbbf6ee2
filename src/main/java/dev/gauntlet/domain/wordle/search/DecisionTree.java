package dev.gauntlet.domain.wordle.search;

import dev.gauntlet.api.wordle.Lexicon;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A strategy for a game state, as a decision tree.
 *
 * @param state the state at its root
 * @param guess the guess at its root
 * @param branches one subtree for each possible feedback, except all green
 * @param cost the guesses of all its games, plus {@link GameState#LOSS_PENALTY} for each lost game
 * @param worst the number of guesses in its longest game
 */
public record DecisionTree(
    GameState state, int guess, List<DecisionTree> branches, long cost, int worst) {
  public static DecisionTree of(GameState state, int guess, List<DecisionTree> branches) {
    long cost = 0;
    int unfinished = 0;
    int worst = 0;
    for (DecisionTree branch : branches) {
      cost += branch.cost;
      unfinished += branch.state.size();
      worst = Math.max(worst, branch.worst);
    }
    return new DecisionTree(
        state,
        guess,
        List.copyOf(branches),
        cost + state.costOfGuess(unfinished < state.size()),
        worst + 1);
  }

  public long total() {
    return cost % GameState.LOSS_PENALTY;
  }

  public boolean losesGames() {
    return cost >= GameState.LOSS_PENALTY;
  }

  /** The guesses of each game, in the order of the secrets. */
  public List<List<String>> games(Lexicon lexicon) {
    Map<String, List<String>> games = new TreeMap<>();
    collect(lexicon, List.of(), games);
    return List.copyOf(games.values());
  }

  private void collect(Lexicon lexicon, List<String> earlier, Map<String, List<String>> games) {
    String word = lexicon.guesses().get(guess);
    List<String> line = Stream.concat(earlier.stream(), Stream.of(word)).toList();
    if (branches.stream().mapToInt(branch -> branch.state.size()).sum() < state.size()) {
      games.put(word, line);
    }
    branches.forEach(branch -> branch.collect(lexicon, line, games));
  }
}
