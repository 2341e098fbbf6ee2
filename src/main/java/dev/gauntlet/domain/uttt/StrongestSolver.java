package dev.gauntlet.domain.uttt;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.uttt.UtttMove;
import dev.gauntlet.api.uttt.UtttPosition;
import dev.gauntlet.search.AlphaBeta;
import dev.gauntlet.search.Choice;
import dev.gauntlet.search.GameSearches;
import dev.gauntlet.search.GameSolver;
import dev.gauntlet.search.TranspositionTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The player that wins most: alpha-beta with all its aids, on the learned evaluation. */
public final class StrongestSolver extends GameSolver<UtttPosition, UtttMove> {
  private @Nullable TranspositionTable table;

  public StrongestSolver() {
    super(
        new UtttDomain(),
        "strongest",
        "Whatever wins most: alpha-beta on the learned evaluation.",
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
  protected Choice choose(UtttPosition position, Run run) {
    if (!run.continuesGame()) {
      table().clear();
    }
    return new AlphaBeta(
            new Learned(position, Network.bundled()), run.budget(), table(), true, true)
        .search(AlphaBeta.DEEPEST, run.random());
  }
}
