package dev.gauntlet.runner.match;

import dev.gauntlet.api.Game;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.runner.workers.WorkerConnection;
import dev.gauntlet.runner.workers.WorkerPool;
import dev.gauntlet.runner.workers.WorkerSpec;
import dev.gauntlet.text.Names;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Java solver in a game. The player holds a worker, and gets a new worker when the old one cannot
 * be used again.
 */
final class JavaPlayer implements Player {
  /**
   * A solver is told to stop this long before its time is up, or a twentieth of its time before,
   * whichever is less.
   */
  private static final long RESERVE_NANOS = 2_000_000;

  private final MatchRules.OfDomain rules;
  private final Contender solver;
  private final int seed;
  private final WorkerSpec spec;
  private final WorkerPool pool;
  private @Nullable WorkerConnection worker;

  /** Gets a worker ready, so that no set-up runs while the opponent thinks. */
  JavaPlayer(
      MatchRules.OfDomain rules, Contender solver, int seed, WorkerSpec spec, WorkerPool pool)
      throws IOException {
    this.rules = rules;
    this.solver = solver;
    this.seed = seed;
    this.spec = spec;
    this.pool = pool;
    worker = takeWorker();
  }

  private WorkerConnection takeWorker() throws IOException {
    try {
      return pool.take(spec, solver.limits()::setupNanos);
    } catch (WorkerSpec.SetupFailure e) {
      throw Player.didNotStart(solver, Names.typed(e.reply().ending()) + ", " + e.getMessage());
    }
  }

  @Override
  public Reply move(int turn, List<Integer> moves, List<Integer> offered) throws IOException {
    WorkerConnection current = worker == null ? takeWorker() : worker;
    worker = current;
    long nanos = rules.clock().nanos(solver, turn);
    Task.Allowance allowance =
        new Task.Allowance(
            nanos - Math.min(RESERVE_NANOS, nanos / 20),
            Player.allowedNanos(rules, solver, turn),
            rules.clock().nodes());
    Reply reply = current.serve(new Task.Move(seed, turn, allowance, moves));
    if (!current.isUsable()) {
      close();
    }
    return reply;
  }

  @Override
  public Optional<Integer> parse(Game game, String answer) {
    return rules.game().move(game, answer);
  }

  @Override
  public void close() {
    if (worker != null) {
      pool.put(spec, worker);
      worker = null;
    }
  }
}
