package dev.gauntlet.runner.match;

import dev.gauntlet.api.Game;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.runner.progress.RunCounter;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.runner.shard.Sharding;
import dev.gauntlet.runner.workers.ParallelJobs;
import dev.gauntlet.runner.workers.RunContext;
import dev.gauntlet.runner.workers.WorkerPool;
import dev.gauntlet.runner.workers.WorkerSpec;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Plays those games of a match that its results folder does not have yet. A game uses one core. */
public final class MatchRunner {
  /**
   * The number of turns in the test before the match, in which a bot is offered only one move per
   * turn.
   */
  private static final int TRIAL_TURNS = 3;

  private final Sharding.Pairs pairs;
  private final Match match;
  private final RunContext context;
  private final PrintWriter err;
  private final boolean onTerminal;
  private final int jobs;
  private final WorkerPool pool;
  private final Map<String, WorkerSpec> workerSpecs = new ConcurrentHashMap<>();

  /** Progress and notes go to {@code err}. */
  public MatchRunner(
      Experiment experiment,
      Sharding.Pairs pairs,
      RunContext context,
      PrintWriter err,
      boolean onTerminal) {
    this.pairs = pairs;
    this.context = context;
    this.err = err;
    this.onTerminal = onTerminal;
    match = pairs.match();
    jobs = Math.min(experiment.jobs(), experiment.machine().cores());
    pool = new WorkerPool(experiment.machine(), jobs);
  }

  /**
   * Plays this process's part of the match. {@code pairNumbers} holds the pair numbers that are
   * already in use.
   */
  public void run(ShardWork work, BitSet pairNumbers) throws IOException, InterruptedException {
    GameSchedule schedule =
        new GameSchedule(
            pairs, work, context.results().games(), botsWithoutOpenings(), pairNumbers);
    err.println(
        "%s, %s: %s to play%s"
            .formatted(
                match.name(),
                Numbers.counted(match.players().size(), "player"),
                Numbers.counted(schedule.planned(), "game"),
                match.sprt().isPresent() ? " at most" : ""));
    try (RunCounter counter = new RunCounter(err, onTerminal, "game");
        pool) {
      ParallelJobs.run(
          jobs, () -> playGames(schedule, counter), () -> counter.show(schedule.progress()));
    } finally {
      schedule.cancel();
    }
  }

  /**
   * Finds the bots that cannot play a given opening, because they ignore the moves that they are
   * offered.
   */
  private Set<String> botsWithoutOpenings() throws IOException {
    Set<String> labels = new HashSet<>();
    for (Contender player : match.players()) {
      if (player instanceof Contender.OutsideProgram
          && !followsOffers(player)
          && !match.openings().equals(List.of(List.of()))) {
        labels.add(player.label());
        err.println(
            "note: '"
                + player.label()
                + "' ignores the list of legal moves, so its games have no opening for either side");
      }
    }
    return labels;
  }

  /**
   * Tests whether a bot that is offered only one move makes that move.
   *
   * @throws InputException if the bot fails before its first move
   */
  private boolean followsOffers(Contender bot) throws IOException {
    Game game = match.game().newGame();
    List<Integer> moves = new ArrayList<>();
    try (Player player = player(bot, 1, "before the match")) {
      for (int ply = 0; ply < 2 * TRIAL_TURNS && !game.isOver(); ply++) {
        List<Integer> legal = GameRules.legalMoves(game);
        int move = legal.get(ply % 4 == 0 ? legal.size() - 1 : legal.size() / 3);
        if (ply % 2 == 0) {
          int turn = ply / 2 + 1;
          Reply reply = player.move(turn, moves, List.of(move));
          Optional<DomainGame.Forfeit> forfeit = DomainGame.Forfeit.of(match, bot, turn, reply);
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

  private void playGames(GameSchedule schedule, RunCounter counter) throws IOException {
    for (Optional<PlannedGame> next = schedule.next(); next.isPresent(); next = schedule.next()) {
      DomainGame game = new DomainGame(match, next.get(), context.host());
      GameRow row = play(game, next.get());
      if (game.mustRepeatAfterPause()) {
        counter.countRepeat();
        row = play(new DomainGame(match, next.get(), context.host()), next.get());
      }
      context.commit(row);
      schedule.finished(row);
      counter.count(row.reason() == GameRow.Reason.NORMAL);
    }
  }

  private GameRow play(DomainGame game, PlannedGame plan) throws IOException {
    String heading = "game " + plan.number();
    try (Player first = player(plan.first(), 2 * plan.seed(), heading);
        Player second = player(plan.second(), 2 * plan.seed() + 1, heading)) {
      return game.play(first, second);
    }
  }

  private Player player(Contender contender, int seed, String logHeading) throws IOException {
    if (contender instanceof Contender.OutsideProgram program) {
      return new Bot(
          match,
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
                    match.game().domain().name(),
                    new WorkerSetup.MatchGame(match.game().options())));
    return new JavaPlayer(match, contender, seed, spec, pool);
  }
}
