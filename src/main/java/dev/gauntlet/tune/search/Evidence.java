package dev.gauntlet.tune.search;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * All that has been measured, reduced to one loss for each candidate of each stage.
 *
 * <p>A later level of the ranking, such as the nodes, decides only if the best candidates tie on
 * the levels before it, and gaining on it has never cost anything there. Otherwise the search would
 * settle at the edge of the tie, on a beam that was just wide enough for the instances so far.
 *
 * @param level the index of the deciding level
 * @param observations the observations, in the order of the stages
 */
public record Evidence(int level, List<Observation> observations) {
  /** The next level decides if this share of the steps was in stages whose best candidates tied. */
  private static final double TIED_SHARE = 0.9;

  /** Reduces the merits on the levels of a ranking, of which the most important comes first. */
  public static Evidence of(List<Stage> stages, List<Level> levels) {
    List<Observation> observations = observe(stages, levels.get(0));
    int level = 0;
    while (level + 1 < levels.size() && areBestTied(observations)) {
      List<Observation> next = observe(stages, levels.get(level + 1));
      if (isTradeOff(observations, next)) {
        break;
      }
      observations = breakTies(observations, next);
      level++;
    }
    return new Evidence(level, observations);
  }

  private static List<Observation> observe(List<Stage> stages, Level level) {
    List<Observation> observations = new ArrayList<>();
    for (int stage = 0; stage < stages.size(); stage++) {
      double[] losses = level.losses(stage);
      for (int index = 0; index < losses.length; index++) {
        int steps = level.merits().get(stage)[index].length;
        if (steps > 0) {
          observations.add(
              new Observation(
                  stages.get(stage).candidates().get(index), stage, steps, losses[index]));
        }
      }
    }
    return observations;
  }

  private static boolean areBestTied(List<Observation> observations) {
    Map<Integer, Long> bestCounts =
        observations.stream()
            .filter(each -> each.loss() == 0)
            .collect(groupingBy(Observation::stage, Collectors.counting()));
    double tiedSteps =
        observations.stream()
            .filter(each -> bestCounts.getOrDefault(each.stage(), 0L) > 1)
            .mapToDouble(Observation::steps)
            .sum();
    return tiedSteps >= TIED_SHARE * observations.stream().mapToDouble(Observation::steps).sum();
  }

  /** Whether, in some stage, all that are best on the next level are behind on this one. */
  private static boolean isTradeOff(List<Observation> before, List<Observation> next) {
    Set<Integer> stages =
        before.stream().map(Observation::stage).collect(toCollection(HashSet::new));
    for (int index = 0; index < before.size(); index++) {
      if (before.get(index).loss() == 0 && next.get(index).loss() == 0) {
        stages.remove(before.get(index).stage());
      }
    }
    return !stages.isEmpty();
  }

  /**
   * Orders the best candidates of each stage by the next level, and puts the others behind them.
   */
  private static List<Observation> breakTies(List<Observation> before, List<Observation> next) {
    Map<Integer, Double> leastByStage = new HashMap<>();
    for (int index = 0; index < before.size(); index++) {
      if (before.get(index).loss() == 0) {
        leastByStage.merge(next.get(index).stage(), next.get(index).loss(), Math::min);
      }
    }
    double largestBefore = largestLoss(before);
    double largestNext = largestLoss(next);
    List<Observation> ordered = new ArrayList<>();
    for (int index = 0; index < before.size(); index++) {
      Observation own = before.get(index);
      double loss =
          own.loss() > 0
              ? largestNext * (2 + own.loss() / largestBefore)
              : next.get(index).loss() - leastByStage.getOrDefault(own.stage(), 0.0);
      ordered.add(new Observation(own.candidate(), own.stage(), own.steps(), loss));
    }
    return ordered;
  }

  /** The largest loss, or 1 if there is none. */
  private static double largestLoss(List<Observation> observations) {
    return observations.stream()
        .mapToDouble(Observation::loss)
        .filter(loss -> loss > 0)
        .max()
        .orElse(1);
  }
}
