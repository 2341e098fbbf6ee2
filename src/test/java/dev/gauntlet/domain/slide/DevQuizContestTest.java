package dev.gauntlet.domain.slide;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gauntlet.api.Contest;
import dev.gauntlet.api.slide.SlidePuzzle;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DevQuizContestTest {
  private static final SlidePuzzle UNSOLVED = Fixtures.puzzle("3,3,123456708");

  private static Contest contest(int boards, long... budgets) {
    return new DevQuizContest(budgets, Collections.nCopies(boards, UNSOLVED));
  }

  @Test
  void eachAnswerEarnsAHundredthOfAPoint() {
    Contest.Standing standing = contest(3, 1, 3, 0, 1).score(List.of("RRD", "", "lr"));
    assertThat(standing.points()).isEqualTo(0.02);
    assertThat(standing.withinRules()).isTrue();
    assertThat(standing.quotas())
        .extracting(Contest.Quota::name, Contest.Quota::used)
        .containsExactly(tuple("L", 1L), tuple("R", 3L), tuple("U", 0L), tuple("D", 1L));
  }

  @Test
  void oneMoveOverOneBudgetLosesEverything() {
    Contest.Standing standing = contest(2, 9, 2, 9, 9).score(List.of("RR", "R"));
    assertThat(standing.points()).isZero();
    assertThat(standing.withinRules()).isFalse();
  }

  @Test
  void aBoardThatStartsSolvedNeedsNoAnswer() {
    Contest contest =
        new DevQuizContest(new long[4], List.of(Fixtures.puzzle("3,3,123456780"), UNSOLVED));
    assertThat(contest.score(List.of("", "")).points()).isEqualTo(0.01);
    assertThat(contest.choose(List.of("", "R")).stream()).containsExactly(0);
  }

  @Property(seed = "1", tries = 150)
  void theChoiceIsAsLargeAsBruteForceFinds(@ForAll long seed) {
    Random random = new Random(seed);
    long[] budgets = random.longs(4, 0, 16).toArray();
    List<String> answers =
        Stream.generate(
                () ->
                    random
                        .ints(random.nextInt(12), 0, 4)
                        .mapToObj(move -> "LRUD".substring(move, move + 1))
                        .collect(joining()))
            .limit(9)
            .toList();
    int most =
        LongStream.range(0, 1 << answers.size())
            .mapToObj(subset -> BitSet.valueOf(new long[] {subset}))
            .filter(subset -> isAllowed(subset, answers, budgets))
            .mapToInt(BitSet::cardinality)
            .max()
            .orElseThrow();
    BitSet chosen = contest(answers.size(), budgets).choose(answers);
    assertThat(isAllowed(chosen, answers, budgets)).isTrue();
    assertThat(chosen.cardinality()).isEqualTo(most);
  }

  private static boolean isAllowed(BitSet subset, List<String> answers, long[] budgets) {
    String moves = subset.stream().mapToObj(answers::get).collect(joining());
    return subset.stream().noneMatch(index -> answers.get(index).isEmpty())
        && IntStream.range(0, 4)
            .allMatch(
                move ->
                    moves.chars().filter(letter -> letter == "LRUD".charAt(move)).count()
                        <= budgets[move]);
  }
}
