package dev.gauntlet.runner.match;

import dev.gauntlet.api.Game;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.runner.workers.RunContext;
import dev.gauntlet.runner.workers.WorkerPool;
import dev.gauntlet.runner.workers.WorkerSpec;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The harness as the referee of a domain's game. It seats Java solvers and bots, and gives each
 * pair of games its opening.
 */
final class DomainReferee implements Referee {
  /**
   * The number of turns in the test before the match, in which a bot is offered only one move per
   * turn.
   */
  private static final int TRIAL_TURNS = 3;

  private final MatchRules.OfDomain rules;
  private final RunContext context;
  private final WorkerPool pool;
  private final Map<String, WorkerSpec> workerSpecs = new ConcurrentHashMap<>();

  /**
   * The bots that cannot play a given opening, because they ignore the moves that they are offered.
   */
  private final Set<Contender> withoutOpenings = new HashSet<>();

  /** Tries each bot before the first game. Notes go to {@code err}. */
  DomainReferee(
      MatchRules.OfDomain rules,
      List<Contender> players,
      RunContext context,
      WorkerPool pool,
      PrintWriter err)
      throws IOException {
    this.rules = rules;
    this.context = context;
    this.pool = pool;
    for (Contender player : players) {
      if (player instanceof Contender.OutsideProgram
          && !followsOffers(player)
          && !rules.openings().equals(List.of(List.of()))) {
        withoutOpenings.add(player);
        err.println(
            "note: '"
                + player.label()
                + "' ignores the list of legal moves, so its games have no opening for either side");
      }
    }
  }

  /**
   * Tests whether a bot that is offered only one move makes that move.
   *
   * @throws InputException if the bot fails before its first move
   */
  private boolean followsOffers(Contender bot) throws IOException {
    Game game = rules.game().newGame();
    List<Integer> moves = new ArrayList<>();
    try (Player player = player(bot, 1, "before the match")) {
      for (int ply = 0; ply < 2 * TRIAL_TURNS && !game.isOver(); ply++) {
        List<Integer> legal = GameRules.legalMoves(game);
        int move = legal.get(ply % 4 == 0 ? legal.size() - 1 : legal.size() / 3);
        if (ply % 2 == 0) {
          int turn = ply / 2 + 1;
          Reply reply = player.move(turn, moves, List.of(move));
          Optional<DomainGame.Forfeit> forfeit = DomainGame.Forfeit.of(rules, bot, turn, reply);
          if (turn == 1
              && forfeit.isPresent()
              && forfeit.get().reason() != GameRow.Reason.TIMEOUT) {
            throw Player.didNotStart(bot, forfeit.get().message());
          }
          Optional<Integer> made =
              reply.outcome().answer().flatMap(answer -> player.parse(game, answer));
          if (!made.equals(Optional.of(move))) {
            return made.isEmpty(); // A forfeit says nothing about offers.
          }
        }
        game.make(move);
        moves.add(move);
      }
      return true;
    }
  }

  @Override
  public GameOutcome play(PlannedGame plan) throws IOException {
    List<Integer> opening =
        withoutOpenings.contains(plan.first()) || withoutOpenings.contains(plan.second())
            ? List.of()
            : rules.openings().get((plan.seed() - 1) % rules.openings().size());
    try (Player first = player(plan.first(), plan.firstSeed(), plan.logHeading());
        Player second = player(plan.second(), plan.secondSeed(), plan.logHeading())) {
      return new DomainGame(rules, plan, opening).play(first, second);
    }
  }

  private Player player(Contender contender, int seed, String logHeading) throws IOException {
    if (contender instanceof Contender.OutsideProgram program) {
      return new Bot(
          rules,
          contender,
          context.results().command(program),
          seed,
          errors -> context.log(contender).add(logHeading, errors));
    }
    WorkerSpec spec =
        workerSpecs.computeIfAbsent(
            contender.label(),
            label ->
                context.workerSpec(
                    (Contender.JavaSolver) contender,
                    rules.name(),
                    new WorkerSetup.MatchGame(rules.options())));
    return new JavaPlayer(rules, contender, seed, spec, pool);
  }
}
