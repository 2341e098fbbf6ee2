package dev.gauntlet.runner.match;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.runner.progress.RunCounter;
import dev.gauntlet.runner.shard.ShardWork;
import dev.gauntlet.runner.shard.Sharding;
import dev.gauntlet.runner.workers.ParallelJobs;
import dev.gauntlet.runner.workers.RunContext;
import dev.gauntlet.runner.workers.WorkerPool;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.BitSet;
import java.util.Optional;

/** Plays those games of a match that its results folder does not have yet. A game uses one core. */
public final class MatchRunner {
  /**
   * A match stops when its referee has failed this many more games for each job than it has
   * finished.
   */
  private static final int MAX_EXCESS_FAILURES_PER_JOB = 4;

  private final Sharding.Pairs pairs;
  private final Match match;
  private final RunContext context;
  private final PrintWriter err;
  private final boolean onTerminal;
  private final int jobs;
  private final WorkerPool pool;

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
    Referee referee =
        match.rules() instanceof MatchRules.OfDomain rules
            ? new DomainReferee(rules, match.players(), context, pool, err)
            : new OutsideReferee(
                (MatchRules.OfReferee) match.rules(), match.players(), context.results());
    GameSchedule schedule = new GameSchedule(pairs, work, context.results().games(), pairNumbers);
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
          jobs,
          () -> playGames(referee, schedule, counter),
          () -> counter.show(schedule.progress()));
    } finally {
      schedule.cancel();
    }
  }

  private void playGames(Referee referee, GameSchedule schedule, RunCounter counter)
      throws IOException {
    for (Optional<PlannedGame> next = schedule.next(); next.isPresent(); next = schedule.next()) {
      GameOutcome outcome = referee.play(next.get());
      if (outcome.mustRepeatAfterPause()) {
        counter.countRepeat();
        outcome = referee.play(next.get());
      }
      GameRow row = outcome.row(match.name(), next.get(), context.host());
      context.commit(row);
      schedule.finished(row);
      counter.count(row.reason() == GameRow.Reason.NORMAL);
      if (!row.hasResult()
          && schedule.failuresOverResults()
              >= Math.min(schedule.planned(), MAX_EXCESS_FAILURES_PER_JOB * jobs)) {
        throw new InputException(
            "the match stops, because most of its games have no result. Game %d, seed %d: %s"
                .formatted(row.game(), row.seed(), row.message()));
      }
    }
  }
}
