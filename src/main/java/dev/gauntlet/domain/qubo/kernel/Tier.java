package dev.gauntlet.domain.qubo.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A range of spins that share a temperature.
 *
 * <p>A spin with many or heavy links freezes while the others are still in disorder, and then keeps
 * a value that suits that disorder. So a solver may keep strong spins hotter, until all freeze
 * together. The <i>strength</i> of a spin is the largest field that it can have.
 *
 * @param from the first spin
 * @param to the spin after the last
 * @param strength the strength of these spins, as a multiple of the lower quartile of all strengths
 */
public record Tier(int from, int to, double strength) {
  private static final int MAX_TIERS = 16;

  /** The factor by which the strength grows from one tier to the next. */
  private static final double STEP = Math.sqrt(2);

  /** One tier with all spins. */
  public static List<Tier> whole(IsingModel model) {
    return List.of(new Tier(0, model.size, 1));
  }

  /** The tiers of a model whose spins are in the order of their strength. */
  public static List<Tier> byStrength(IsingModel model) {
    int[] strengths = IntStream.range(0, model.size).map(model::maxField).sorted().toArray();
    double weak = Math.max(1, strengths[model.size / 4]);
    List<Tier> tiers = new ArrayList<>();
    double strength = 1;
    for (int from = 0, step = 1; from < model.size; step++, strength *= STEP) {
      int to = from;
      while (to < model.size && (step == MAX_TIERS || strengths[to] < weak * strength * STEP)) {
        to++;
      }
      if (to > from) {
        tiers.add(new Tier(from, to, strength));
      }
      from = to;
    }
    return List.copyOf(tiers);
  }
}
