package dev.gauntlet.runner.match;

import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.results.folder.ResultsWriter;
import dev.gauntlet.runner.workers.ParallelJobs;
import dev.gauntlet.runner.workers.Progress;
import dev.gauntlet.runner.workers.SolverLog;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Plays what a match asks for and its results folder does not have yet. A game takes one core. */
public final class MatchRunner {
  private final Match match;
  private final ResultsWriter results;
  private final String host;
  private final PrintWriter err;
  private final Map<String, SolverLog> logs = new ConcurrentHashMap<>();

  public MatchRunner(Match match, ResultsWriter results, String host, PrintWriter err) {
    this.host = host;
    this.match = match;
    this.results = results;
    this.err = err;
  }

  /** {@code schedule} gives the fixtures, from the bots that cannot be led through an opening. */
  public void run(Function<Set<String>, GameSchedule> schedule, int tables, boolean onTerminal)
      throws IOException, InterruptedException {
    GameSchedule fixtures = schedule.apply(unledBots());
    err.println(
        "%s, %s: %s to play%s"
            .formatted(
                match.name(),
                Numbers.counted(match.players().size(), "player"),
                Numbers.counted(fixtures.planned(), "game"),
                match.sprt().isPresent() ? " at most" : ""));
    try (Progress progress = new Progress(err, onTerminal, "game")) {
      ParallelJobs.work(
          tables, () -> playAt(fixtures, progress), () -> progress.show(fixtures.progress()));
    } finally {
      fixtures.cancel();
    }
  }

  private Set<String> unledBots() throws IOException {
    Set<String> unled = new HashSet<>();
    try (GamePlayer umpire = new GamePlayer(match, results, host, this::log)) {
      for (Contender player : match.players()) {
        if (player.isProgram()
            && !umpire.followsOffers(player)
            && !match.openings().equals(List.of(List.of()))) {
          unled.add(player.label());
          err.println(
              "note: '"
                  + player.label()
                  + "' ignores the list of legal moves, so its games have no opening for either side");
        }
      }
    }
    return unled;
  }

  private void playAt(GameSchedule fixtures, Progress progress) throws IOException {
    try (GamePlayer umpire = new GamePlayer(match, results, host, this::log)) {
      for (Optional<GamePlayer.Fixture> next = fixtures.next();
          next.isPresent();
          next = fixtures.next()) {
        GameRow game = umpire.play(next.get());
        results.append(game);
        fixtures.finished(game);
        progress.count(game.reason() == GameRow.Reason.NORMAL);
      }
    }
  }

  private SolverLog log(Contender player) {
    return logs.computeIfAbsent(player.label(), label -> new SolverLog(results.logs(), label));
  }
}
