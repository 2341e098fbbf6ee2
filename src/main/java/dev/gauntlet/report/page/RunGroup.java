package dev.gauntlet.report.page;

import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialFields;
import dev.gauntlet.report.chapter.TrialEnding;
import dev.gauntlet.results.GameRow;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The trials or games of one solver on one set that ended alike. The page filters by these keys.
 *
 * @param key what they have in common
 * @param runs the trials or games, the worst first
 */
record RunGroup(RunGroup.Key key, List<RunGroup.Member> runs) {
  /** How a run stands against the best on its instance. The worst kind comes first. */
  enum Loss {
    /** It failed, or it is a lost game. */
    FAILED,
    /** Its score is worse than the reference, or it is a drawn game. */
    SCORE,
    /** It is behind only on the level that breaks ties, or on a measure other than the score. */
    EFFORT,
    NONE
  }

  /** What the runs of a group share. The chapter is its number on the page. */
  record Key(int chapter, String set, String solver, String status, Loss loss) {}

  /** A row of the run table. */
  sealed interface Member {}

  /**
   * A trial.
   *
   * @param solver the results that it is one of
   * @param trial the trial
   * @param gap its gap to the reference in percent, or NaN for a failure
   * @param lag how much its merit in effort is below the best on its instance; NaN if that does not
   *     count
   */
  record OfTrial(SolverResults solver, Trial trial, double gap, double lag) implements Member {}

  /** A game, as one of its players sees it. */
  record OfGame(GameRow game, String player) implements Member {}

  private static final Comparator<Key> WORST_KIND_FIRST =
      Comparator.comparing(Key::loss).thenComparing(Key::status).thenComparing(Key::set);

  /** Groups the trials of a ranking, solver by solver in its order. */
  static List<RunGroup> of(int chapter, Ranking ranking) {
    References references = ranking.criteria().references();
    EffortLag lags = new EffortLag(ranking);
    Comparator<OfTrial> worstFirst =
        Comparator.comparingDouble((OfTrial run) -> lags.isMeasure() ? -run.lag() : -run.gap())
            .thenComparingDouble(run -> -run.lag())
            .thenComparingInt(run -> run.trial().instanceId());
    List<RunGroup> groups = new ArrayList<>();
    for (Summary row : ranking.summaries()) {
      Map<Key, List<OfTrial>> trials = new TreeMap<>(WORST_KIND_FIRST);
      for (Trial trial : row.solver().trials()) {
        OfTrial run =
            new OfTrial(row.solver(), trial, TrialFields.gap(references, trial), lags.of(trial));
        Key key =
            new Key(
                chapter,
                trial.instance().key().set(),
                row.label(),
                TrialEnding.of(trial),
                loss(run, references, lags));
        trials.computeIfAbsent(key, any -> new ArrayList<>()).add(run);
      }
      trials.forEach(
          (key, runs) ->
              groups.add(
                  new RunGroup(
                      key, runs.stream().sorted(worstFirst).<Member>map(run -> run).toList())));
    }
    return groups;
  }

  private static Loss loss(OfTrial run, References references, EffortLag lags) {
    if (references.isFailure(run.trial())) {
      return Loss.FAILED;
    }
    if (!lags.isMeasure() && references.relative(run.trial()) < 100) {
      return Loss.SCORE;
    }
    return run.lag() > 0 ? Loss.EFFORT : Loss.NONE;
  }

  /**
   * Groups the games of a match, player by player. A game is listed for each of its two players.
   */
  static List<RunGroup> of(int chapter, Tournament tournament) {
    List<RunGroup> groups = new ArrayList<>();
    for (Tournament.Standing row : tournament.standings()) {
      Map<Key, List<Member>> games = new TreeMap<>(WORST_KIND_FIRST);
      for (GameRow game : row.games()) {
        int halfPoints = game.halfPoints(row.player());
        String status =
            halfPoints == 0 && game.reason() != GameRow.Reason.NORMAL
                ? "lost: " + Names.typed(game.reason())
                : List.of("lost", "drawn", "won").get(halfPoints);
        Key key =
            new Key(
                chapter,
                tournament.match().name() + " match",
                row.player(),
                status,
                List.of(Loss.FAILED, Loss.SCORE, Loss.NONE).get(halfPoints));
        games.computeIfAbsent(key, any -> new ArrayList<>()).add(new OfGame(game, row.player()));
      }
      games.forEach((key, runs) -> groups.add(new RunGroup(key, runs)));
    }
    return groups;
  }
}
