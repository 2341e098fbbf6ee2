package dev.gauntlet.stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the lasting steps in a series of batches that time the same runs again and again.
 *
 * <p>Other work on a machine only ever adds time, and comes in spells that can cover a whole batch.
 * So the mean of a batch says little, but the <em>floor</em> of a run, which is its least time over
 * several batches, is steady. A run's <em>delay</em> is its time above its floor. A step is a place
 * where the floors differ between the two sides. A step down is a {@link Rise} of the series read
 * backwards.
 */
public final class StepDetection {
  private StepDetection() {}

  /**
   * A step in the series.
   *
   * @param index the index of the first batch after the step
   * @param size the median over the runs of the floor after it minus the floor before it
   * @param scatter the median delay
   * @param isCertain whether a spell of other work explains neither the step nor its place
   */
  public record Step(int index, double size, double scatter, boolean isCertain) {}

  /**
   * Returns the steps, in order.
   *
   * @param logTimes the logarithms of the times, by batch and then by run; NaN where unknown
   * @param minStep a step of this size or less does not count
   */
  public static List<Step> steps(double[][] logTimes, double minStep) {
    int count = logTimes.length;
    double[][] backwards =
        IntStream.range(0, count)
            .mapToObj(index -> logTimes[count - 1 - index])
            .toArray(double[][]::new);
    List<Step> steps = rises(logTimes, minStep);
    for (Step rise : rises(backwards, minStep)) {
      steps.add(new Step(count - rise.index, -rise.size, rise.scatter, rise.isCertain));
    }
    steps.sort(Comparator.comparingInt(Step::index));
    return steps;
  }

  private static List<Step> rises(double[][] logTimes, double minStep) {
    List<Step> rises = new ArrayList<>();
    int levelStart = 0;
    for (int index = 1; index < logTimes.length; index++) {
      Optional<Rise> rise = Rise.at(logTimes, levelStart, index, minStep);
      if (rise.isPresent()) {
        Step step =
            new Step(
                index,
                rise.get().size,
                Rise.median(rise.get().outerDelays()),
                new SpellCheck(logTimes, index, rise.get(), minStep).rulesOutASpell());
        rises.add(step);
        levelStart = step.isCertain ? index : levelStart;
      }
    }
    return rises;
  }
}
