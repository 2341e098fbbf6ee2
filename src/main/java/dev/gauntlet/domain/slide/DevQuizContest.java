package dev.gauntlet.domain.slide;

import dev.gauntlet.api.Contest;
import dev.gauntlet.api.slide.Direction;
import dev.gauntlet.api.slide.SlidePuzzle;
import dev.gauntlet.domain.slide.board.Layout;
import dev.gauntlet.domain.slide.board.Notation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scores a DevQuiz submission. Each solved board earns 0.01 points, but the whole submission earns
 * 0 if its moves in some direction exceed that direction's budget. A board that starts solved needs
 * no moves, so it earns its points with an empty answer too.
 */
final class DevQuizContest implements Contest {
  private static final double BOARDS_PER_POINT = 100;

  private final long[] budgets;
  private final BitSet startsSolved = new BitSet();

  /** Takes one budget for each {@link Direction}, in the order of that enum. */
  DevQuizContest(long[] budgets, List<SlidePuzzle> boards) {
    this.budgets = budgets.clone();
    for (int index = 0; index < boards.size(); index++) {
      startsSolved.set(index, Arrays.equals(boards.get(index).start(), boards.get(index).goal()));
    }
  }

  @Override
  public Standing score(List<String> answers) {
    long[] used = new long[Layout.MOVES];
    for (String answer : answers) {
      Notation.moves(answer).forEach(move -> used[Layout.move(move)]++);
    }
    List<Quota> quotas =
        Stream.of(Direction.values())
            .map(
                move ->
                    new Quota(
                        String.valueOf(move.letter()),
                        used[Layout.move(move)],
                        budgets[Layout.move(move)]))
            .toList();
    boolean withinRules = quotas.stream().allMatch(quota -> quota.used() <= quota.limit());
    double points = withinRules ? solved(answers).cardinality() / BOARDS_PER_POINT : 0;
    return new Standing(points, withinRules, quotas);
  }

  @Override
  public BitSet choose(List<String> answers) {
    BitSet chosen = solved(answers);
    if (score(answers).withinRules()) {
      return chosen;
    }
    int[] answered = chosen.stream().filter(index -> !startsSolved.get(index)).toArray();
    List<long[]> costs =
        IntStream.of(answered).mapToObj(index -> cost(answers.get(index))).toList();
    chosen.clear();
    startsSolved.stream().filter(index -> answers.get(index).isBlank()).forEach(chosen::set);
    Knapsack.largestSelection(costs, budgets).stream().forEach(item -> chosen.set(answered[item]));
    return chosen;
  }

  private BitSet solved(List<String> answers) {
    BitSet solved = new BitSet();
    for (int index = 0; index < answers.size(); index++) {
      solved.set(index, startsSolved.get(index) || !answers.get(index).isBlank());
    }
    return solved;
  }

  private static long[] cost(String answer) {
    long[] cost = new long[Layout.MOVES];
    Notation.moves(answer).forEach(move -> cost[Layout.move(move)]++);
    return cost;
  }
}
