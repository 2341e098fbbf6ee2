package dev.gauntlet.domain.slide.beam;

import java.util.Arrays;

/**
 * The successors of a {@link Beam}'s layer, from which the best are chosen. Each has a value from
 * the {@link BeamEvaluator}, and a <em>step</em>: its parent's index in the high bits and its
 * arrival in the low byte.
 *
 * <p>A histogram ranks them instead of a sort, so values within 1/128 of their range may count as
 * equal. The loops are branch-free: every entry is written, and a sign bit decides whether the end
 * of the list moves.
 */
final class Candidates {
  private static final int BUCKET_BITS = 8;

  /** For each candidate, {@code parent << Arrivals.BITS | arrival}. */
  final int[] steps;

  final int[] values;
  final int[] chosenSteps;
  final int[] chosenValues;
  int size;

  private final int[] histogram = new int[1 << BUCKET_BITS];

  Candidates(int capacity) {
    steps = new int[capacity];
    values = new int[capacity];
    chosenSteps = new int[capacity];
    chosenValues = new int[capacity];
  }

  /** Drops the candidates whose lower bound is {@code moves} or more. */
  void keepBoundsBelow(int moves) {
    int kept = 0;
    for (int index = 0; index < size; index++) {
      int value = values[index];
      steps[kept] = steps[index];
      values[kept] = value;
      kept += (BeamEvaluator.bound(value) - moves) >>> 31;
    }
    size = kept;
  }

  /** Returns the smallest lower bound of any candidate. */
  int minBound() {
    int min = Integer.MAX_VALUE;
    for (int index = 0; index < size; index++) {
      min = Math.min(min, BeamEvaluator.bound(values[index]));
    }
    return min;
  }

  /**
   * Moves up to {@code room} of the best candidates to the chosen ones, and returns their number.
   */
  int chooseBest(int room) {
    int count = Math.min(room, size);
    int lowest = Integer.MAX_VALUE;
    int highest = Integer.MIN_VALUE;
    for (int index = 0; index < size; index++) {
      lowest = Math.min(lowest, values[index]);
      highest = Math.max(highest, values[index]);
    }
    int rangeBits = Integer.SIZE - Integer.numberOfLeadingZeros(highest - lowest);
    int shift = Math.max(0, rangeBits - BUCKET_BITS);
    Arrays.fill(histogram, 0);
    for (int index = 0; index < size; index++) {
      histogram[(values[index] - lowest) >>> shift]++;
    }
    int lastBucket = 0;
    int ties = count;
    while (histogram[lastBucket] < ties) {
      ties -= histogram[lastBucket++];
    }
    split(lowest, shift, lastBucket, ties);
    return count;
  }

  /** Chooses all candidates below the last bucket, and the first {@code ties} in that bucket. */
  private void split(int lowest, int shift, int lastBucket, int ties) {
    int tiesLeft = ties;
    int chosen = 0;
    for (int index = 0; index < size; index++) {
      int step = steps[index];
      int value = values[index];
      int beyond = ((value - lowest) >>> shift) - lastBucket;
      int taken = (beyond - (-tiesLeft >>> 31)) >>> 31;
      tiesLeft -= (Math.abs(beyond) - 1) >>> 31;
      chosenSteps[chosen] = step;
      chosenValues[chosen] = value;
      steps[index - chosen] = step;
      values[index - chosen] = value;
      chosen += taken;
    }
    size -= chosen;
  }
}
