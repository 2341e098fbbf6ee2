package dev.gauntlet.domain.uttt;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.uttt.UtttMove;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.domain.uttt.network.Network;
import dev.gauntlet.domain.uttt.network.NetworkPosition;
import dev.gauntlet.search.game.AlphaBeta;
import dev.gauntlet.search.game.GameSearches;
import dev.gauntlet.search.game.GameSolver;
import dev.gauntlet.search.game.MoveChoice;
import dev.gauntlet.search.game.TranspositionTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The solver {@code strongest}: alpha-beta with its table, move ordering and pruning, on the
 * learned evaluation.
 */
public final class StrongestSolver extends GameSolver<UtttPosition, UtttMove> {
  private @Nullable TranspositionTable table;

  public StrongestSolver() {
    super(
        new UtttDomain(),
        "strongest",
        AlgorithmFamily.MINIMAX,
        "The strongest built-in player: alpha-beta on the learned evaluation.",
        List.of());
  }

  @Override
  public void prepare(UtttPosition standIn, Options options) {
    Network.bundled();
    table();
  }

  private TranspositionTable table() {
    if (table == null) {
      table = new TranspositionTable(GameSearches.TABLE_BITS);
    }
    return table;
  }

  @Override
  protected MoveChoice choose(UtttPosition position, Run run) {
    if (!run.continuesGame()) {
      table().clear();
    }
    return new AlphaBeta(
            new NetworkPosition(position, Network.bundled()), run.budget(), table(), true, true)
        .search(AlphaBeta.MAX_DEPTH, run.random());
  }
}
