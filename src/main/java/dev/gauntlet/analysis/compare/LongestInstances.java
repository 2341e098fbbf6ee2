package dev.gauntlet.analysis.compare;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.Trial;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The instances that take most of the time. On the others a run is mostly start-up, so in a mean
 * over all instances they hide a change in the speed of the search.
 */
final class LongestInstances {
  private static final double SHARE_OF_TIME = 0.9;

  /** With this many instances, a test can give a verdict though one of them disagrees. */
  private static final int MIN_COUNT = 7;

  private LongestInstances() {}

  /**
   * Returns the ids of the longest instances of some trials. An instance is weighed by the
   * geometric mean of its times, so that the choice favours no solver.
   */
  static Set<Integer> of(Stream<Trial> trials, Criterion time) {
    Map<Integer, Double> times =
        trials.collect(groupingBy(Trial::instanceId, TreeMap::new, averagingDouble(time.merits())));
    times.replaceAll((id, merit) -> Math.exp(-merit));
    double missingMs = SHARE_OF_TIME * times.values().stream().mapToDouble(ms -> ms).sum();
    Set<Integer> longest = new HashSet<>();
    for (Map.Entry<Integer, Double> each :
        times.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .toList()) {
      if (longest.size() < MIN_COUNT || missingMs > 0) {
        longest.add(each.getKey());
        missingMs -= each.getValue();
      }
    }
    return longest;
  }
}
