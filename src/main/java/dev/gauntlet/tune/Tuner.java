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
 * Tuning by successive halving (Karnin, Koren and Somekh, 2013). Each stage has more steps than the
 * one before, and drops the worse half of the candidates. The size of a stage is chosen from the
 * time that the earlier stages took, set-up included.
 */
public final class Tuner {
  private static final long DEFAULT_TOTAL_NANOS = TimeUnit.MINUTES.toNanos(1);

  /** The share of the total time for the race. The rest is for the confirmation. */
  private static final double RACE_SHARE = 0.7;

  private static final int MAX_FIRST_STEPS = 8;

  /**
   * A stage with fewer steps than this drops no candidate. The last two candidates race on all
   * training steps.
   */
  private static final int MIN_DECIDING_STEPS = 4;

  /**
   * The first stage and the confirmation get at least this share of the time, even if set-up has
   * used so much that less is left.
   */
  private static final double MIN_SHARE = 0.1;

  /** A stage has at most this many times as many steps as the stage before it. */
  private static final int MAX_GROWTH = 4;

  private static final double MIN_STEP_MS = 0.001;

  private final SearchSpace space;
  private final List<SearchSpace.Candidate> candidates;
  private final Race race;
  private final StageLog log;
  private final double totalMs;
  private double spentMs;
  private CostModel costs = new CostModel(0, MIN_STEP_MS);

  /**
   * The user's choices for a tuning.
   *
   * @param candidates the most settings to try
   * @param trainingShare the share of the instances or openings to race on
   * @param measure what candidates are ranked by
   */
  public record Choices(int candidates, double trainingShare, Measure measure) {}

  /**
   * Prepares a race whose results go under {@code folder}. If the settings have a limit for moves,
   * the candidates compete in matches.
   */
  public Tuner(Settings settings, Choices choices, Registry registry, Path folder, String command) {
    space = new SearchSpace(settings);
    candidates = space.sample(choices.candidates);
    TuningRunner runner = new TuningRunner(settings, space, candidates, registry, folder, command);
    race =
        runner.plan().batches().isEmpty()
            ? new MatchRace(runner, choices.trainingShare)
            : new InstanceRace(runner, choices.measure, choices.trainingShare);
    log = new StageLog(folder);
    totalMs = (double) settings.givenAmount(Setting.TOTAL_TIME).orElse(DEFAULT_TOTAL_NANOS) / 1e6;
  }

  /** Races the candidates, and tests the winner against the default. */
  public Confirmation tune(Consumer<String> progress) throws IOException, InterruptedException {
    double raceMs = RACE_SHARE * totalMs;
    measureCosts(raceMs / candidates.size());
    List<SearchSpace.Candidate> left =
        candidates.subList(
            0, costs.maxCandidates(candidates.size(), MIN_DECIDING_STEPS, raceMs - spentMs));
    if (left.size() < candidates.size()) {
      progress.accept(
          "only %s of %s candidates fit --total-time: each takes about %s to set up in each stage, and %s for %s"
              .formatted(
                  left.size(),
                  candidates.size(),
                  time(costs.setupMs()),
                  time(costs.stepMs()),
                  race.describe(1)));
    }
    for (int done = 0; left.size() > 1; ) {
      int steps = nextSteps(left.size(), done, raceMs - spentMs);
      if (steps <= done + done / MAX_GROWTH) {
        break; // So few new steps are not worth the set-up of a stage.
      }
      left = runStage(left, done, steps);
      progress.accept(
          "%s: %s on %s; the leader is %s"
              .formatted(
                  time(spentMs),
                  Numbers.counted(left.size(), "candidate"),
                  race.describe(steps),
                  space.flags(left.get(0))));
      if (steps >= (left.size() == 2 ? race.trainingSteps() : MIN_DECIDING_STEPS)) {
        left = left.subList(0, (left.size() + 1) / 2);
      }
      done = steps;
    }
    return race.confirm(
        left.get(0),
        Math.max(
            costs.steps(2, totalMs - spentMs), costs.stepsWithoutSetup(2, MIN_SHARE * totalMs)));
  }

  private static String time(double ms) {
    return Quantity.TIME.format(ms * 1e6);
  }

  /**
   * Times the first candidate on one step, and then on a few more, in case the first step was
   * unusually easy.
   */
  private void measureCosts(double ms) throws IOException, InterruptedException {
    runStage(candidates.subList(0, 1), 0, 1);
    int steps = race.roundDown(Math.min(MAX_FIRST_STEPS, costs.stepsWithoutSetup(1, ms)));
    if (steps > 1) {
      runStage(candidates.subList(0, 1), 1, steps);
    }
  }

  private int nextSteps(int count, int done, double leftMs) {
    long more = costs.nextSteps(count, leftMs);
    long steps =
        done == 0
            ? Math.min(
                MAX_FIRST_STEPS,
                Math.max(more, costs.stepsWithoutSetup(count, MIN_SHARE * totalMs)))
            : Math.min(done + more, (long) MAX_GROWTH * done);
    return race.roundDown((int) steps);
  }

  /**
   * Runs a stage, updates the cost model from it, and returns its candidates with the best first.
   */
  private List<SearchSpace.Candidate> runStage(
      List<SearchSpace.Candidate> entered, int done, int steps)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    List<SearchSpace.Candidate> ranked = race.race(entered, steps);
    double measuredMs = (double) (System.nanoTime() - start) / 1e6;
    double allStepsMs = race.spentMs(entered, steps);
    int parallel = (int) Math.min(race.jobs(), (long) entered.size() * (steps - done));
    double newStepsMs = (allStepsMs - race.spentMs(entered, done)) / parallel;
    double wallMs = log.recordedMs(entered.size(), steps, Math.max(measuredMs, newStepsMs));
    spentMs += wallMs;
    costs =
        new CostModel(
            (wallMs - newStepsMs) / entered.size(),
            Math.max(MIN_STEP_MS, allStepsMs / race.jobs() / entered.size() / steps));
    return ranked;
  }
}
