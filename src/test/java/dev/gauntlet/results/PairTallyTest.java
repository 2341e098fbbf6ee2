package dev.gauntlet.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.stats.Tally;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairTallyTest {
  private static GameRow game(int number, String moves) {
    boolean isFirst = number % 2 == 1;
    return new GameRow(
        "m",
        number,
        (number + 1) / 2,
        "",
        isFirst ? "a" : "b",
        isFirst ? "b" : "a",
        isFirst ? GameRow.Winner.FIRST : GameRow.Winner.SECOND,
        GameRow.Reason.NORMAL,
        moves,
        List.of(),
        "",
        "desk");
  }

  @Test
  void aRepeatedPairAndAnUnfinishedOneAreNoEvidence() {
    List<GameRow> games =
        IntStream.rangeClosed(1, 601)
            .mapToObj(number -> game(number, "line " + number % 6))
            .toList();
    assertThat(PairTally.of(games, "a")).isEqualTo(Tally.of(0, 0, 0, 0, 3));
  }
}
