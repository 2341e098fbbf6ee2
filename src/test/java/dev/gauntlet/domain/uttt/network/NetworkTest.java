package dev.gauntlet.domain.uttt.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.domain.uttt.RulesTest;
import dev.gauntlet.domain.uttt.bitboard.BitboardPosition;
import dev.gauntlet.domain.uttt.bitboard.SmallBoardTables;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NetworkTest {
  @Test
  void packedUnitsGiveWhatPlainArithmeticGives() {
    short[] weights = Network.bundledWeights();
    for (UtttPosition position : RulesTest.randomPositions(10)) {
      NetworkPosition game = new NetworkPosition(position, Network.bundled());
      int[] inputs = new int[NetworkInputs.MAX_ACTIVE];
      int count = 0;
      for (int board = 0; board < 9; board++) {
        int pattern =
            SmallBoardTables.pattern(
                game.marks(board, game.side()), game.marks(board, game.side() ^ 1));
        count = NetworkInputs.list(board, pattern, inputs, count);
        count =
            board == game.forced()
                ? NetworkInputs.list(NetworkInputs.FORCED + board, pattern, inputs, count)
                : count;
      }
      int[] active =
          IntStream.concat(
                  Arrays.stream(inputs, 0, count),
                  game.forced() == BitboardPosition.ANY
                      ? IntStream.of(NetworkInputs.FREE_MOVE)
                      : IntStream.empty())
              .toArray();
      int expected =
          IntStream.range(0, Network.UNITS)
              .map(
                  unit ->
                      (unit < Network.UNITS / 2 ? 1 : -1)
                          * Math.max(
                              0,
                              IntStream.of(active)
                                  .map(input -> weights[input * Network.UNITS + unit])
                                  .sum()))
              .sum();

      assertThat(game.evaluate()).isEqualTo(expected);
    }
  }

  @Test
  void trainingRepeatsItself() {
    assertThat(SelfPlayTraining.train(1, 1, 8, 200, line -> {}))
        .isEqualTo(SelfPlayTraining.train(1, 1, 8, 200, line -> {}));
  }
}
