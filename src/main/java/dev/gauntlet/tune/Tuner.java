package dev.gauntlet.tune;

import dev.gauntlet.analysis.Measure;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Successive halving (Karnin, Koren and Somekh, 2013): each round has more steps than the last, and
 * drops the worse half. Rounds are sized by what the earlier ones took, set-up included.
 */
public final class Tuner {
  private static final double RACE_SHARE = 0.7;
  private static final int MOST_FIRST_STEPS = 8;

  /**
   * With fewer steps than this, a round drops nobody. The last two race on the whole training part.
   */
  private static final int FEWEST_TELLING_STEPS = 4;

  /**
   * The runs of the first round and of the confirmation get this much, even if set-up leaves less.
   */
  private static final double LEAST_SHARE = 0.1;

  private static final int GROWTH = 4;
  private static final double SHORTEST_STEP_MS = 0.001;

  private final SearchSpace space;
  private final List<SearchSpace.Candidate> field;
  private final Race track;
  private final RoundLog ledger;
  private final double budgetMs;
  private double spentMs;
  private CostModel pace = new CostModel(0, SHORTEST_STEP_MS);

  /**
   * How to race.
   *
   * @param candidates the most settings to try
   * @param trainingShare the share of the instances or openings to race on
   * @param measure what counts as a win on an instance
   */
  public record Rules(int candidates, double trainingShare, Measure measure) {}

  /**
   * Prepares a race whose results go under {@code folder}. With a clock for moves, it is by
   * matches.
   */
  public Tuner(Settings settings, Rules rules, Registry registry, Path folder, String command) {
    TuningRunner stage = new TuningRunner(settings, registry, folder, command);
    space = stage.space();
    field = space.sample(rules.candidates);
    track =
        settings.find(Setting.MOVE_TIME).or(() -> settings.find(Setting.MOVE_NODES)).isPresent()
            ? new MatchRace(stage, field, rules.trainingShare)
            : new InstanceRace(stage, field, rules.measure, rules.trainingShare);
    ledger = new RoundLog(folder);
    budgetMs =
        (double)
                settings
                    .find(Setting.TOTAL_TIME)
                    .map(value -> value.as(Quantity.TIME::parse))
                    .orElse(TimeUnit.MINUTES.toNanos(1))
            / 1e6;
  }

  /** Races the field, and sets the winner against the default. */
  public Confirmation tune(Consumer<String> progress) throws IOException, InterruptedException {
    double raceMs = RACE_SHARE * budgetMs;
    probe(raceMs / field.size());
    List<SearchSpace.Candidate> alive =
        field.subList(0, pace.largestField(field.size(), FEWEST_TELLING_STEPS, raceMs - spentMs));
    if (alive.size() < field.size()) {
      progress.accept(
          "only %s of %s candidates fit --total-time: each takes about %s a round to set up, and %s for %s"
              .formatted(
                  alive.size(),
                  field.size(),
                  time(pace.setupMs()),
                  time(pace.stepMs()),
                  track.describe(1)));
    }
    for (int done = 0; alive.size() > 1; ) {
      int steps = nextSteps(alive.size(), done, raceMs - spentMs);
      if (steps <= done + done / GROWTH) {
        break; // So few more steps are not worth a round's set-up.
      }
      alive = round(alive, done, steps);
      progress.accept(
          "%s: %s on %s; the leader is %s"
              .formatted(
                  time(spentMs),
                  Numbers.counted(alive.size(), "candidate"),
                  track.describe(steps),
                  space.flags(alive.get(0))));
      if (steps >= (alive.size() == 2 ? track.length() : FEWEST_TELLING_STEPS)) {
        alive = alive.subList(0, (alive.size() + 1) / 2);
      }
      done = steps;
    }
    return track.confirm(
        alive.get(0),
        Math.max(pace.steps(2, budgetMs - spentMs), pace.bareSteps(2, LEAST_SHARE * budgetMs)));
  }

  private static String time(double ms) {
    return Quantity.TIME.format(ms * 1e6);
  }

  /**
   * Learns the pace from one candidate: on one step, and since that may be an easy one, on a few.
   */
  private void probe(double ms) throws IOException, InterruptedException {
    round(field.subList(0, 1), 0, 1);
    int steps = track.fitted(Math.min(MOST_FIRST_STEPS, pace.bareSteps(1, ms)));
    if (steps > 1) {
      round(field.subList(0, 1), 1, steps);
    }
  }

  private int nextSteps(int candidates, int done, double leftMs) {
    long more = pace.nextSteps(candidates, leftMs);
    return track.fitted(
        (int)
            (done == 0
                ? Math.min(
                    MOST_FIRST_STEPS,
                    Math.max(more, pace.bareSteps(candidates, LEAST_SHARE * budgetMs)))
                : Math.min(done + more, (long) GROWTH * done)));
  }

  /** Runs a round, and learns from it what the next will cost. */
  private List<SearchSpace.Candidate> round(
      List<SearchSpace.Candidate> candidates, int done, int steps)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    List<SearchSpace.Candidate> ranked = track.race(candidates, steps);
    double measuredMs = (double) (System.nanoTime() - start) / 1e6;
    double soFarMs = track.spentMs(candidates, steps);
    int atOnce = (int) Math.min(track.jobs(), (long) candidates.size() * (steps - done));
    double runsMs = (soFarMs - track.spentMs(candidates, done)) / atOnce;
    double wallMs = ledger.settle(candidates.size(), steps, Math.max(measuredMs, runsMs));
    spentMs += wallMs;
    pace =
        new CostModel(
            (wallMs - runsMs) / candidates.size(),
            Math.max(SHORTEST_STEP_MS, soFarMs / track.jobs() / candidates.size() / steps));
    return ranked;
  }
}
