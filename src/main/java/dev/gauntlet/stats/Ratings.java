package dev.gauntlet.stats;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * Elo ratings of several players, by the Bradley-Terry model, which takes the strength of each
 * player's opponents into account.
 */
public final class Ratings {
  /**
   * One drawn game is added to each pairing, so that a player who won every game has a finite
   * rating.
   */
  private static final double PRIOR_POINTS = 0.5;

  private static final int ITERATIONS = 10_000;

  private Ratings() {}

  /**
   * Computes ratings with mean 0 from the points that each player scored against each other player.
   */
  public static double[] of(double[][] points) {
    int players = points.length;
    double[] strengths = new double[players];
    Arrays.fill(strengths, 1);
    for (int round = 0; round < ITERATIONS; round++) {
      for (int player = 0; player < players; player++) {
        double taken = 0;
        double expected = 0;
        for (int other = 0; other < players; other++) {
          double games = points[player][other] + points[other][player];
          if (games > 0) {
            taken += points[player][other] + PRIOR_POINTS;
            expected += (games + 2 * PRIOR_POINTS) / (strengths[player] + strengths[other]);
          }
        }
        strengths[player] = expected == 0 ? 1 : taken / expected;
      }
    }
    double mean = DoubleStream.of(strengths).map(Math::log10).average().orElse(0);
    return DoubleStream.of(strengths)
        .map(strength -> 400 * (Math.log10(strength) - mean))
        .toArray();
  }
}
