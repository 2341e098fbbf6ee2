package dev.gauntlet.tune;

import dev.gauntlet.analysis.Measure;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.experiment.Key;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Registry;
import dev.gauntlet.experiment.Settings;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Successive halving (Karnin, Koren and Somekh, 2013): each round doubles the steps and drops the
 * worse half. The budget is counted in the runs' own stored times, so a resumed race decides as
 * before.
 */
public final class Tuner {
  private static final double RACE_SHARE = 0.7;
  private static final int MOST_FIRST_STEPS = 8;

  private final Space space;
  private final Stage stage;
  private final Track track;
  private final double budgetMs;

  /**
   * Prepares a race whose results go under {@code folder}. With a clock for moves, it is by
   * matches.
   */
  public Tuner(
      Settings settings,
      Registry registry,
      Path folder,
      String command,
      Measure measure,
      double trainingShare) {
    space = new Space(settings);
    stage = new Stage(settings, space, registry, folder, command);
    track =
        settings.find(Key.MOVE_TIME).or(() -> settings.find(Key.MOVE_NODES)).isPresent()
            ? new MatchTrack(stage)
            : new InstanceTrack(stage, measure, trainingShare);
    int jobs =
        settings
            .find(Key.JOBS)
            .map(value -> value.as(Parameter.integer("the number", 1, 1024, "")::parse))
            .orElse(Machine.here().cores());
    budgetMs =
        jobs
            * (double)
                settings
                    .find(Key.TOTAL_TIME)
                    .map(value -> value.as(Quantity.TIME::parse))
                    .orElse(TimeUnit.MINUTES.toNanos(1))
            / 1e6;
  }

  /** The results folder in which the winner meets the default. */
  public Path confirmation() {
    return stage.folder().resolve(Stage.CONFIRMATION);
  }

  /** The label of the default there. */
  public String baseline() {
    return space.usual().label();
  }

  /** The flags that enter the default. */
  public String defaultFlags() {
    return space.flags(space.usual());
  }

  /** Races so many candidates at most, confirms the winner, and returns the flags that enter it. */
  public String tune(int most, Consumer<String> progress) throws IOException, InterruptedException {
    double raceMs = RACE_SHARE * budgetMs;
    List<Space.Candidate> field = space.sample(most);
    List<Space.Candidate> probe = track.race(field.subList(0, 1), 1);
    double stepMs = Math.max(0.001, 2 * track.spentMs(probe, 1));
    List<Space.Candidate> alive =
        field.stream().limit((long) Math.max(2, raceMs / stepMs)).toList();
    if (alive.size() < field.size()) {
      progress.accept(
          "only " + alive.size() + " of " + field.size() + " candidates fit the total time");
    }
    int rounds = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(alive.size() - 1));
    double spentMs = 0;

    int done = 0;
    int steps =
        (int) Math.max(1, Math.min(MOST_FIRST_STEPS, raceMs / rounds / alive.size() / stepMs));
    while (steps > done) {
      alive = track.race(alive, steps);
      spentMs += track.spentMs(alive, steps) - (done == 0 ? 0 : track.spentMs(alive, done));
      stepMs = Math.max(0.001, track.spentMs(alive, steps) / alive.size() / steps);
      progress.accept(
          "%s after %s; the leader is %s"
              .formatted(
                  Numbers.counted(alive.size(), "candidate"),
                  Numbers.counted(steps, "step"),
                  space.flags(alive.get(0))));
      alive =
          alive.subList(
              0, done == 0 && steps < MOST_FIRST_STEPS / 2 ? alive.size() : (alive.size() + 1) / 2);
      done = steps;
      steps =
          alive.size() < 2
              ? done
              : done + (int) Math.min(3.0 * done, (raceMs - spentMs) / 2 / alive.size() / stepMs);
    }
    track.confirm(
        alive.get(0), (int) Math.max(1, Math.min(100_000, (budgetMs - spentMs) / 2 / stepMs)));
    return space.flags(alive.get(0));
  }
}
